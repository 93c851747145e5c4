"""The way from a group to the private chat: an invitation, which opens into a dialogue."""

from dataclasses import asdict, dataclass, field
from typing import Any

from sqlalchemy import RowMapping, Table, select, update

from storage.db.repository import Repository, Tracked
from storage.place import Place
from storage.schema import dialogues, invitations


@dataclass(kw_only=True, slots=True)
class Dialogue:
    """Something that a player is being asked for in private, on behalf of `place`."""

    player_id: int
    purpose: str
    place: Place
    title: str
    expires_at: float
    id: int = 0  # for its buttons
    is_open: bool = True  # a closed one lingers, to catch what is sent for it late
    state: dict[str, Any] = field(default_factory=dict)


def _to_row(dialogue: Dialogue, table: Table) -> dict[str, Any]:
    row = {name: value for name, value in asdict(dialogue).items() if name in table.c}
    return row | {"place": dialogue.place.key}


def _from_row(row: RowMapping) -> Dialogue:
    values = {name: value for name, value in row.items() if name != "token"}
    values["place"] = Place.from_key(row["place"])
    return Dialogue(**values)


def _columns_naming(dialogue: Dialogue) -> dict[str, object]:
    place = dialogue.place.key
    return {"player_id": dialogue.player_id, "purpose": dialogue.purpose, "place": place}


class Invitations(Repository):
    """Dialogues that have been offered by link. A link works until its dialogue has closed."""

    async def add(self, token: str, dialogue: Dialogue) -> None:
        await self._upsert(invitations, [{"token": token, **_to_row(dialogue, invitations)}])

    async def get(self, token: str, now: float) -> Dialogue | None:
        live = (invitations.c.token == token) & (invitations.c.expires_at > now)
        rows = await self._rows(invitations.select().where(live))
        return _from_row(rows[0]) if rows else None

    async def token_for(self, dialogue: Dialogue, now: float) -> str | None:
        offered = select(invitations.c.token).filter_by(**_columns_naming(dialogue))
        token: str | None = await self._scalar(offered.where(invitations.c.expires_at > now))
        return token

    async def use_up(self, dialogue: Dialogue) -> None:
        await self._delete_rows(invitations, **_columns_naming(dialogue))

    async def live_for(self, player_id: int, now: float) -> list[Dialogue]:
        theirs = select(invitations).filter_by(player_id=player_id)
        rows = await self._rows(theirs.where(invitations.c.expires_at > now))
        return [_from_row(row) for row in rows]

    async def erase(self, player_id: int) -> None:
        await self._delete_rows(invitations, player_id=player_id)

    async def prune(self, now: float) -> bool:
        return await self._delete_some(invitations, invitations.c.expires_at <= now)

    async def move(self, old: Place, new: Place) -> None:
        moved = update(invitations).where(invitations.c.place == old.key)
        await self._execute(moved.values(place=new.key))


class Dialogues(Tracked[int, Dialogue]):
    table = dialogues

    def _to_row(self, value: Dialogue) -> dict[str, Any]:
        self._session.earliest.note(deadline=value.expires_at)
        return _to_row(value, dialogues)

    def _from_row(self, row: RowMapping) -> Dialogue:
        return _from_row(row)

    def _whose(self, row: RowMapping) -> tuple[str, str]:
        return Place(row["player_id"]).key, ""

    async def due(self, now: float, limit: int) -> list[int]:
        late = select(dialogues.c.player_id).where(dialogues.c.expires_at <= now).limit(limit)
        return await self._scalars(late)

    async def move(self, old: Place, new: Place) -> None:
        for dialogue in await self._where(self.table.c.place == old.key):
            dialogue.place = new
            self.save(dialogue)
