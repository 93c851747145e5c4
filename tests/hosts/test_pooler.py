import asyncio

import psycopg
import pytest

from scripts.daemons import PGBOUNCER, running_pgbouncer
from storage.database import open_database
from storage.errors import DatabaseInUse, StorageError
from tests.process import reaching, run, shown, started

pytestmark = pytest.mark.skipif(not PGBOUNCER, reason="PgBouncer is not installed")


@pytest.mark.parametrize("command", ["check", "run"])
async def test_transaction_mode_is_refused(url, server, tmp_path, command):
    with running_pgbouncer(url, pool_mode="transaction") as pooled:
        settings = reaching(server) | {"HANGMAN_DATABASE": pooled}
        result = await asyncio.to_thread(run, tmp_path, command, **settings)
    assert result.returncode == 1
    assert "pooler in transaction mode" in result.stdout + result.stderr


@pytest.mark.parametrize(
    "settings",
    [
        {"default_pool_size": 1},
        {"default_pool_size": 2, "server_round_robin": 1},
        {"default_pool_size": 5, "server_round_robin": 1},
        {"default_pool_size": 5},
        {"server_reset_query_always": 1},
        {"pool_mode": "statement"},
    ],
    ids=str,
)
async def test_it_is_found_however_the_pool_hands_out_sessions(url, settings):
    with running_pgbouncer(url, **{"pool_mode": "transaction"} | settings) as pooled:
        others = [await psycopg.AsyncConnection.connect(pooled, autocommit=True) for _ in range(5)]
        await asyncio.gather(*(other.execute("SELECT pg_sleep(0.1)") for other in others))
        await asyncio.gather(*(other.close() for other in others))
        with pytest.raises(StorageError, match="pooler in transaction mode"):
            async with open_database(pooled, exclusive=True):
                pass


@pytest.mark.parametrize("pool_size", [2, 20])
async def test_session_mode_has_one_active_instance_at_a_time(url, pool_size):
    with running_pgbouncer(url, pool_mode="session", default_pool_size=pool_size) as pooled:
        async with open_database(pooled, exclusive=True):
            with pytest.raises(DatabaseInUse):
                async with open_database(pooled, exclusive=True):
                    pass
        async with open_database(pooled, exclusive=True) as next_one, next_one.transaction() as tx:
            assert not await tx.deadline_clock.get()


async def test_a_game_is_played_in_session_mode(url, server, tmp_path):
    ana = server.add_user("Ana")
    server.say(ana, ana.chat, "/play")
    with running_pgbouncer(url, pool_mode="session") as pooled:
        settings = reaching(server) | {"HANGMAN_DATABASE": pooled}
        async with started(tmp_path, "run", **settings):
            await shown(server, ana.chat, "6/6")
            assert (await asyncio.to_thread(run, tmp_path, "check", **settings)).returncode == 0
