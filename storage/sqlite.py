"""What is particular to SQLite."""

import sqlite3
from pathlib import Path
from typing import Any

from sqlalchemy import URL, Connection, NullPool, event
from sqlalchemy.ext.asyncio import AsyncConnection, AsyncEngine, create_async_engine

from storage import migrations

# Short, so that a lock held by another program cannot delay a shutdown for long.
_LOCK_WAIT_SECONDS = 1
_PASSING_FAULTS = {
    sqlite3.SQLITE_BUSY,
    sqlite3.SQLITE_LOCKED,
    sqlite3.SQLITE_FULL,
    sqlite3.SQLITE_IOERR,
    sqlite3.SQLITE_READONLY,
    sqlite3.SQLITE_CANTOPEN,
    sqlite3.SQLITE_NOMEM,
    sqlite3.SQLITE_PROTOCOL,
    # These two do not pass by themselves, but no update should be skipped over them.
    sqlite3.SQLITE_CORRUPT,
    sqlite3.SQLITE_NOTADB,
}


class SQLite:
    def __init__(self, path: Path) -> None:
        self.path = path.expanduser().absolute()

    def __str__(self) -> str:
        return str(self.path)

    def engine(self) -> AsyncEngine:
        engine = create_async_engine(
            URL.create("sqlite+aiosqlite", database=str(self.path)),
            poolclass=NullPool,
            hide_parameters=True,
            # The driver's own transactions would let schema changes survive a rollback.
            connect_args={"isolation_level": None, "timeout": _LOCK_WAIT_SECONDS},
        )
        event.listen(engine.sync_engine, "connect", _configure)
        event.listen(engine.sync_engine, "begin", _begin)
        return engine

    async def prepare(self, connection: AsyncConnection) -> None:
        """Switch to WAL, once the file is known not to come from a newer version."""
        await connection.execution_options(begin=None)
        async with connection.begin():
            await connection.run_sync(migrations.stored_revision)
            await connection.exec_driver_sql("PRAGMA journal_mode = WAL")
        await connection.execution_options(begin="BEGIN IMMEDIATE")

    def create(self) -> None:
        if not self.path.exists():
            self.path.parent.mkdir(parents=True, exist_ok=True)
            self.path.touch(mode=0o600)  # it will hold secret words

    def may_pass(self, error: BaseException) -> bool:
        primary_code = getattr(error, "sqlite_errorcode", 0) & 0xFF
        return primary_code in _PASSING_FAULTS


def _configure(connection: Any, _record: object) -> None:
    cursor = connection.cursor()
    # Telegram forgets an update once it is confirmed, so a commit must survive a power cut.
    cursor.execute("PRAGMA synchronous = FULL")
    cursor.close()


def _begin(connection: Connection) -> None:
    if statement := connection.get_execution_options().get("begin", "BEGIN"):
        connection.exec_driver_sql(statement)
