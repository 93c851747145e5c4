"""A chat's own word list. It is kept in pages, so that dealing a word never reads all of it."""

from collections.abc import Sequence
from math import gcd
from random import Random

from sqlalchemy import delete, select, update

from game import Entry
from storage.repository import Repository
from storage.schema import dialogues, list_pages, word_lists

_ENTRIES_A_PAGE = 100


class OwnLists(Repository):
    async def size(self, chat_id: int) -> int:
        return await self._scalar(select(word_lists.c.size).filter_by(chat_id=chat_id)) or 0

    async def draw(self, chat_id: int, random: Random) -> Entry | None:
        """Each word once, in a scattered order, and then all again in another."""
        rows = await self._rows(select(word_lists).filter_by(chat_id=chat_id))
        if not rows:
            return None
        size, dealt, start, step = (rows[0][name] for name in ("size", "dealt", "start", "step"))
        if dealt == size:
            latest = start + (size - 1) * step
            dealt, start = 0, (latest + random.randint(1, max(1, size - 1))) % size
        elif dealt == 0:
            start = random.randrange(size)
        if dealt == 0:
            # Steps of a length that shares no factor with the size visit every entry once.
            step = random.randint(1, size)
            while gcd(step, size) > 1:
                step = random.randint(1, size)
        progress = {"chat_id": chat_id, "size": size, "dealt": dealt + 1}
        await self._upsert(word_lists, [progress | {"start": start, "step": step}])
        page, place = divmod((start + dealt * step) % size, _ENTRIES_A_PAGE)
        held = select(list_pages.c.entries).filter_by(chat_id=chat_id, is_draft=False, page=page)
        return Entry(*(await self._scalar(held))[place])

    async def save_draft(self, player_id: int, entries: Sequence[Entry]) -> None:
        """A list that a player has sent, and that no chat has yet."""
        await self._drop_pages(player_id, is_draft=True)
        pairs = [[entry.word, entry.clue] for entry in entries]
        pages = (pairs[at : at + _ENTRIES_A_PAGE] for at in range(0, len(pairs), _ENTRIES_A_PAGE))
        draft = {"chat_id": player_id, "is_draft": True}
        await self._upsert(
            list_pages, [draft | {"page": n, "entries": p} for n, p in enumerate(pages)]
        )

    async def adopt_draft(self, player_id: int, chat_id: int, size: int) -> None:
        await self.remove(chat_id)
        draft = update(list_pages).filter_by(chat_id=player_id, is_draft=True)
        await self._execute(draft.values(chat_id=chat_id, is_draft=False))
        await self._upsert(word_lists, [{"chat_id": chat_id, "size": size}])

    async def remove(self, chat_id: int) -> None:
        await self._drop_pages(chat_id, is_draft=False)
        await self._execute(delete(word_lists).filter_by(chat_id=chat_id))

    async def erase(self, player_id: int) -> None:
        await self._drop_pages(player_id, is_draft=True)
        await self.remove(player_id)

    async def move(self, old_id: int, new_id: int) -> None:
        if await self.size(old_id):
            await self.remove(new_id)
            for table in (word_lists, list_pages):
                await self._execute(update(table).filter_by(chat_id=old_id).values(chat_id=new_id))

    async def prune_drafts(self) -> bool:
        """Those whose question has closed."""
        still_asked = select(dialogues.c.player_id).where(dialogues.c.is_open)
        abandoned = list_pages.c.is_draft & list_pages.c.chat_id.not_in(still_asked)
        return await self._delete_some(list_pages, abandoned)

    async def _drop_pages(self, chat_id: int, *, is_draft: bool) -> None:
        await self._execute(delete(list_pages).filter_by(chat_id=chat_id, is_draft=is_draft))
