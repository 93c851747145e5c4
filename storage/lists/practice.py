"""The words that a player is learning, and when each is due again.

A course's card names a concept and no word, so that a later release can mend the word.
"""

from dataclasses import asdict, dataclass
from typing import Any

from sqlalchemy import func, select, tuple_

from storage.db.repository import Repository
from storage.lists.own_lists import ListWord
from storage.schema import practice_cards


@dataclass(kw_only=True, slots=True)
class PracticeCard:
    player_id: int
    language: str
    word: str = ""
    concept: str = ""
    clue: str = ""
    owner_id: int | None = None  # of its list, so that it goes when they are erased
    due_at: float
    memory: dict[str, Any]  # see `game.spacing`
    list_id: int | None = None
    number: int | None = None
    is_removed: bool = False  # its word has gone, or is spelt as another card's; it is not dealt
    is_known: bool = False  # whether a concept's word was recalled when last asked for

    @property
    def origin(self) -> ListWord | None:
        return ListWord(self.list_id, self.number or 0) if self.list_id else None


class Practice(Repository):
    async def get(
        self, player_id: int, language: str, word: str = "", concept: str = ""
    ) -> PracticeCard | None:
        key = {"player_id": player_id, "language": language, "word": word, "concept": concept}
        rows = await self._rows(select(practice_cards).filter_by(**key))
        return PracticeCard(**rows[0]) if rows else None

    async def concepts_met(self, player_id: int, language: str) -> dict[str, bool]:
        """Say of each concept that a player has met in a language whether they know it."""
        met = select(*practice_cards.c["concept", "is_known"])
        theirs = met.filter_by(player_id=player_id, language=language, word="", is_removed=False)
        return dict((await self._execute(theirs)).tuples().all())

    async def count_due(self, player_id: int, now: float) -> int:
        due = select(func.count()).select_from(practice_cards).where(practice_cards.c.due_at <= now)
        count: int = await self._scalar(due.filter_by(player_id=player_id, is_removed=False))
        return count

    async def soonest(self, player_id: int, limit: int) -> list[PracticeCard]:
        theirs = select(practice_cards).filter_by(player_id=player_id, is_removed=False)
        rows = await self._rows(
            theirs.order_by(*practice_cards.c["due_at", "word", "concept"]).limit(limit)
        )
        return [PracticeCard(**row) for row in rows]

    async def of_list(self, list_id: int, after: tuple[int, int], limit: int) -> list[PracticeCard]:
        """Page through a list's cards, by number and player."""
        order = practice_cards.c["number", "player_id"]
        later = select(practice_cards).filter_by(list_id=list_id).where(tuple_(*order) > after)
        return [
            PracticeCard(**row) for row in await self._rows(later.order_by(*order).limit(limit))
        ]

    async def put(self, card: PracticeCard) -> None:
        await self._upsert(practice_cards, [asdict(card)])

    async def remove(self, card: PracticeCard) -> None:
        key = {column.name: getattr(card, column.name) for column in practice_cards.primary_key}
        await self._delete_rows(practice_cards, **key)

    async def erase_some(self, player_id: int) -> bool:
        """True if there may be more."""
        theirs = (practice_cards.c.player_id == player_id) | (
            practice_cards.c.owner_id == player_id
        )
        return await self._delete_some(practice_cards, theirs)
