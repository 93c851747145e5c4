"""Running totals per scoreboard, so that showing one never reads the history."""

from collections.abc import Iterable, Mapping
from dataclasses import fields
from datetime import UTC, tzinfo

from sqlalchemy import RowMapping, bindparam, delete, exists, select, update

from game import Award
from game.periods import Period
from game.scoring import Tally
from storage.db.repository import Repository
from storage.db.session import Session
from storage.games.records import GameRecord
from storage.schema import bans, players, scores

GLOBAL_SCOREBOARD = "global"
TERMINAL_SCOREBOARD = "terminal"
NO_PERIOD = "member"

# While a board is reset, it has a row in this period for `_NOBODY`, and one for each player who
# has scored since, whose rows the reset then spares. They are read along with the tallies.
_RESET = "reset"
_NOBODY = 0

_ScoreKey = tuple[str, str, int]


def chat_scoreboard(chat_id: int) -> str:
    return str(chat_id)


def tally_in(row: RowMapping) -> Tally:
    tally = Tally(**{field.name: row[field.name] for field in fields(Tally)})
    by_misses = tally.wins_by_misses
    if not (isinstance(by_misses, list) and all(isinstance(wins, int) for wins in by_misses)):
        tally.wins_by_misses = []  # damaged, which must not keep its player from ever scoring
    return tally


_IS_A_SCORE = scores.c.period != NO_PERIOD
_SOME_TALLIES = select(scores).where(
    scores.c.board.in_(bindparam("boards", expanding=True)),
    scores.c.period.in_(bindparam("periods", expanding=True)),
    scores.c.player_id.in_(bindparam("players", expanding=True)),
)
_IS_LISTED = select(players.c.listed).where(players.c.id == bindparam("player"))
_LISTED_AMONG = select(players.c.id).where(
    players.c.listed,
    players.c.id.in_(bindparam("players", expanding=True)),
    ~exists().where(bans.c.id == players.c.id),
)


class Scores(Repository):
    def __init__(self, session: Session) -> None:
        super().__init__(session)
        session.add_buffer(self, scores, players)
        self._pending: list[tuple[_ScoreKey, Award, int]] = []
        self._names: dict[int, str] = {}
        self._tags: dict[int, str] = {}

    def add(
        self,
        board: str,
        awards: Iterable[Award],
        names: Mapping[int, str],
        *,
        misses: int,
        now: float,
        zone: tzinfo = UTC,
        tags: Mapping[str, str] = {},
    ) -> None:
        periods = [period.key(now, zone) for period in Period]
        for award in awards:
            self._pending += (((board, period, award.player), award, misses) for period in periods)
            if award.player in names:
                self._names[award.player] = names[award.player]
            if str(award.player) in tags:
                self._tags[award.player] = tags[str(award.player)]

    def add_game(
        self, board: str, record: GameRecord, awards: Iterable[Award], now: float, zone: tzinfo
    ) -> None:
        misses, tags = record.game.misses, record.details.tags
        self.add(board, awards, record.names, misses=misses, now=now, zone=zone, tags=tags)

    async def write_held(self) -> None:
        pending, self._pending = self._pending, []
        names, self._names = self._names, {}
        tags, self._tags = self._tags, {}
        if not pending:
            return
        tallies = await self._tallies({key for key, _, _ in pending})
        for key, award, misses in pending:
            tallies[key].add(award, misses)
        await self._store(tallies)
        named = [{"id": id_, "name": name} for id_, name in names.items() if id_ not in tags]
        await self._upsert(players, named)
        tagged = [{"id": id_, "name": names[id_], "tag": tag} for id_, tag in tags.items()]
        await self._upsert(players, tagged)

    async def tally(self, board: str, player_id: int, period: str = Period.ALL) -> Tally:
        """Read a tally without writing what is held, since every solo game's ending asks."""
        key = {"boards": [board], "periods": [period], "players": [player_id]}
        row = (await self._session.execute_directly(_SOME_TALLIES, key)).mappings().first()
        tally = tally_in(row) if row else Tally()
        for pending, award, misses in self._pending:
            if pending == (board, period, player_id):
                tally.add(award, misses)
        return tally

    async def set_listed(self, player_id: int, name: str, listed: bool) -> None:
        """Set whether the global board shows this player."""
        await self._upsert(players, [{"id": player_id, "name": name, "listed": listed}])
        theirs = update(scores).filter_by(board=GLOBAL_SCOREBOARD, player_id=player_id)
        await self._execute(theirs.values(listed=listed))

    async def is_listed(self, player_id: int) -> bool:
        return any(row["listed"] for row in await self._recall(_IS_LISTED, player=player_id))

    async def enrol(self, board: str, player_id: int) -> None:
        """Count someone among a board's players, without putting them in any of its tables."""
        await self._store(await self._tallies({(board, NO_PERIOD, player_id)}))

    async def remove_player(self, board: str, player_id: int) -> bool:
        """Remove a player's scores from a board, and return whether there were any."""
        theirs = delete(scores).filter_by(board=board, player_id=player_id)
        return bool((await self._execute(theirs.where(_IS_A_SCORE))).rowcount)

    async def begin_reset(self, board: str) -> None:
        """Start a reset. What is scored from now on counts from zero, and outlasts `reset_some`."""
        await self._delete_rows(scores, board=board, period=_RESET)
        await self._store({(board, _RESET, _NOBODY): Tally()})

    async def is_being_reset(self, board: str) -> bool:
        key = {"boards": [board], "periods": [_RESET], "players": [_NOBODY]}
        return bool(await self._recall(_SOME_TALLIES, **key))

    async def reset_some(self, board: str) -> bool:
        """Delete some of the scores being reset, and return whether there may be more."""
        if not await self.is_being_reset(board):
            return False
        spared = select(scores.c.player_id).filter_by(board=board, period=_RESET).correlate(None)
        old = (scores.c.board == board) & scores.c.player_id.not_in(spared) & _IS_A_SCORE
        if await self._delete_some(scores, old):
            return True
        await self._delete_rows(scores, board=board, period=_RESET)
        return False

    async def move(self, old: str, new: str) -> None:
        """Add one board's totals to another's, and drop the first. That ends a reset of it."""
        rows = await self._take_rows(scores, board=old)
        if spared := {row["player_id"] for row in rows if row["period"] == _RESET}:
            kept = (r for r in rows if r["player_id"] in spared or r["period"] == NO_PERIOD)
            rows = [row for row in kept if row["period"] != _RESET]
        if rows:
            moving = {(new, row["period"], row["player_id"]): tally_in(row) for row in rows}
            later = await self._tallies(set(moving))
            await self._store({key: moving[key].followed_by(later[key]) for key in moving})

    async def erase_some(self, player_id: int) -> bool:
        """Erase some of a player's scores, and return whether there may be more."""
        if await self._delete_some(scores, scores.c.player_id == player_id):
            return True
        await self._delete_rows(players, id=player_id)
        return False

    async def _tallies(self, keys: set[_ScoreKey]) -> dict[_ScoreKey, Tally]:
        """Read tallies to add to. A player whom a reset has yet to reach is reset first."""
        boards, periods, ids = (list(set(part)) for part in zip(*keys, strict=True))
        rows = await self._rows(
            _SOME_TALLIES, boards=boards, periods=[*periods, _RESET], players=[*ids, _NOBODY]
        )
        stored = {(row["board"], row["period"], row["player_id"]): row for row in rows}
        for board, player_id in {(b, p) for b, _, p in keys if (b, _RESET, _NOBODY) in stored}:
            if (board, _RESET, player_id) not in stored:
                await self.remove_player(board, player_id)
                await self._store({(board, _RESET, player_id): Tally()})
                stored = {k: row for k, row in stored.items() if (k[0], k[2]) != (board, player_id)}
        return {key: tally_in(stored[key]) if key in stored else Tally() for key in keys}

    async def _store(self, tallies: Mapping[_ScoreKey, Tally]) -> None:
        worldwide = {player for board, _, player in tallies if board == GLOBAL_SCOREBOARD}
        joined = await self._rows(_LISTED_AMONG, players=list(worldwide)) if worldwide else []
        listed = {row["id"] for row in joined}
        rows = [
            {"board": board, "period": period, "player_id": player_id, **vars(tally)}
            | {"listed": board != GLOBAL_SCOREBOARD or player_id in listed}
            for (board, period, player_id), tally in tallies.items()
        ]
        await self._upsert(scores, rows)
