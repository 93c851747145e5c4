"""Players whom a group's admins have stopped from playing there."""

from dataclasses import asdict, dataclass

from sqlalchemy import bindparam, select, update

from storage.db.repository import Repository
from storage.games.records import ERASED_NAME
from storage.schema import benched


@dataclass(frozen=True, slots=True)
class Benched:
    player_id: int
    name: str
    until: float | None  # None for until an admin says


_IN_CHAT = select(*benched.c["player_id", "name", "until"]).where(
    benched.c.chat_id == bindparam("chat"),
    benched.c.until.is_(None) | (benched.c.until > bindparam("now")),
)
_ONE = _IN_CHAT.where(benched.c.player_id == bindparam("player"))


class Bench(Repository):
    async def get(self, chat_id: int, player_id: int, now: float) -> Benched | None:
        rows = await self._rows(_ONE, chat=chat_id, player=player_id, now=now)
        return Benched(**rows[0]) if rows else None

    async def in_chat(self, chat_id: int, now: float, limit: int) -> list[Benched]:
        first = _IN_CHAT.order_by(benched.c.player_id).limit(limit)
        return [Benched(**row) for row in await self._rows(first, chat=chat_id, now=now)]

    async def put(self, chat_id: int, player: Benched) -> None:
        await self._upsert(benched, [asdict(player) | {"chat_id": chat_id}])

    async def remove(self, chat_id: int, player_id: int) -> None:
        await self._delete_rows(benched, chat_id=chat_id, player_id=player_id)

    async def erase(self, player_id: int) -> None:
        """Erase only the name, or being forgotten would be a way off the bench."""
        await self._execute(update(benched).filter_by(player_id=player_id).values(name=ERASED_NAME))

    async def move(self, old_id: int, new_id: int) -> None:
        rows = await self._take_rows(benched, chat_id=old_id)
        await self._upsert(benched, [{**row, "chat_id": new_id} for row in rows])

    async def prune(self, now: float) -> bool:
        return await self._delete_some(benched, benched.c.until <= now)
