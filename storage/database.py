"""One connection, and one transaction on it at a time."""

import asyncio
from collections.abc import AsyncIterator, Callable
from contextlib import AsyncExitStack, asynccontextmanager
from pathlib import Path

from sqlalchemy import text
from sqlalchemy.exc import DBAPIError
from sqlalchemy.ext.asyncio import AsyncConnection

from storage import migrations
from storage.errors import StorageError, StorageUnavailable
from storage.sqlite import SQLite
from storage.transaction import Transaction


class Database:
    def __init__(self, backend: SQLite, connection: AsyncConnection) -> None:
        self._backend = backend
        self._connection = connection
        self._lock = asyncio.Lock()
        self.after_commit: list[Callable[[Transaction], None]] = []

    def __str__(self) -> str:
        return str(self._backend)

    @asynccontextmanager
    async def transaction(self) -> AsyncIterator[Transaction]:
        """Commits when the block ends, and rolls back if it raises."""
        async with self._lock:
            try:
                async with self._connection.begin():
                    transaction = Transaction(self._connection)
                    yield transaction
                    await transaction.flush()
            except DBAPIError as error:
                if error.orig and self._backend.may_pass(error.orig):
                    raise StorageUnavailable(str(error.orig)) from None
                raise
            for listener in self.after_commit:
                listener(transaction)

    @asynccontextmanager
    async def between_transactions(self) -> AsyncIterator[None]:
        """A moment with no transaction open, in which a task can be cancelled cleanly."""
        async with self._lock:
            yield


@asynccontextmanager
async def open_database(location: str) -> AsyncIterator[Database]:
    """Connect, creating or migrating the database as needed. Raises `StorageError`."""
    backend = SQLite(Path(location))
    async with AsyncExitStack() as stack:
        try:
            backend.create()
            engine = backend.engine()
            stack.push_async_callback(engine.dispose)
            connection = await stack.enter_async_context(engine.connect())
            await backend.prepare(connection)
            await _migrate(connection)
        except (DBAPIError, OSError, StorageError) as error:
            cause = getattr(error, "orig", None) or getattr(error, "strerror", None) or error
            raise StorageError(f"Cannot use the database at {backend}: {cause}") from None
        yield Database(backend, connection)


async def _migrate(connection: AsyncConnection) -> None:
    async with connection.begin():
        if await connection.run_sync(migrations.stored_revision) != migrations.revisions()[-1]:
            await connection.run_sync(migrations.upgrade)
        # A write that changes nothing finds a read-only database now, not at the first move.
        await connection.execute(text("UPDATE alembic_version SET version_num = version_num"))
