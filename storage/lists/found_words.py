"""The words that a player has found in solo games."""

from collections.abc import Collection

from sqlalchemy import bindparam, select

from storage.db.repository import Repository
from storage.db.session import Session
from storage.schema import found_words

_AMONG = select(found_words.c.word).where(
    found_words.c.player_id == bindparam("player"),
    found_words.c.language == bindparam("spoken"),
    found_words.c.word.in_(bindparam("words", expanding=True)),
)


class FoundWords(Repository):
    def __init__(self, session: Session) -> None:
        super().__init__(session)
        session.add_buffer(self, found_words)
        self._held: set[tuple[int, str, str]] = set()

    async def write_held(self) -> None:
        held, self._held = self._held, set()
        rows = [dict(zip(found_words.c.keys(), row, strict=True)) for row in held]
        await self._upsert(found_words, rows)

    def add(self, player_id: int, language: str, word: str) -> None:
        self._held.add((player_id, language, word))

    async def among(self, player_id: int, language: str, words: Collection[str]) -> set[str]:
        rows = await self._rows(_AMONG, player=player_id, spoken=language, words=list(words))
        return {row["word"] for row in rows}

    async def erase_some(self, player_id: int) -> bool:
        """True if there may be more."""
        return await self._delete_some(found_words, found_words.c.player_id == player_id)
