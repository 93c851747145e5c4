"""How each player did on each word of a list, for its owner."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass

from sqlalchemy import delete, select

from storage.db.repository import Repository
from storage.schema import list_players, list_results

MOST_PLAYERS = 500

_COUNTS = ("tries", "failed", "hints")


@dataclass(frozen=True, slots=True)
class WordRecord:
    player_id: int
    word: str
    tries: int
    failed: int
    hints: int


class ListResults(Repository):
    async def add(
        self, list_id: int, played: Sequence[WordRecord], names: Mapping[int, tuple[str, str]]
    ) -> set[int]:
        """`names` has each player's name and tag. Returns those whom the limit has left out."""
        these = select(list_players.c.player_id).filter_by(list_id=list_id)
        known = set((await self._execute(these)).scalars())
        for each in played:
            if each.player_id in known or len(known) < MOST_PLAYERS:
                known.add(each.player_id)
                key, (name, tag) = (
                    {"list_id": list_id, "player_id": each.player_id},
                    names[each.player_id],
                )
                await self._upsert(list_players, [key | {"name": name, "tag": tag}])
                counts = {name: getattr(each, name) for name in _COUNTS}
                await self._upsert(list_results, [key | counts | {"word": each.word}], *_COUNTS)
        return {each.player_id for each in played} - known

    async def players(self, list_id: int) -> dict[int, tuple[str, str]]:
        rows = await self._execute(select(list_players).filter_by(list_id=list_id))
        return {row.player_id: (row.name, row.tag) for row in rows}

    async def records(self, list_id: int, limit: int) -> list[WordRecord]:
        rows = select(*list_results.c["player_id", "word", *_COUNTS]).filter_by(list_id=list_id)
        ordered = rows.order_by(*list_results.c["player_id", "word"]).limit(limit)
        return [WordRecord(*row) for row in await self._execute(ordered)]

    async def words_of(self, list_id: int, player_id: int) -> set[str]:
        theirs = select(list_results.c.word).filter_by(list_id=list_id, player_id=player_id)
        return set((await self._execute(theirs)).scalars())

    async def erase_some_of_list(self, list_id: int) -> bool:
        """True if there may be more."""
        await self._execute(delete(list_players).filter_by(list_id=list_id))
        return await self._delete_some(list_results, list_results.c.list_id == list_id)

    async def erase_some(self, player_id: int) -> bool:
        """True if there may be more."""
        await self._execute(delete(list_players).filter_by(player_id=player_id))
        return await self._delete_some(list_results, list_results.c.player_id == player_id)
