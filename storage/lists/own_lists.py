"""Players' word lists. They are kept in pages, so that dealing a word never reads a whole one."""

from collections.abc import Sequence
from dataclasses import asdict, dataclass

from sqlalchemy import ColumnElement, delete, exists, select, update

from game import Entry
from storage.db.repository import Repository
from storage.schema import attached_lists, list_words, lists

ENTRIES_A_PAGE = 100


@dataclass(kw_only=True, slots=True)
class OwnList:
    id: int
    player_id: int | None  # None for a group's list from before lists had owners
    name: str
    language: str  # of its alphabet; empty for the chat's
    size: int = 0
    token: str  # its link
    is_shared: bool = True  # whether the link works


class OwnLists(Repository):
    async def get(self, list_id: int | None) -> OwnList | None:
        return next(iter(await self._which(lists.c.id == list_id)), None) if list_id else None

    async def by_token(self, token: str) -> OwnList | None:
        return next(iter(await self._which(lists.c.token == token)), None)

    async def of_player(self, player_id: int) -> list[OwnList]:
        return await self._which(lists.c.player_id == player_id)

    async def attached_to(self, chat_id: int, *, only_current: bool = False) -> list[OwnList]:
        here = select(attached_lists.c.list_id).filter_by(chat_id=chat_id)
        return await self._which(
            lists.c.id.in_(here.filter_by(is_current=True) if only_current else here)
        )

    async def current(self, chat_id: int) -> OwnList | None:
        return next(iter(await self.attached_to(chat_id, only_current=True)), None)

    async def save(self, own: OwnList) -> None:
        await self._upsert(lists, [asdict(own)])

    async def fill(self, own: OwnList, entries: Sequence[Entry]) -> None:
        """Store it with these words and no others. Every chat starts it afresh."""
        own.size = len(entries)
        await self.save(own)
        await self._execute(delete(list_words).filter_by(list_id=own.id))
        pairs = [[entry.word, entry.clue] for entry in entries]
        pages = (pairs[at : at + ENTRIES_A_PAGE] for at in range(0, len(pairs), ENTRIES_A_PAGE))
        rows = [{"list_id": own.id, "page": n, "entries": page} for n, page in enumerate(pages)]
        await self._upsert(list_words, rows)
        await self._execute(update(attached_lists).filter_by(list_id=own.id).values(dealt=0))

    async def entries(self, own: OwnList, start: int = 0, count: int | None = None) -> list[Entry]:
        end, first_page = start + (count or own.size), start // ENTRIES_A_PAGE
        wanted = list_words.c.page.between(first_page, (end - 1) // ENTRIES_A_PAGE)
        pages = select(list_words.c.entries).filter_by(list_id=own.id).where(wanted)
        stored = (await self._execute(pages.order_by(list_words.c.page))).scalars()
        pairs = [pair for page in stored for pair in page][start % ENTRIES_A_PAGE :]
        return [Entry(*pair) for pair in pairs[: end - start]]

    async def discard(self, list_id: int) -> None:
        """Its words go at once. Its results go with `ListResults.erase_some_of_list`."""
        for table in (list_words, attached_lists):
            await self._execute(delete(table).filter_by(list_id=list_id))
        await self._execute(delete(lists).filter_by(id=list_id))

    async def discard_if_unused(self, list_id: int) -> None:
        is_attached = exists().where(attached_lists.c.list_id == list_id)
        if await self._which((lists.c.id == list_id) & lists.c.player_id.is_(None) & ~is_attached):
            await self.discard(list_id)

    async def _which(self, condition: ColumnElement[bool]) -> list[OwnList]:
        rows = await self._rows(select(lists).where(condition))
        return sorted(
            (OwnList(**row) for row in rows), key=lambda own: (own.name.casefold(), own.id)
        )
