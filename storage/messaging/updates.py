"""Which updates have been handled, and which are waiting for an answer from Telegram."""

from collections.abc import Collection
from dataclasses import asdict, dataclass
from typing import Any

from sqlalchemy import Text, bindparam, cast, delete, insert, select

from storage.db.repository import Repository
from storage.schema import handled_updates, waiting_updates

_HANDLED_AMONG = select(handled_updates.c.fingerprint).where(
    handled_updates.c.fingerprint.in_(bindparam("among", expanding=True))
)
_RECORD = insert(handled_updates)


class HandledUpdates(Repository):
    async def new_among(self, fingerprints: Collection[int]) -> set[int]:
        if not fingerprints:
            return set()
        # Schema 0007 stored fingerprints unkeyed, so both forms are looked for.
        stored_as = {self._session.keyed(each): each for each in fingerprints}
        handled = await self._scalars(_HANDLED_AMONG, among=[*stored_as, *fingerprints])
        return set(fingerprints) - {stored_as.get(each, each) for each in handled}

    async def record(self, fingerprints: Collection[int], now: float) -> None:
        """Record updates as handled. A repeat fails, so that none can take effect twice."""
        keyed = map(self._session.keyed, fingerprints)
        if rows := [{"fingerprint": each, "handled_at": now} for each in keyed]:
            await self._execute(_RECORD, rows)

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

    @property
    def sender_id(self) -> int:
        (event,) = (value for key, value in self.payload.items() if key != "update_id")
        return int(event["from"]["id"])


class WaitingUpdates(Repository):
    async def add(self, waiting: WaitingUpdate) -> None:
        await self._upsert(waiting_updates, [asdict(waiting)])

    async def fingerprints(self) -> list[int]:
        return await self._scalars(select(waiting_updates.c.fingerprint))

    async def get(self, fingerprint: int) -> WaitingUpdate:
        (row,) = await self._rows(select(waiting_updates).filter_by(fingerprint=fingerprint))
        return WaitingUpdate(**row)

    async def erase(self, player_id: int) -> None:
        """Strike off a player's updates, so that they do nothing when their answers come."""
        naming_them = select(waiting_updates).where(
            cast(waiting_updates.c.payload, Text).contains(str(player_id))
        )
        waiting = (WaitingUpdate(**row) for row in await self._rows(naming_them))
        await self.claim([each.fingerprint for each in waiting if each.sender_id == player_id])

    async def claim(self, fingerprints: Collection[int]) -> set[int]:
        """Strike these off, and return those that were still waiting."""
        if not fingerprints:
            return set()
        done = delete(waiting_updates).where(waiting_updates.c.fingerprint.in_(fingerprints))
        return set(await self._scalars(done.returning(waiting_updates.c.fingerprint)))
