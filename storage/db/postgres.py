"""The PostgreSQL backend.

The active instance writes on the very session that holds the advisory lock. So one that has lost
the lock cannot commit, and since it sends nothing without reading first, it cannot act at all.
"""

import asyncio
import re
from collections.abc import Callable
from functools import partial
from importlib.util import find_spec
from typing import Any
from urllib.parse import unquote

from sqlalchemy import NullPool, func, select, text
from sqlalchemy.exc import DBAPIError
from sqlalchemy.ext.asyncio import AsyncConnection, AsyncEngine, create_async_engine

from storage.errors import ConnectionLost, DatabaseInUse, StorageError, StorageUnavailable

_ACTIVE_LOCK, _MIGRATION_LOCK = 0x68616E67_00000001, 0x68616E67_00000002
_CONNECT_SECONDS = 5
# The server ends a silent session, so the lock of a dead or frozen machine is soon free.
_SILENCE = "6s"
_ACTIVE_SESSION = {
    "idle_session_timeout": _SILENCE,
    "idle_in_transaction_session_timeout": _SILENCE,
    "lock_timeout": "1s",
}
# A session that fell silent halfway through a statement is not idle, so no time-out ends it.
_END_STUCK_HOLDER = text(f"""
    SELECT pg_terminate_backend(pid) FROM pg_locks JOIN pg_stat_activity USING (pid)
    WHERE locktype = 'advisory' AND granted AND datname = current_database()
        AND (CAST(classid AS bigint) << 32) + CAST(objid AS bigint) = {_ACTIVE_LOCK}
        AND wait_event_type = 'Client' AND state_change < now() - interval '{_SILENCE}'
""")
# SQLSTATE classes: connection, shutdown; and rollback, resources, lock, cancel, system, rights.
_SESSION_ENDED = ("08", "57P", "25P03")
_MAY_PASS = ("40", "53", "55P03", "57", "58", "XX", "25006", "42501")


_PASSWORD = re.compile(
    r"""://(?:[^:/@]*|[^:/]*(?=:[^/]*@)):(.*)@
    | \b\w*(?:password|secret|_key) \s*=\s* (?: '((?:\\.|[^'])*)'? | ([^&\s]*)&? )""",
    re.DOTALL | re.VERBOSE,
)


def is_postgres(location: str) -> bool:
    """Recognise a URL, or libpq's other form: `host=… user=…`."""
    return "://" in location or bool(
        re.match(r"\s*(host|hostaddr|port|dbname|user|password|service)\s*=", location)
    )


def passwords_in(location: str) -> list[str]:
    written = ["".join(found) for found in _PASSWORD.findall(location)]
    return [*written, *map(unquote, written)]


class Postgres:
    heartbeat_seconds: float | None = 1

    def __init__(self, url: str) -> None:
        self._url = url
        self._session_id: int | None = None
        self.cut_off: Callable[[], None] = lambda: None

    def __str__(self) -> str:
        return _PASSWORD.sub(lambda found: "://" * bool(found[1]), self._url).strip("?& ")

    def engine(self, *, create: bool, own_session: bool = False) -> AsyncEngine:
        # libpq would take part of such a login for a host or a port, and quote it.
        if (login := re.search("://([^/]*:.*)@", self._url)) and re.search("[@/?#]", login[1]):
            raise StorageError("percent-encode each @ / ? and # in its user name and password.")
        if find_spec("psycopg") is None:
            raise StorageError("PostgreSQL needs the `postgres` extra: pip install '.[postgres]'")
        connected = False

        async def connect_once() -> Any:
            from storage.db.postgres_connection import connect, cut  # it needs the extra

            nonlocal connected
            if connected:  # SQLAlchemy would reconnect silently, without the lock
                raise ConnectionLost("the connection has closed")
            connected = True
            try:
                connection = await connect(self._url, own_session=own_session)
            except StorageError as error:
                is_quoted = any(each and each in str(error) for each in passwords_in(self._url))
                if is_quoted and "connection failed" not in str(error):
                    raise StorageError("its address is malformed.") from None
                raise error from None
            if own_session:
                self.cut_off = partial(cut, connection)
            return connection

        return create_async_engine(
            "postgresql+psycopg://",
            async_creator=connect_once,
            poolclass=NullPool,
            hide_parameters=True,
        )

    async def lock(self, connection: AsyncConnection) -> None:
        async with connection.begin():
            if not await connection.scalar(select(func.pg_try_advisory_lock(_ACTIVE_LOCK))):
                await connection.execute(_END_STUCK_HOLDER)  # for the next try
                raise DatabaseInUse("another instance is active on it.")
            self._session_id = await connection.scalar(select(func.pg_backend_pid()))
            for name, value in _ACTIVE_SESSION.items():
                await connection.execute(select(func.set_config(name, value, False)))

    async def still_holds_lock(self) -> bool:
        held = text("SELECT count(*) FROM pg_locks WHERE locktype = 'advisory' AND pid = :session")
        engine = self.engine(create=False)
        try:
            async with asyncio.timeout(_CONNECT_SECONDS), engine.connect() as other:
                return bool(await other.scalar(held, {"session": self._session_id}))
        except (StorageError, DBAPIError, OSError):
            return False
        finally:
            await engine.dispose()

    async def prepare_for_writing(self, connection: AsyncConnection) -> None:
        """PostgreSQL needs no preparing."""

    async def begin_migrating(self, connection: AsyncConnection) -> None:
        await connection.execute(select(func.set_config("lock_timeout", "0", True)))
        await connection.execute(select(func.pg_advisory_xact_lock(_MIGRATION_LOCK)))

    async def begin_snapshot(self, connection: AsyncConnection) -> None:
        await connection.execution_options(
            isolation_level="REPEATABLE READ", postgresql_readonly=True
        )

    async def scrub(self, connection: AsyncConnection) -> bool:
        """Do nothing: old rows last until the server reuses their space, and its log."""
        return True

    async def finish_scrubbing(self, connection: AsyncConnection) -> None:
        """PostgreSQL leaves no scrubbing to finish."""

    def outage(
        self, error: BaseException, connection: AsyncConnection
    ) -> StorageUnavailable | None:
        cause = getattr(error, "orig", None) or error
        state = str(getattr(cause, "sqlstate", None))
        if connection.invalidated or state.startswith(_SESSION_ENDED):
            return ConnectionLost("the connection has closed")
        if state.startswith(_MAY_PASS):
            # Later lines can quote a row.
            return StorageUnavailable(str(cause.__cause__ or cause).splitlines()[0])
        return None
