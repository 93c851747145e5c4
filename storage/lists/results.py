"""How each player did on each word of a list, for its owner."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass
from typing import NamedTuple

from sqlalchemy import ColumnElement, and_, bindparam, case, delete, func, select, update

from storage.db.repository import Repository
from storage.lists.own_lists import OwnList, numbers_in
from storage.schema import list_players, list_results

MOST_PLAYERS = 500

_COUNTS = ("tries", "failed", "hints")


@dataclass(frozen=True, slots=True)
class WordRecord:
    player_id: int
    number: int
    tries: int
    failed: int
    hints: int


class WordTally(NamedTuple):
    number: int
    failed: int
    hinted: int
    played: int


def hardest_first(tallies: Iterable[WordTally]) -> list[WordTally]:
    return sorted(tallies, key=lambda t: (-t.failed, -t.hinted, t.played, t.number))


def _of_pupils(own: OwnList) -> ColumnElement[bool]:
    """Select the results for the words that a list has, other than its owner's."""
    gone = numbers_in(own.removed)  # written out, since there may be more than SQLite can bind
    return and_(
        list_results.c.list_id == own.id,
        list_results.c.player_id != (own.player_id or 0),
        list_results.c.number.not_in(bindparam("gone", gone, expanding=True, literal_execute=True)),
    )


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
                await self._upsert(list_results, [key | counts | {"number": each.number}], *_COUNTS)
        return {each.player_id for each in played} - known

    async def players(self, list_id: int) -> dict[int, tuple[str, str]]:
        rows = await self._execute(select(list_players).filter_by(list_id=list_id))
        return {row.player_id: (row.name, row.tag) for row in rows}

    async def records(self, own: OwnList, limit: int) -> list[WordRecord]:
        rows = select(*list_results.c["player_id", "number", *_COUNTS]).where(_of_pupils(own))
        ordered = rows.order_by(*list_results.c["player_id", "number"]).limit(limit)
        return [WordRecord(*row) for row in await self._execute(ordered)]

    async def hardest(self, own: OwnList) -> list[WordTally]:
        """Count pupils, however often each has tried, and put the most failed words first."""
        failed, hinted = (func.count(case((list_results.c[n] > 0, 1))) for n in ("failed", "hints"))
        rows = select(list_results.c.number, failed, hinted, func.count()).where(_of_pupils(own))
        tallies = [WordTally(*row) for row in await self._execute(rows.group_by("number"))]
        return hardest_first(tallies)

    async def who_has_finished(self, own: OwnList, among: Sequence[int] = ()) -> dict[int, bool]:
        """Say of each pupil whether they have played every word, or had before more were added."""
        counts = select(list_results.c.player_id, func.count()).where(_of_pupils(own))
        counts = counts.where(list_results.c.player_id.in_(among)) if among else counts
        played = await self._execute(counts.group_by("player_id"))
        earlier = select(list_players.c.player_id).filter_by(list_id=own.id, has_finished=True)
        finished = {player_id: count >= own.size for player_id, count in played}
        return finished | dict.fromkeys(await self._scalars(earlier), True)

    async def keep_finishers(self, own: OwnList, among: Sequence[int] = ()) -> None:
        finished = await self.who_has_finished(own, among)
        done = list_players.c.player_id.in_([each for each in finished if finished[each]])
        unmarked = update(list_players).filter_by(list_id=own.id, has_finished=False)
        await self._execute(unmarked.where(done).values(has_finished=True))

    async def numbers_played(self, list_id: int, player_id: int) -> set[int]:
        theirs = select(list_results.c.number).filter_by(list_id=list_id, player_id=player_id)
        return set(await self._scalars(theirs))

    async def erase_some_of_list(self, list_id: int) -> bool:
        """True if there may be more."""
        await self._execute(delete(list_players).filter_by(list_id=list_id))
        return await self._delete_some(list_results, list_results.c.list_id == list_id)

    async def erase_some(self, player_id: int) -> bool:
        """True if there may be more."""
        await self._execute(delete(list_players).filter_by(player_id=player_id))
        return await self._delete_some(list_results, list_results.c.player_id == player_id)
