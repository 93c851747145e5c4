"""The lists that a chat can play, and how far it has come through each."""

from random import Random

from sqlalchemy import delete, select, update

from storage.db.repository import Repository
from storage.lists.own_lists import ListWord, OwnList, numbers_in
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

    async def draw(self, chat_id: int, own: OwnList, random: Random) -> tuple[int, bool]:
        """Return a word's number, and whether it ends a pass, in which each word comes once."""
        key = {"chat_id": chat_id, "list_id": own.id}
        rows = await self._rows(select(attached_lists).filter_by(**key))
        row = dict(rows[0]) if rows else key | {"is_current": False, "passed": "0", "latest": None}
        passed = int(str(row["passed"]), 16)
        if not (left := numbers_in(own.present & ~passed)):
            passed, every = 0, own.numbers
            left = [number for number in every if number != row["latest"]] or every
        passed |= 1 << (number := random.choice(left))
        await self._upsert(attached_lists, [row | {"passed": f"{passed:x}", "latest": number}])
        return number, not own.present & ~passed

    async def put_back(self, chat_id: int, word: ListWord) -> None:
        """Let a word that nobody saw be dealt again in this pass."""
        here = select(attached_lists).filter_by(chat_id=chat_id, list_id=word.list_id)
        for row in await self._rows(here):
            passed = int(row["passed"], 16) & ~(1 << word.number)
            await self._upsert(attached_lists, [{**row, "passed": f"{passed:x}"}])

    async def erase(self, player_id: int) -> None:
        await self._execute(delete(attached_lists).filter_by(chat_id=player_id))

    async def move(self, old_id: int, new_id: int) -> None:
        gone = delete(attached_lists).filter_by(chat_id=old_id).returning(attached_lists)
        rows = await self._rows(gone)
        await self._upsert(attached_lists, [{**row, "chat_id": new_id} for row in rows])
        for row in rows:
            if row["is_current"]:
                await self.make_current(new_id, row["list_id"])
