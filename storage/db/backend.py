"""What differs between SQLite and PostgreSQL. Queries and migrations are the same for both."""

from collections.abc import Callable
from typing import Protocol

from sqlalchemy.ext.asyncio import AsyncConnection, AsyncEngine

from storage.db.postgres import Postgres, is_postgres
from storage.db.sqlite import SQLite
from storage.errors import StorageUnavailable


class Backend(Protocol):
    """A kind of database, which prints as its address without the password."""

    #: How often the session must show that it is alive; None if it cannot be lost.
    heartbeat_seconds: float | None
    #: Calling it makes whatever is waiting on the active session fail at once.
    cut_off: Callable[[], None]

    def engine(self, *, create: bool, own_session: bool = False) -> AsyncEngine:
        """Make an engine. With `own_session`, it refuses a connection that cannot keep a lock."""

    async def lock(self, connection: AsyncConnection) -> None:
        """Become the one active instance, or raise `DatabaseInUse`."""

    async def still_holds_lock(self) -> bool:
        """Check the lock over another connection, while the one that took it does not answer."""

    async def prepare_for_writing(self, connection: AsyncConnection) -> None:
        """Do whatever must happen outside a transaction, before migrating."""

    async def begin_migrating(self, connection: AsyncConnection) -> None:
        """Keep anyone else from migrating until this transaction ends."""

    async def begin_snapshot(self, connection: AsyncConnection) -> None:
        """Make what follows read one consistent state, without holding up writers."""

    async def scrub(self, connection: AsyncConnection) -> bool:
        """Clear the files of deleted data, outside any transaction. Return False to wait."""

    async def finish_scrubbing(self, connection: AsyncConnection) -> None:
        """Do, before any chat is waiting, what `scrub` found too slow."""

    def outage(
        self, error: BaseException, connection: AsyncConnection
    ) -> StorageUnavailable | None:
        """Return the error as an outage, if it is not the statement's own fault."""


def backend_for(location: str) -> Backend:
    return Postgres(location) if is_postgres(location) else SQLite(location)
