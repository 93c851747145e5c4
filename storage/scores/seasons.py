"""Each week's champions. When a week's table is dropped, its best rows stay as titles."""

from dataclasses import dataclass
from datetime import tzinfo

from sqlalchemy import bindparam, func, select

from game.periods import Period, is_over, is_week
from storage.db.repository import Repository
from storage.db.session import Session
from storage.schema import scores
from storage.scores.standings import Standing, Standings
from storage.scores.tallies import GLOBAL_SCOREBOARD

# A title's period is its week's with this before it, which sorts after every date.
_TITLE = "c"
_BOARDS_A_SLICE = 20
_MOST_SHARING = 100

_NEXT_PERIOD = select(func.min(scores.c.period)).where(scores.c.period > bindparam("after"))
_PERIOD_BEFORE = select(func.max(scores.c.period).label("period")).where(
    scores.c.board == bindparam("board"), scores.c.period < bindparam("before")
)


@dataclass(frozen=True, slots=True)
class Title:
    week: str
    holders: list[Standing]


class Seasons(Repository):
    def __init__(self, session: Session, standings: Standings) -> None:
        super().__init__(session)
        self._standings = standings

    async def titles(self, board: str, now: float, zone: tzinfo, limit: int) -> list[Title]:
        """Return the titles of the weeks that have ended, the latest first."""
        found: dict[str, Title] = {}
        # First the weeks whose tables are still there, and then the titles.
        for mark in ("", _TITLE):
            period = mark + Period.WEEK.key(now, zone)
            while len(found) < limit:
                (before,) = await self._recall(_PERIOD_BEFORE, board=board, before=period)
                period = before["period"]
                if not period or not period.startswith(mark):
                    break
                week = period.removeprefix(mark)
                if is_week(week) and (best := await self._best(board, period)):
                    found[week] = Title(week, best)
        return list(found.values())

    async def prune(self, now: float) -> bool:
        """Drop some of the periods that are over, and return whether there may be more."""
        period = ""
        # From each period to the next by the index; DISTINCT would read all of it.
        while (period := await self._scalar(_NEXT_PERIOD, after=period)) and period[0].isdigit():
            if is_over(period, now):
                which = scores.c.period == period
                if is_week(period) and (boards := await self._award_titles(period)):
                    which &= scores.c.board.in_(boards)
                await self._delete_some(scores, which)
                return True
        return False

    async def _award_titles(self, week: str) -> set[str]:
        """Award a week's titles on a few shared boards that still have it, and return those."""
        is_shared = scores.c.board.startswith("-") | (scores.c.board == GLOBAL_SCOREBOARD)
        some = select(scores.c.board).where(scores.c.period == week, is_shared)
        boards = set(await self._scalars(some.limit(_BOARDS_A_SLICE)))
        for board in boards:
            if not await self._best(board, _TITLE + week):
                key = {"board": board, "period": _TITLE + week}
                best = await self._best(board, week)
                rows = [key | {"player_id": each.player_id, **vars(each.tally)} for each in best]
                await self._upsert(scores, rows)
        return boards

    async def _best(self, board: str, period: str) -> list[Standing]:
        best = await self._standings.get(board, period, 2, ())
        if len(best) == 2 and best[1].rank == 1:
            best = await self._standings.get(board, period, _MOST_SHARING, ())
        return [each for each in best if each.rank == 1 and each.tally.points]
