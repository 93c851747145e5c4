"""One connection, and one transaction on it at a time."""

import asyncio
import hashlib
import math
import sqlite3
import time
from collections.abc import AsyncIterator, Callable, Iterator
from contextlib import AsyncExitStack, asynccontextmanager, closing, contextmanager, suppress

from sqlalchemy import select, text
from sqlalchemy.exc import DBAPIError
from sqlalchemy.ext.asyncio import AsyncConnection

from storage import migrations
from storage.db.backend import Backend, backend_for
from storage.db.session import Session
from storage.errors import ConnectionLost, StorageError
from storage.transaction import Transaction

_SILENCE_SECONDS = 10
_SHARE_FOR_SCRUBBING = 0.1  # of the time, however many players ask to be erased


class Database:
    def __init__(self, backend: Backend, connection: AsyncConnection, secret: str) -> None:
        self._backend = backend
        self._secret = hashlib.sha256(secret.encode()).digest()
        self._connection = connection
        self.cut_off = backend.cut_off
        self._lock = asyncio.Lock()
        self._scrubbing = asyncio.Lock()
        self._scrubbed_at = self._may_scrub_at = -math.inf
        self.after_commit: list[Callable[[Transaction], None]] = []

    def __str__(self) -> str:
        return str(self._backend)

    @asynccontextmanager
    async def transaction(self) -> AsyncIterator[Transaction]:
        """Commit when the block ends, and roll back if it raises."""
        async with self._begin():
            with closing(Session(self._connection, self._secret)) as session:
                transaction = Transaction(session)
                yield transaction
                await transaction.timers.put_damage(session.damage)
                await session.write_held()
        for listener in self.after_commit:
            listener(transaction)

    @asynccontextmanager
    async def _begin(self) -> AsyncIterator[None]:
        async with self._lock:
            try:
                async with self._connection.begin():
                    yield
            except Exception as error:
                if outage := self._backend.outage(error, self._connection):
                    raise outage from None
                raise

    def between_transactions(self) -> asyncio.Lock:
        """Keep any transaction from opening, so that a task can be cancelled cleanly."""
        return self._lock

    async def scrub(self) -> bool:
        """Clear the files of all that has been deleted. Return False if a reader is in the way."""
        # Real time, whatever the bot's clock says: it is what other chats wait.
        asked_at = time.perf_counter()
        async with self._scrubbing:
            if self._scrubbed_at < asked_at:
                await asyncio.sleep(max(0, self._may_scrub_at - time.perf_counter()))
                async with self._lock:
                    began_at = time.perf_counter()
                    if await self._backend.scrub(self._connection):
                        self._scrubbed_at = began_at
                took = time.perf_counter() - began_at
                self._may_scrub_at = began_at + took / _SHARE_FOR_SCRUBBING
        return self._scrubbed_at >= asked_at

    async def keep_alive(self) -> None:
        """Run until the session is lost, and then raise `ConnectionLost`."""
        if self._backend.heartbeat_seconds is None:
            await asyncio.Event().wait()
        # Real time, whatever the bot's clock says: the server's time-outs run on it.
        while True:
            await asyncio.sleep(self._backend.heartbeat_seconds or 0)
            beat = asyncio.create_task(self._beat())
            try:
                while not (await asyncio.wait([beat], timeout=_SILENCE_SECONDS))[0]:
                    # A slow transaction looks just like a dead server, from this connection.
                    if not await self._backend.still_holds_lock():
                        self.cut_off()
                        raise ConnectionLost("the server has stopped answering")
                beat.result()
            finally:
                beat.cancel()

    async def _beat(self) -> None:
        async with self._begin():
            await self._connection.execute(select(1))


@asynccontextmanager
async def open_database(
    location: str, *, exclusive: bool = False, secret: str = ""
) -> AsyncIterator[Database]:
    """Open the database; with `exclusive`, as the one active instance. Raises `StorageError`.

    `secret` keys the stored hashes.
    """
    backend = backend_for(location)
    async with connect_to_write(backend, exclusive=exclusive) as connection:
        if exclusive:
            with explained(backend):
                await backend.finish_scrubbing(connection)
        yield Database(backend, connection, secret)


@asynccontextmanager
async def connect_to_write(
    backend: Backend, *, exclusive: bool = False, revision: str | None = None
) -> AsyncIterator[AsyncConnection]:
    """Connect, creating the database and migrating it to `revision` or today's as needed."""
    revision = revision or migrations.revisions()[-1]
    async with _connect(backend, create=True, own_session=exclusive) as connection:
        with explained(backend):
            if exclusive:
                await backend.lock(connection)
            await backend.prepare_for_writing(connection)
            async with connection.begin():
                await backend.begin_migrating(connection)
                await connection.run_sync(migrations.upgrade, revision)
                # This finds a read-only database now, rather than at the first move.
                await connection.execute(
                    text("UPDATE alembic_version SET version_num = version_num")
                )
        yield connection


@asynccontextmanager
async def connect_to_read(
    backend: Backend, *, own_session: bool = False
) -> AsyncIterator[tuple[AsyncConnection, str | None]]:
    """Yield one consistent view and its schema revision, changing and locking nothing."""
    async with _connect(backend, create=False, own_session=own_session) as connection:
        with explained(backend):
            await backend.begin_snapshot(connection)
            revision = await connection.run_sync(migrations.stored_revision)
        yield connection, revision


@asynccontextmanager
async def _connect(
    backend: Backend, *, create: bool, own_session: bool
) -> AsyncIterator[AsyncConnection]:
    async with AsyncExitStack() as stack:
        with explained(backend):
            engine = backend.engine(create=create, own_session=own_session)
            stack.push_async_callback(engine.dispose)
            connection = await engine.connect()
        stack.push_async_callback(_close, connection)
        yield connection


async def _close(connection: AsyncConnection) -> None:
    with suppress(DBAPIError, OSError):  # it may be what broke
        await connection.close()


@contextmanager
def explained(backend: Backend) -> Iterator[None]:
    """Turn a driver's error into one plain line that names the database."""
    try:
        yield
    except (DBAPIError, sqlite3.Error, OSError, StorageError) as error:
        driver = getattr(error, "orig", None)
        cause = (driver.__cause__ or driver) if driver else getattr(error, "strerror", None)
        kind = type(error) if isinstance(error, StorageError) else StorageError
        first_line = str(cause or error).partition("\n")[0]
        raise kind(f"Cannot use the database at {backend}: {first_line}") from None
