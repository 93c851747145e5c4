"""The words that a chat has already been dealt."""

from collections.abc import Iterable, Sequence
from random import Random

from sqlalchemy import bindparam, delete, select, update

from game import Entry
from storage.db.repository import Repository
from storage.db.session import Session
from storage.schema import seen_words

_SAMPLE_SIZE = 30

_Pick = tuple[int, Entry]  # a chat's id, and a word for it

_IN_CHAT = seen_words.c.chat_id == bindparam("chat")
_SEEN = select(seen_words.c.word, seen_words.c.seen_at).where(_IN_CHAT)
_SEEN_AMONG = select(seen_words.c.chat_id, seen_words.c.word).where(
    seen_words.c.chat_id.in_(bindparam("chats", expanding=True)),
    seen_words.c.word.in_(bindparam("words", expanding=True)),
)
_FORGET = delete(seen_words).where(_IN_CHAT, seen_words.c.word == bindparam("forgotten"))


class SeenWords(Repository):
    def __init__(self, session: Session) -> None:
        super().__init__(session)
        session.add_buffer(self, seen_words)
        self._held: dict[tuple[int, str], float] = {}
        self._expected: list[int] = []
        self._drawn_ahead: dict[int, Entry] = {}
        self._drawn_from: Sequence[Entry] = ()

    async def write_held(self) -> None:
        held, self._held = self._held, {}
        rows = [{"chat_id": chat, "word": word, "seen_at": at} for (chat, word), at in held.items()]
        await self._upsert(seen_words, rows)

    def drop_cache(self) -> None:
        self._drawn_ahead.clear()

    def expect(self, chat_ids: Iterable[int]) -> None:
        """Make the next draw for these chats too, in case they ask for the same pool."""
        self._expected = list(chat_ids)

    async def draw(
        self, chat_id: int, pools: Sequence[Sequence[Entry]], random: Random, now: float
    ) -> Entry:
        """Draw a word that the chat has not seen, from the first pool that has one.

        When it has seen them all, it starts again.
        """
        pool = pools[0]
        if self._expected:
            picks = [(each, random.choice(pool)) for each in self._expected]
            self._drawn_ahead, self._drawn_from = dict(await self._unseen_among(picks)), pool
            self._expected = []
        entry = self._drawn_ahead.pop(chat_id, None)
        if entry is None or pool is not self._drawn_from:
            entry = random.choice(await self._some_unseen(chat_id, pools, random))
        self._held[chat_id, entry.word] = now
        return entry

    async def _unseen_among(self, picks: Sequence[_Pick]) -> list[_Pick]:
        among = {"chats": list(dict(picks)), "words": [entry.word for _, entry in picks]}
        rows = await self._session.execute_directly(_SEEN_AMONG, among)
        seen = {*map(tuple, rows), *self._held}
        return [(chat_id, entry) for chat_id, entry in picks if (chat_id, entry.word) not in seen]

    async def _some_unseen(
        self, chat_id: int, pools: Sequence[Sequence[Entry]], random: Random
    ) -> Sequence[Entry]:
        # A sample nearly always holds one, which saves reading all that the chat has seen.
        sample = random.sample(pools[0], min(len(pools[0]), _SAMPLE_SIZE))
        if found := await self._unseen_among([(chat_id, entry) for entry in sample]):
            return [entry for _, entry in found]
        seen_at = {row["word"]: row["seen_at"] for row in await self._rows(_SEEN, chat=chat_id)}
        for pool in pools:
            if unseen := [entry for entry in pool if entry.word not in seen_at]:
                return unseen
        forgotten = [{"chat": chat_id, "forgotten": e.word} for pool in pools for e in pool]
        await self._execute(_FORGET, forgotten)
        latest = max(pools[0], key=lambda entry: seen_at[entry.word])
        return [entry for entry in pools[0] if entry is not latest] or pools[0]

    async def erase(self, chat_id: int) -> None:
        await self._delete_rows(seen_words, chat_id=chat_id)

    async def move(self, old_id: int, new_id: int) -> None:
        """Move all words at once, or the next game could repeat one. The packs bound the work."""
        there = select(seen_words.c.word).filter_by(chat_id=new_id).correlate(None)
        others = update(seen_words).filter_by(chat_id=old_id).where(seen_words.c.word.not_in(there))
        await self._execute(others.values(chat_id=new_id))
        await self.erase(old_id)
