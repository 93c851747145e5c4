"""Games that have not finished: one for each place, and those put aside."""

import math
from collections.abc import Iterable, Sequence
from typing import Any

from sqlalchemy import RowMapping, Text, bindparam, cast, func, or_, select

from storage.db.repository import Key, Tracked
from storage.db.session import Session
from storage.games.records import GameRecord, record_in, shared_columns
from storage.place import Place
from storage.schema import finished_games, paused_games, running_games

_HIGHEST_IDS = select(
    select(func.max(running_games.c.id)).scalar_subquery(),
    select(func.max(paused_games.c.id)).scalar_subquery(),
    select(func.max(finished_games.c.id)).scalar_subquery(),
)


class _UnfinishedGames(Tracked[Key, GameRecord]):
    def _to_row(self, value: GameRecord) -> dict[str, Any]:
        return shared_columns(value) | {"last_move_at": value.last_move_at}

    def _from_row(self, row: RowMapping) -> GameRecord:
        return record_in(row)

    def _whose(self, row: RowMapping) -> tuple[str, str]:
        return row["place"], str(row["id"])

    async def involving(self, player_id: int, limit: int) -> Sequence[Key]:
        """Return the keys of the games that hold a player's name or come from their list."""
        # A name cannot imitate a key: in JSON, its quotes would have a backslash before them.
        names, key = cast(self.table.c.names, Text), f'"{player_id}":'
        details, owner = cast(self.table.c.details, Text), f'%"list_owner": {player_id}'
        theirs = or_(
            names.like(f"{{{key}%"),
            names.like(f"%, {key}%"),
            details.like(f"{owner},%"),
            details.like(f"{owner}}}"),
        )
        return await self._scalars(select(self.table.c[self._key_name]).where(theirs).limit(limit))


class RunningGames(_UnfinishedGames[str]):
    table = running_games

    def __init__(self, session: Session) -> None:
        super().__init__(session)
        self._highest_id: int | None = None

    def _key(self, value: GameRecord) -> str:
        return value.place.key

    def _to_row(self, value: GameRecord) -> dict[str, Any]:
        self._session.earliest.note(deadline=value.deadline or math.inf)
        return super()._to_row(value) | {"deadline": value.deadline}

    async def new_id(self, now: float) -> int:
        """Ids follow the clock, so a button from before a restore never fits a later game."""
        if self._highest_id is None:
            highest = (await self._execute(_HIGHEST_IDS)).one()
            self._highest_id = max(value or 0 for value in highest)
        self._highest_id = max(self._highest_id + 1, int(now * 1000))
        return self._highest_id

    async def in_chat(self, chat_id: int) -> list[GameRecord]:
        return await self._where(self.table.c.place.startswith(f"{chat_id}:"))

    async def on_list(self, list_id: int, after: str, limit: int) -> list[GameRecord]:
        """Page through the games whose word is from a list, by place."""
        is_on_it = cast(self.table.c.details, Text).like(f'%"origin": [{list_id}, %')
        later = select(self.table).where(is_on_it, self.table.c.place > after)
        return await self._select(later.order_by(self.table.c.place).limit(limit))

    async def due(self, now: float, limit: int) -> list[str]:
        late = select(self.table.c.place).where(self.table.c.deadline <= now).limit(limit)
        return await self._scalars(late)


_PAUSED_AT = select(paused_games).filter_by(place=bindparam("here")).order_by(paused_games.c.id)
_WITH_ANY_PAUSED = select(paused_games.c.place).where(
    paused_games.c.place.in_(bindparam("places", expanding=True))
)


class PausedGames(_UnfinishedGames[int]):
    """Private games that wait, by id, while their player plays another."""

    table = paused_games

    def __init__(self, session: Session) -> None:
        super().__init__(session)
        self._expected: set[str] = set()
        self._with_none: set[str] = set()

    def expect(self, places: Iterable[Place]) -> None:
        """Let one query find, when first needed, which of these places have nothing put aside."""
        self._expected.update(place.key for place in places)

    def save(self, value: GameRecord) -> None:
        super().save(value)
        self._with_none.discard(value.place.key)

    async def at(self, place: Place) -> list[GameRecord]:
        if place.key in self._expected:
            places, self._expected = self._expected, set()
            with_any = await self._scalars(_WITH_ANY_PAUSED, places=list(places))
            self._with_none |= places - set(with_any)
        if place.key in self._with_none:
            return []
        return await self._select(_PAUSED_AT, here=place.key)
