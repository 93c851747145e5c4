"""Whose lock a standby may take. These wait in real time, which the server's clock keeps."""

import asyncio
from contextlib import asynccontextmanager

from psycopg.pq import ExecStatus

from storage.database import connect_to_write, open_database
from storage.db.backend import backend_for
from storage.errors import DatabaseInUse


@asynccontextmanager
async def active_session(url):
    async with connect_to_write(backend_for(url), exclusive=True) as connection:
        yield (await connection.get_raw_connection()).driver_connection


def begin_a_statement(session):
    session.enter_pipeline_mode()
    session.send_query_params(b"SELECT 1", None)
    session.send_flush_request()
    session.flush()


def finish_the_statement(session):
    session.pipeline_sync()
    answer, _, ending = (session.get_result() for _ in range(3))
    assert ending.status == ExecStatus.PIPELINE_SYNC
    session.exit_pipeline_mode()
    return answer.get_value(0, 0)


async def takes_over(url):
    try:
        async with open_database(url, exclusive=True):
            return True
    except DatabaseInUse:
        return False


async def test_an_instance_that_froze_halfway_through_a_statement_is_replaced(url, postgres):
    with postgres.database() as other_url:
        async with active_session(other_url) as unrelated, active_session(url) as frozen:
            for session in (unrelated, frozen):
                begin_a_statement(session.pgconn)
            assert not await takes_over(url)
            async with asyncio.timeout(30):
                while not await takes_over(url):
                    await asyncio.sleep(0.5)
            assert finish_the_statement(unrelated.pgconn) == b"1"


async def test_an_instance_that_waits_for_a_slow_statement_is_not(url):
    async with active_session(url) as busy:
        slow = asyncio.create_task(busy.execute("SELECT 1 FROM pg_sleep(8)"))
        while not slow.done():
            assert not await takes_over(url)
            await asyncio.wait([slow], timeout=0.5)
        assert await slow.result().fetchone() == (1,)
