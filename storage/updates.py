"""Which updates have been handled, and which are waiting for an answer from Telegram."""

from collections.abc import Collection, Sequence
from dataclasses import asdict, dataclass
from functools import cache
from typing import Any

from sqlalchemy import Executable, delete, select

from storage.repository import Repository, insert_into
from storage.schema import errands, handled_updates


@cache
def _record_if_new(dialect: str) -> Executable:
    insert = insert_into(handled_updates, dialect).on_conflict_do_nothing()
    return insert.returning(handled_updates.c.fingerprint)


class HandledUpdates(Repository):
    async def claim(self, fingerprints: Collection[int], now: float) -> set[int]:
        """Record these updates as handled, and return those that were not already."""
        if not fingerprints:
            return set()
        rows = [{"fingerprint": fingerprint, "handled_at": now} for fingerprint in fingerprints]
        statement = _record_if_new(self._dialect)
        return set((await self._execute(statement, rows)).scalars())

    async def release(self, fingerprints: Collection[int]) -> None:
        """Undo a claim, for updates that are left to the next transaction."""
        if fingerprints:
            left = handled_updates.c.fingerprint.in_(fingerprints)
            await self._execute(delete(handled_updates).where(left))

    async def prune(self, before: float) -> bool:
        return await self._delete_some(handled_updates, handled_updates.c.handled_at < before)


@dataclass(frozen=True, kw_only=True, slots=True)
class WaitingUpdate:
    """An update that is handled again once Telegram has answered `question`."""

    fingerprint: int
    question: str
    payload: dict[str, Any]
    asked_at: float
    seen: dict[str, Any] | None  # what was on its sender's screen


class WaitingUpdates(Repository):
    async def add(self, waiting: Sequence[WaitingUpdate]) -> None:
        await self._upsert(errands, [asdict(each) for each in waiting])

    async def fingerprints(self) -> list[int]:
        oldest_first = select(errands.c.fingerprint).order_by(errands.c.asked_at)
        return list((await self._execute(oldest_first)).scalars())

    async def get(self, fingerprints: Collection[int]) -> list[WaitingUpdate]:
        some = select(errands).where(errands.c.fingerprint.in_(fingerprints))
        return [WaitingUpdate(**row) for row in await self._rows(some.order_by(errands.c.asked_at))]

    async def claim(self, fingerprints: Collection[int]) -> set[int]:
        """Strike these off, and return those that were still waiting."""
        if not fingerprints:
            return set()
        done = delete(errands).where(errands.c.fingerprint.in_(fingerprints))
        return set((await self._execute(done.returning(errands.c.fingerprint))).scalars())
