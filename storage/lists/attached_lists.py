"""The lists that a chat can play, and how far it has come through each."""

from math import gcd
from random import Random

from sqlalchemy import delete, select, update

from storage.db.repository import Repository
from storage.schema import attached_lists


class AttachedLists(Repository):
    async def make_current(self, chat_id: int, list_id: int) -> None:
        here = update(attached_lists).filter_by(chat_id=chat_id)
        await self._execute(here.values(is_current=False))
        await self._upsert(
            attached_lists, [{"chat_id": chat_id, "list_id": list_id, "is_current": True}]
        )

    async def detach(self, chat_id: int, list_id: int) -> None:
        await self._execute(delete(attached_lists).filter_by(chat_id=chat_id, list_id=list_id))

    async def draw(self, chat_id: int, list_id: int, size: int, random: Random) -> tuple[int, int]:
        """A place in the list, and how many have been dealt with it.

        Each comes once, in a scattered order, and then all again in another.
        """
        key = {"chat_id": chat_id, "list_id": list_id}
        rows = await self._rows(select(attached_lists).filter_by(**key))
        row = (
            dict(rows[0])
            if rows
            else key | {"is_current": False, "dealt": 0, "start": 0, "step": 0}
        )
        dealt, start, step = row["dealt"], row["start"], row["step"]
        if dealt >= size:
            latest = start + (size - 1) * step
            dealt, start = 0, (latest + random.randint(1, max(1, size - 1))) % size
        elif dealt == 0:
            start = random.randrange(size)
        if dealt == 0:
            # Steps of a length that shares no factor with the size visit every entry once.
            step = random.randint(1, size)
            while gcd(step, size) > 1:
                step = random.randint(1, size)
        await self._upsert(
            attached_lists, [row | {"dealt": dealt + 1, "start": start, "step": step}]
        )
        return (start + dealt * step) % size, dealt + 1

    async def put_back(self, chat_id: int, list_id: int, turn: int) -> None:
        """For a word that nobody saw, unless another has been dealt since."""
        latest = update(attached_lists).filter_by(chat_id=chat_id, list_id=list_id, dealt=turn)
        await self._execute(latest.values(dealt=turn - 1))

    async def erase(self, player_id: int) -> None:
        await self._execute(delete(attached_lists).filter_by(chat_id=player_id))

    async def move(self, old_id: int, new_id: int) -> None:
        gone = delete(attached_lists).filter_by(chat_id=old_id).returning(attached_lists)
        rows = await self._rows(gone)
        await self._upsert(attached_lists, [{**row, "chat_id": new_id} for row in rows])
        for row in rows:
            if row["is_current"]:
                await self.make_current(new_id, row["list_id"])
