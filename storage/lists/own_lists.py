"""Players' word lists. They are kept in pages, so that dealing a word never reads a whole one.

A word's number is its place in those pages, and is its identity. A removed word keeps its place,
and so its results, in case it comes back.
"""

import logging
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import asdict, dataclass
from typing import Any, NamedTuple

from sqlalchemy import ColumnElement, exists, select

from game import Entry
from game.mending import Change
from storage.db.repository import UNREADABLE, Repository
from storage.db.session import Damage
from storage.place import Place
from storage.schema import attached_lists, list_undos, list_words, lists

ENTRIES_A_PAGE = 100

logger = logging.getLogger(__name__)


class ListWord(NamedTuple):
    list_id: int
    number: int


@dataclass(kw_only=True, slots=True)
class OwnList:
    id: int
    player_id: int | None  # None for a group's list from before lists had owners
    name: str
    language: str  # of its alphabet; empty for the chat's
    size: int = 0
    token: str  # its link
    is_shared: bool = True  # whether the link works
    removed: int = 0  # a bit for each number
    revision: int = 0  # how often it has been changed

    @property
    def next_number(self) -> int:
        return self.size + self.removed.bit_count()

    @property
    def present(self) -> int:
        """Give a bit for each word that it has."""
        return ((1 << self.next_number) - 1) & ~self.removed

    @property
    def numbers(self) -> list[int]:
        return numbers_in(self.present)

    def has(self, number: int) -> bool:
        return number >= 0 and bool(self.present >> number & 1)


def numbers_in(bits: int) -> list[int]:
    return [number for number, bit in enumerate(reversed(f"{bits:b}")) if bit == "1"]


def as_bits(numbers: Iterable[int]) -> int:
    return sum(1 << number for number in set(numbers))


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
        await self._upsert(lists, [asdict(own) | {"removed": f"{own.removed:x}"}])

    async def create(self, own: OwnList, entries: Sequence[Entry]) -> None:
        own.size = len(entries)
        await self.save(own)
        await self._write_pages(own, dict(enumerate(entries)))

    async def words(self, own: OwnList, numbers: Sequence[int] | None = None) -> dict[int, Entry]:
        """Return the words that it has or, if numbers are given, those even if removed."""
        wanted = own.numbers if numbers is None else numbers
        stored = await self._on_pages_of(own, wanted)
        return {n: stored[n] for n in wanted if n in stored and (numbers or stored[n].word)}

    async def word(self, origin: ListWord | None) -> Entry | None:
        own = await self.get(origin.list_id) if origin else None
        return await self.word_in(own, origin.number) if own and origin else None

    async def word_in(self, own: OwnList, number: int) -> Entry | None:
        found = (await self.words(own, [number])).get(number)
        return found if found and found.word else None

    async def change(self, own: OwnList, change: Change) -> None:
        """Apply a change, and keep the one that undoes it."""
        stored = await self._on_pages_of(own, [*change.words, *change.removed])
        present = set(own.numbers)
        undo = {
            "words": [
                [n, stored[n].word, stored[n].clue]
                for n in (*change.words, *change.removed)
                if n in present and stored[n].word
            ],
            "removed": [n for n in change.words if n not in present],
            "language": change.language and own.language,
        }
        await self._upsert(list_undos, [{"list_id": own.id, "change": undo}])
        await self._write_pages(own, stored | change.words)
        slots = max([own.next_number, *(n + 1 for n in change.words)])
        self._keep_only(
            own, slots, (own.present | as_bits(change.words)) & ~as_bits(change.removed)
        )
        own.language, own.revision = change.language or own.language, own.revision + 1
        await self.save(own)

    async def undo_of(self, own: OwnList) -> Change:
        stored = await self._scalar(select(list_undos.c.change).filter_by(list_id=own.id))
        try:
            words = {number: Entry(word, clue) for number, word, clue in stored["words"]}
            return Change(words, stored["removed"], stored["language"])
        except UNREADABLE:
            return Change()

    async def discard(self, list_id: int) -> None:
        """Delete a list and its words. Its results go with `ListResults.erase_some_of_list`."""
        for table in (list_words, list_undos, attached_lists):
            await self._delete_rows(table, list_id=list_id)
        await self._delete_rows(lists, id=list_id)

    async def discard_if_unused(self, list_id: int) -> None:
        is_attached = exists().where(attached_lists.c.list_id == list_id)
        if await self._which((lists.c.id == list_id) & lists.c.player_id.is_(None) & ~is_attached):
            await self.discard(list_id)

    @staticmethod
    def _keep_only(own: OwnList, slots: int, present: int) -> None:
        own.size, own.removed = present.bit_count(), ((1 << slots) - 1) & ~present

    async def _on_pages_of(self, own: OwnList, numbers: Iterable[int]) -> dict[int, Entry]:
        """Read whole pages. A damaged word is left blank and removed, and the owner is told."""
        pages = {number // ENTRIES_A_PAGE for number in numbers}
        rows = select(*list_words.c["page", "entries"]).filter_by(list_id=own.id)
        stored = dict(
            (await self._execute(rows.where(list_words.c.page.in_(pages)))).tuples().all()
        )
        found, slots = {}, own.next_number
        for page in pages:
            first, pairs = page * ENTRIES_A_PAGE, stored.get(page)
            for at in range(min(ENTRIES_A_PAGE, slots - first)):
                found[first + at] = _entry_at(pairs, at)
        if lost := as_bits(n for n, entry in found.items() if not entry.word) & own.present:
            logger.error("Dropped words of list %s: they cannot be read.", own.id)
            self._keep_only(own, slots, own.present & ~lost)
            await self.save(own)
            if own.player_id:
                self._session.damage.add(
                    Damage("list_words", Place(own.player_id).key, str(own.id))
                )
        return found

    async def _write_pages(self, own: OwnList, words: Mapping[int, Entry]) -> None:
        pages: dict[int, list[list[str]]] = {}
        for number, entry in sorted(words.items()):
            pages.setdefault(number // ENTRIES_A_PAGE, []).append([entry.word, entry.clue])
        rows = [{"list_id": own.id, "page": n, "entries": page} for n, page in pages.items()]
        await self._upsert(list_words, rows)

    async def _which(self, condition: ColumnElement[bool]) -> list[OwnList]:
        rows = await self._rows(select(lists).where(condition))
        found = (OwnList(**{**row, "removed": int(row["removed"], 16)}) for row in rows)
        return sorted(found, key=lambda own: (own.name.casefold(), own.id))


def _entry_at(pairs: Any, at: int) -> Entry:
    try:
        word, clue = pairs[at]
    except UNREADABLE:
        return Entry("")
    return Entry(word, clue) if isinstance(word, str) and isinstance(clue, str) else Entry("")
