"""The SQLite backend."""

import asyncio
import glob
import logging
import sqlite3
from collections.abc import AsyncIterator, Callable
from contextlib import asynccontextmanager, closing
from pathlib import Path
from typing import Any

from sqlalchemy import URL, Connection, NullPool, event
from sqlalchemy.exc import DBAPIError
from sqlalchemy.ext.asyncio import AsyncConnection, AsyncEngine, create_async_engine

from storage import migrations
from storage.db import typed_json
from storage.errors import DatabaseInUse, StorageError, StorageUnavailable

logger = logging.getLogger(__name__)

_OLDEST_VERSION = (3, 35)  # for RETURNING
_OWNER_ONLY = 0o600  # it holds names and secret words
# The bot's wait is short, so that another program's lock cannot delay a shutdown for long.
# A command must be able to find a gap between a busy bot's transactions.
_BOTS_LOCK_WAIT_SECONDS, _COMMANDS_LOCK_WAIT_SECONDS = 1, 20
_MOST_PAGES_REWRITTEN_IN_PLAY = 4096  # 16 MB, which holds up the other chats for about 0.1 s
_NEEDS_REWRITING = 1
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
    heartbeat_seconds: float | None = None

    def __init__(self, path: str | Path) -> None:
        self.path = Path(path).expanduser().absolute()
        self.cut_off: Callable[[], None] = lambda: None

    def __str__(self) -> str:
        return str(self.path)

    def engine(self, *, create: bool, own_session: bool = False) -> AsyncEngine:
        require_recent_sqlite()
        if not self.path.exists():
            if not create:
                raise StorageError("there is no such file.")
            self.path.parent.mkdir(parents=True, exist_ok=True)
            self.path.touch(mode=_OWNER_ONLY)
        wait = _BOTS_LOCK_WAIT_SECONDS if own_session else _COMMANDS_LOCK_WAIT_SECONDS
        engine = create_async_engine(
            URL.create("sqlite+aiosqlite", database=str(self.path)),
            poolclass=NullPool,
            hide_parameters=True,
            json_deserializer=typed_json.parse_stored,
            # The driver's own transactions would let schema changes survive a rollback.
            connect_args={"isolation_level": None, "timeout": wait},
        )
        event.listen(engine.sync_engine, "connect", _configure)
        event.listen(engine.sync_engine, "begin", _begin)
        return engine

    async def lock(self, connection: AsyncConnection) -> None:
        """Take no lock: a file has no standby, and a second process meets Telegram's 409."""

    async def still_holds_lock(self) -> bool:
        return True

    def check_not_in_use(self) -> None:
        with closing(sqlite3.connect(self.path, timeout=0, isolation_level=None)) as probe:
            try:
                # In WAL mode, each open connection holds a lock that this cannot be had beside.
                probe.execute("PRAGMA locking_mode = EXCLUSIVE")
                probe.execute("BEGIN EXCLUSIVE")
            except sqlite3.Error as error:
                if error.sqlite_errorcode & 0xFF == sqlite3.SQLITE_BUSY:
                    raise DatabaseInUse("a running bot, or another program, has it open.") from None

    async def prepare_for_writing(self, connection: AsyncConnection) -> None:
        async with _outside_a_transaction(connection):
            # This comes first, so that a newer version's file is left untouched.
            revision = await connection.run_sync(migrations.stored_revision)
            if revision not in (None, migrations.revisions()[-1]):
                aside = self.path.with_name(f"{self.path.name}.schema-{revision}")
                await asyncio.to_thread(copy_file, self.path, aside)
                logger.info("Copied the database to %s before migrating it.", aside)
            await connection.exec_driver_sql("PRAGMA journal_mode = WAL")

    async def begin_migrating(self, connection: AsyncConnection) -> None:
        """Do nothing, since BEGIN IMMEDIATE keeps other writers out."""

    async def begin_snapshot(self, connection: AsyncConnection) -> None:
        """Do nothing, since a plain BEGIN starts a snapshot."""

    async def scrub(self, connection: AsyncConnection) -> bool:
        copies = f"{glob.escape(self.path.name)}.schema-[0-9][0-9][0-9][0-9]"
        for aside in self.path.parent.glob(copies):
            aside.unlink()
            logger.info("Deleted %s, which held data that a player has had erased.", aside)
        async with _outside_a_transaction(connection):
            if not await _empty_the_log(connection):
                return False
            # Deleted rows are overwritten, but not the copies that moving them had left behind.
            pages = [await _pragma(connection, each) for each in ("page_count", "freelist_count")]
            if pages[0] - pages[1] <= _MOST_PAGES_REWRITTEN_IN_PLAY:
                await connection.exec_driver_sql("VACUUM")
            else:
                await connection.exec_driver_sql(f"PRAGMA user_version = {_NEEDS_REWRITING}")
            return await _empty_the_log(connection)

    async def finish_scrubbing(self, connection: AsyncConnection) -> None:
        async with _outside_a_transaction(connection):
            if await _pragma(connection, "user_version") == _NEEDS_REWRITING:
                logger.info("Rewriting the database without what players have had erased.")
                try:
                    await connection.exec_driver_sql("VACUUM")
                    await connection.exec_driver_sql("PRAGMA user_version = 0")
                except DBAPIError as error:
                    logger.warning("That failed (%s), and waits for the next start.", error.orig)
                await _empty_the_log(connection)

    def outage(
        self, error: BaseException, connection: AsyncConnection
    ) -> StorageUnavailable | None:
        cause = getattr(error, "orig", None)
        primary_code = getattr(cause, "sqlite_errorcode", 0) & 0xFF
        return StorageUnavailable(str(cause)) if primary_code in _PASSING_FAULTS else None


@asynccontextmanager
async def _outside_a_transaction(connection: AsyncConnection) -> AsyncIterator[None]:
    await connection.execution_options(begin=None)
    try:
        async with connection.begin():
            yield
    finally:
        await connection.execution_options(begin="BEGIN IMMEDIATE")


async def _pragma(connection: AsyncConnection, statement: str) -> int:
    return int((await connection.exec_driver_sql(f"PRAGMA {statement}")).one()[0])


async def _empty_the_log(connection: AsyncConnection) -> bool:
    """Empty the write-ahead log, or return False at once if a reader still needs it."""
    usual_wait = await _pragma(connection, "busy_timeout")
    await _pragma(connection, "busy_timeout = 0")
    try:
        return not await _pragma(connection, "wal_checkpoint(TRUNCATE)")
    finally:
        await _pragma(connection, f"busy_timeout = {usual_wait}")


def damage_in(file: Path) -> str | None:
    """Read the whole file, which may be in use, and return its first fault."""
    try:
        with closing(sqlite3.connect(f"{file.absolute().as_uri()}?mode=rw", uri=True)) as database:
            (verdict,) = database.execute("PRAGMA integrity_check(1)").fetchone()
            return _zeroed_text(database) if verdict == "ok" else " ".join(verdict.split())
    except sqlite3.Error as error:
        return str(error)


def _zeroed_text(database: sqlite3.Connection) -> str | None:
    """SQLite's own check does not look inside the last page of a long value."""
    tables = database.execute("SELECT name FROM sqlite_master WHERE type = 'table'").fetchall()
    for (table,) in tables:
        columns = database.execute("SELECT name FROM pragma_table_info(?)", [table]).fetchall()
        zeroed = " OR ".join(f"instr(CAST(\"{name}\" AS BLOB), x'0000')" for (name,) in columns)
        if database.execute(f'SELECT 1 FROM "{table}" WHERE {zeroed} LIMIT 1').fetchone():
            return f"a row of {table} has been overwritten"
    return None


def require_recent_sqlite() -> None:
    if sqlite3.sqlite_version_info < _OLDEST_VERSION:
        needed = ".".join(map(str, _OLDEST_VERSION))
        found = ".".join(map(str, sqlite3.sqlite_version_info))
        raise StorageError(f"SQLite {needed} or newer is needed, and this Python has {found}.")


def copy_file(
    source: Path, target: Path, progress: Callable[[int, int], None] = lambda *_: None
) -> None:
    """Make a consistent copy, as one file, while others go on writing."""
    target.unlink(missing_ok=True)
    target.touch(mode=_OWNER_ONLY)
    with closing(sqlite3.connect(source)) as original, closing(sqlite3.connect(target)) as copy:
        # Without a read in progress, each write by the bot would restart the copy.
        original.execute("BEGIN")
        original.execute("SELECT count(*) FROM sqlite_master").fetchone()
        original.backup(
            copy, pages=4096, progress=lambda _, left, all_: progress(all_ - left, all_)
        )
        copy.execute("PRAGMA journal_mode = DELETE")
        copy.execute("PRAGMA user_version = 0")  # a backup's digest holds for that file alone


def _configure(connection: Any, _record: object) -> None:
    cursor = connection.cursor()
    # Telegram forgets an update once it is confirmed, so a commit must survive a power cut.
    cursor.execute("PRAGMA synchronous = FULL")
    cursor.execute("PRAGMA secure_delete = ON")  # what a player erases is overwritten
    cursor.execute("PRAGMA wal_autocheckpoint = 250")  # every chat waits for one, so keep it short
    cursor.close()


def _begin(connection: Connection) -> None:
    if statement := connection.get_execution_options().get("begin", "BEGIN"):
        connection.exec_driver_sql(statement)
