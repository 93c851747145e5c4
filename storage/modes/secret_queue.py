"""Secrets that arrived while their place was busy: one per player, played in order."""

from collections.abc import Sequence
from dataclasses import asdict, dataclass

from sqlalchemy import bindparam, delete, select

from storage.db.repository import Repository
from storage.place import Place
from storage.schema import queued_secrets


@dataclass(frozen=True, kw_only=True, slots=True)
class Secret:
    id: int  # for its buttons
    player_id: int
    name: str
    word: str
    clue: str
    queued_at: float
    language: str = ""  # where it is not the group's
    title: str = ""  # of the group


_HERE = queued_secrets.c.place == bindparam("here")
_FIELDS = [column for column in queued_secrets.c if column.name != "place"]
_WAITING = (
    select(*_FIELDS).where(_HERE).order_by(queued_secrets.c.queued_at, queued_secrets.c.player_id)
)
_REMOVE = delete(queued_secrets).where(_HERE, queued_secrets.c.player_id == bindparam("player"))


class SecretQueue(Repository):
    async def waiting(self, place: Place) -> list[Secret]:
        return [Secret(**row) for row in await self._rows(_WAITING, here=place.key)]

    async def of_player(self, place: Place, player_id: int) -> Secret | None:
        return next((s for s in await self.waiting(place) if s.player_id == player_id), None)

    async def put(self, place: Place, secret: Secret) -> None:
        """Queue a secret at the back, or in the place of the player's earlier one."""
        times = {other.player_id: other.queued_at for other in await self.waiting(place)}
        # Updates that commit together share one time, which must not shuffle them.
        last = max([secret.queued_at, *(time + 0.001 for time in times.values())])
        position = {"place": place.key, "queued_at": times.get(secret.player_id, last)}
        await self._upsert(queued_secrets, [asdict(secret) | position])

    async def remove(self, place: Place, secret: Secret) -> None:
        await self._execute(_REMOVE, {"here": place.key, "player": secret.player_id})

    async def drop(self, chat_id: int, player_id: int) -> list[Secret]:
        """Remove and return the player's secrets in all of a chat's topics."""
        theirs = delete(queued_secrets).filter_by(player_id=player_id)
        here = theirs.where(queued_secrets.c.place.startswith(f"{chat_id}:"))
        return [Secret(**row) for row in await self._rows(here.returning(*_FIELDS))]

    async def erase(self, player_id: int) -> Sequence[str]:
        """Remove a player's secrets, and return the keys of the places that had them."""
        theirs = delete(queued_secrets).filter_by(player_id=player_id)
        return await self._scalars(theirs.returning(queued_secrets.c.place))

    async def move(self, old: Place, new: Place) -> None:
        for secret in await self.waiting(old):
            await self.remove(old, secret)
            await self.put(new, secret)
