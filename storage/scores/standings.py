"""A scoreboard in order. It is read by its index, so its size hardly matters."""

from collections.abc import Collection
from dataclasses import dataclass

from sqlalchemy import RowMapping, bindparam, func, select, true, union_all

from game.scoring import Tally, shared_ranks
from storage.db.repository import Repository
from storage.schema import players, scores
from storage.scores.tallies import tally_in

#: A rank is found by counting those ahead, so past this one it is only "this, or lower".
LOWEST_RANK = 10_000


@dataclass(frozen=True, slots=True)
class Standing:
    rank: int
    player_id: int
    name: str
    tag: str
    tally: Tally


_ON_BOARD = (
    scores.c.board == bindparam("board"),
    scores.c.period == bindparam("period"),
    scores.c.listed == true(),
)
_NAMED = (
    select(scores, players.c.name, players.c.tag)
    .join(players, players.c.id == scores.c.player_id)
    .where(*_ON_BOARD)
)
_TOP = _NAMED.order_by(
    scores.c.points.desc(), scores.c.wins.desc(), scores.c.losses, scores.c.player_id
).limit(bindparam("top"))
_SOME = _NAMED.where(scores.c.player_id.in_(bindparam("players", expanding=True)))

_LEVEL = [column == bindparam(column.name) for column in scores.c["points", "wins", "losses"]]
_BETTER = [
    scores.c.points > bindparam("points"),
    scores.c.wins > bindparam("wins"),
    scores.c.losses < bindparam("losses"),
]
# One range of the index for each way of being ahead: better in this, and level in all before.
_AHEAD = union_all(
    *(select(1).where(*_ON_BOARD, *_LEVEL[:n], better) for n, better in enumerate(_BETTER))
)
_COUNT_AHEAD = select(func.count().label("count")).select_from(
    _AHEAD.limit(LOWEST_RANK - 1).subquery()
)


class Standings(Repository):
    async def get(self, board: str, period: str, top: int, also: Collection[int]) -> list[Standing]:
        """Return the `top` players, and those in `also` wherever they are. Equals share a rank."""
        best = await self._recall(_TOP, board=board, period=period, top=top)
        ranks = shared_ranks([(row["points"], row["wins"], row["losses"]) for row in best])
        found = list(map(_standing, ranks, best))
        others = list(set(also) - {standing.player_id for standing in found})
        if others and len(best) == top:
            for row in await self._recall(_SOME, board=board, period=period, players=others):
                (ahead,) = await self._recall(_COUNT_AHEAD, **row)
                found.append(_standing(1 + ahead["count"], row))
        return sorted(found, key=lambda standing: standing.rank)


def _standing(rank: int, row: RowMapping) -> Standing:
    return Standing(rank, row["player_id"], row["name"], row["tag"], tally_in(row))
