"""The words that a player has yet to master, and when each is due again."""

from dataclasses import asdict, dataclass
from typing import Any

from sqlalchemy import delete, select, tuple_

from storage.db.repository import Repository
from storage.lists.own_lists import ListWord
from storage.schema import practice_cards


@dataclass(kw_only=True, slots=True)
class PracticeCard:
    player_id: int
    language: str
    word: str
    clue: str
    owner_id: int | None  # of its list, so that it goes when they are erased
    due_at: float
    memory: dict[str, Any]  # see `game.spacing`
    list_id: int | None = None
    number: int | None = None
    is_removed: bool = False  # from that list, or spelt as another card is; it is not dealt

    @property
    def origin(self) -> ListWord | None:
        return ListWord(self.list_id, self.number or 0) if self.list_id else None


class Practice(Repository):
    async def get(self, player_id: int, language: str, word: str) -> PracticeCard | None:
        key = {"player_id": player_id, "language": language, "word": word}
        rows = await self._rows(select(practice_cards).filter_by(**key))
        return PracticeCard(**rows[0]) if rows else None

    async def soonest(self, player_id: int, limit: int) -> list[PracticeCard]:
        theirs = select(practice_cards).filter_by(player_id=player_id, is_removed=False)
        rows = await self._rows(theirs.order_by(*practice_cards.c["due_at", "word"]).limit(limit))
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
        key = {"player_id": card.player_id, "language": card.language, "word": card.word}
        await self._execute(delete(practice_cards).filter_by(**key))

    async def erase_some(self, player_id: int) -> bool:
        """True if there may be more."""
        theirs = (practice_cards.c.player_id == player_id) | (
            practice_cards.c.owner_id == player_id
        )
        return await self._delete_some(practice_cards, theirs)
