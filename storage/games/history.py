"""Finished games."""

import logging
from collections.abc import Sequence
from typing import Any

from sqlalchemy import Select, bindparam, insert, select, update

from game import Award, Outcome
from storage.db.repository import ROWS_A_SLICE, UNREADABLE, Repository
from storage.db.session import Session
from storage.games.records import ERASED_PLAYER, GameRecord, record_in, shared_columns
from storage.place import Place
from storage.schema import finished_games, participants

logger = logging.getLogger(__name__)

_WRITES = (
    insert(finished_games),
    insert(participants),
    update(finished_games).filter_by(id=bindparam("game")),
)


class History(Repository):
    def __init__(self, session: Session) -> None:
        super().__init__(session)
        session.add_buffer(self, finished_games, participants)
        self.added: list[GameRecord] = []
        self._games: list[dict[str, Any]] = []
        self._participants: list[dict[str, Any]] = []
        self._messages: list[dict[str, Any]] = []

    def add(self, record: GameRecord, awards: Sequence[Award], now: float) -> None:
        self.added.append(record)
        details = vars(record.details).copy()
        # These serve only a running game, and /forgetme would not find them here.
        details.update(tags={}, active_at={}, opener=None, unscored=[])
        details.update(list_name="", list_owner=None, definition="")
        ending = {"outcome": record.outcome, "finished_at": now, "details": details}
        self._games.append(shared_columns(record) | ending)
        # Those who earned nothing get a row too, so that every game of a player can be found.
        earned = {player: Award(player=player, points=0, won=None) for player in record.names}
        earned.update((award.player, award) for award in awards)
        self._participants += (
            {"game_id": record.id, "player_id": a.player, "points": a.points, "won": a.won}
            for a in earned.values()
            if a.player != ERASED_PLAYER
        )

    def note_message(self, game_id: int, message_id: int) -> None:
        self._messages.append({"game": game_id, "message_id": message_id})

    async def write_held(self) -> None:
        held = (self._games, self._participants, self._messages)
        for statement, rows in zip(_WRITES, held, strict=True):
            if rows:
                await self._session.execute_directly(statement, rows)
                rows.clear()

    async def shown_in(self, place: Place, message_id: int) -> int | None:
        """Find the id of the game whose result this message is, among the place's latest."""
        ids, messages = finished_games.c.id, finished_games.c.message_id
        latest = select(ids, messages).filter_by(place=place.key).order_by(ids.desc())
        rows = await self._execute(latest.limit(ROWS_A_SLICE))
        return next((row.id for row in rows if row.message_id == message_id), None)

    async def get(self, game_id: int) -> GameRecord | None:
        return next(iter(await self._read(select(finished_games).filter_by(id=game_id))), None)

    async def recent(self, place: Place, limit: int) -> list[GameRecord]:
        """Return the place's latest games, newest first."""
        here = select(finished_games).filter_by(place=place.key)
        return await self._read(here.order_by(finished_games.c.id.desc()).limit(limit))

    async def times_played(self, place: Place) -> list[float]:
        """Return when the place's latest games that were won or lost ended."""
        ended = select(finished_games.c.finished_at).filter_by(place=place.key)
        played = ended.where(finished_games.c.outcome.in_([Outcome.WON, Outcome.LOST]))
        return await self._scalars(played.order_by(finished_games.c.id.desc()).limit(ROWS_A_SLICE))

    async def ended_since(self, moment: float, or_id: int | None) -> list[GameRecord]:
        """Return the games that ended after `moment` anywhere, and game `or_id`, in order."""
        # Ids follow the clock, and no group's game lasts two days.
        ids, at = finished_games.c.id, finished_games.c.finished_at
        later = (ids > int((moment - 2 * 24 * 60 * 60) * 1000)) & (at > moment)
        ended = select(finished_games).where(later | (ids == or_id))
        return await self._read(ended.order_by(at, ids))

    async def awards_in(self, game_id: int) -> list[Award]:
        rows = await self._execute(select(participants).filter_by(game_id=game_id))
        earned = (Award(player=row.player_id, points=row.points, won=row.won) for row in rows)
        return [award for award in earned if award.points or award.won is not None]

    async def _read(self, games: Select[Any]) -> list[GameRecord]:
        """Read games, leaving out those that are damaged or whose word has been erased."""
        found = []
        for row in await self._rows(games):
            try:
                found += [record_in(row)] if row["word"] else []
            except UNREADABLE:
                logger.error("Went on without finished game %s: it cannot be read.", row["id"])
        return found

    async def move_some(self, old: Place, new: Place) -> bool:
        """Move the newest games, which play looks back at. Return whether there may be more."""
        ids = finished_games.c.id
        some = select(ids).filter_by(place=old.key).order_by(ids.desc()).limit(ROWS_A_SLICE)
        moved = update(finished_games).where(ids.in_(some)).values(place=new.key)
        return (await self._execute(moved)).rowcount == ROWS_A_SLICE
