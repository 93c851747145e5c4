"""The members who have asked to be called when their group has a party."""

from collections.abc import Collection
from dataclasses import asdict, dataclass

from sqlalchemy import select, update

from storage.db.repository import Repository
from storage.schema import party_calls


@dataclass(slots=True)
class PartyCall:
    chat_id: int
    player_id: int
    title: str  # the group's
    unanswered: int = 0


class PartyCalls(Repository):
    async def of_group(self, chat_id: int, limit: int, after: int = 0) -> list[PartyCall]:
        ids = party_calls.c.player_id
        some = select(party_calls).filter_by(chat_id=chat_id).where(ids > after).order_by(ids)
        return [PartyCall(**row) for row in await self._rows(some.limit(limit))]

    async def of_player(self, player_id: int) -> list[PartyCall]:
        theirs = select(party_calls).filter_by(player_id=player_id).order_by(party_calls.c.title)
        return [PartyCall(**row) for row in await self._rows(theirs)]

    async def save(self, call: PartyCall) -> None:
        await self._upsert(party_calls, [asdict(call)])

    async def note_answers(self, chat_id: int, player_ids: Collection[int]) -> None:
        came = party_calls.c.player_id.in_(player_ids) & (party_calls.c.unanswered > 0)
        await self._execute(
            update(party_calls).filter_by(chat_id=chat_id).where(came).values(unanswered=0)
        )

    async def remove(self, **columns: int) -> None:
        await self._delete_rows(party_calls, **columns)

    async def move(self, old_id: int, new_id: int) -> None:
        rows = await self._take_rows(party_calls, chat_id=old_id)
        await self._upsert(party_calls, [{**row, "chat_id": new_id} for row in rows])
