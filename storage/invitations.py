"""The way from a group to the private chat: an invitation, which opens into a dialogue."""

from dataclasses import dataclass
from typing import Any

from sqlalchemy import RowMapping, delete, select, update

from storage.place import Place
from storage.repository import Repository, Tracked
from storage.schema import dialogues, invitations


@dataclass(kw_only=True, slots=True)
class Dialogue:
    """Something that a player is being asked for in private, on behalf of `place`."""

    player_id: int
    purpose: str
    place: Place
    title: str
    expires_at: float


def _to_row(dialogue: Dialogue) -> dict[str, Any]:
    row = {column.name: getattr(dialogue, column.name) for column in dialogues.c}
    return row | {"place": dialogue.place.key}


def _from_row(row: RowMapping) -> Dialogue:
    values = {column.name: row[column.name] for column in dialogues.c}
    values["place"] = Place.from_key(row["place"])
    return Dialogue(**values)


class Invitations(Repository):
    """Dialogues that have been offered by link, and not opened yet."""

    async def add(self, token: str, dialogue: Dialogue) -> None:
        await self._upsert(invitations, [{"token": token, **_to_row(dialogue)}])

    async def get(self, token: str, now: float) -> Dialogue | None:
        live = (invitations.c.token == token) & (invitations.c.expires_at > now)
        rows = await self._rows(invitations.select().where(live))
        return _from_row(rows[0]) if rows else None

    async def token_for(self, dialogue: Dialogue, now: float) -> str | None:
        """The token of a live invitation to the same dialogue."""
        same = invitations.select().where(
            invitations.c.player_id == dialogue.player_id,
            invitations.c.purpose == dialogue.purpose,
            invitations.c.place == dialogue.place.key,
            invitations.c.expires_at > now,
        )
        return next((row["token"] for row in await self._rows(same)), None)

    async def use_up(self, token: str) -> None:
        await self._execute(delete(invitations).where(invitations.c.token == token))

    async def cancel(self, player_id: int, now: float, place: Place | None = None) -> bool:
        """Withdraw a player's invitations, for one place or for all. True if there were any."""
        theirs = delete(invitations).where(
            invitations.c.player_id == player_id, invitations.c.expires_at > now
        )
        if place:
            theirs = theirs.where(invitations.c.place == place.key)
        return (await self._execute(theirs)).rowcount > 0

    async def erase(self, player_id: int) -> None:
        await self._execute(delete(invitations).filter_by(player_id=player_id))

    async def prune(self, now: float) -> None:
        await self._execute(delete(invitations).where(invitations.c.expires_at <= now))

    async def move(self, old: Place, new: Place) -> None:
        moved = update(invitations).where(invitations.c.place == old.key)
        await self._execute(moved.values(place=new.key))


class Dialogues(Tracked[int, Dialogue]):
    table = dialogues

    def _key(self, value: Dialogue) -> int:
        return value.player_id

    def _to_row(self, value: Dialogue) -> dict[str, Any]:
        return _to_row(value)

    def _from_row(self, row: RowMapping) -> Dialogue:
        return _from_row(row)

    async def due(self, now: float, limit: int) -> list[int]:
        """The players whose time is up."""
        late = select(dialogues.c.player_id).where(dialogues.c.expires_at <= now).limit(limit)
        return list((await self._execute(late)).scalars())

    async def move(self, old: Place, new: Place) -> None:
        for dialogue in await self._where(self.table.c.place == old.key):
            dialogue.place = new
            self.save(dialogue)
