"""Games: one row per place while they run, and a history once they have finished."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from typing import Any, TypeVar

from sqlalchemy import (
    ColumnElement,
    RowMapping,
    Table,
    Text,
    bindparam,
    cast,
    func,
    insert,
    select,
    update,
)

from game import Award, Game, Move, MoveKind, Outcome, alphabet
from storage.place import Place
from storage.repository import UNREADABLE, Repository, Tracked
from storage.schema import aside_games, finished_games, participants, running_games
from storage.session import Session
from storage.typed_json import from_json, to_json

T = TypeVar("T")

# Who made a move, or set a word, and has since asked to be forgotten.
ERASED_PLAYER, ERASED_NAME = 0, "?"


@dataclass(kw_only=True)
class Details:
    """What surrounds the engine, stored as typed JSON."""

    locale: str  # the language of the board's wording, which need not be the word's
    starter: int | None = None
    setter: int | None = None
    opener: int | None = None  # whose own action began it, so that they know of it unseen
    is_unasked: bool = False  # posted by the bot, with nobody's word or request behind it
    is_holding_up: bool = False  # another game is waiting for its place
    clue: str = ""  # a setter's, on show from the start
    definition: str = ""  # on show at the end
    clues: str = "hint"  # whether the definition is "shown" from the start, a "hint", or "off"
    list_id: int | None = None  # of the own list that the word is from
    list_name: str = ""
    list_turn: int = 0  # its place in that list's round
    is_last_of_list: bool = False
    category: str = ""
    chosen_category: str = ""  # what the word was dealt as, which the board's heading says
    chosen_difficulty: str = ""
    options: list[str] = field(default_factory=list)  # what "Play again" asks for
    typed_guesses: bool = True
    cool_down: bool = False
    missed_at: dict[str, float] = field(default_factory=dict)  # by player id
    fair_share: bool = False
    active_at: dict[str, float] = field(default_factory=dict)  # by player id, for `fair_share`
    tags: dict[str, str] = field(default_factory=dict)  # by player id; see `Player.tag`
    dealt_from_pack: bool = False  # at random, so that nobody could have known the word
    state: dict[str, Any] = field(default_factory=dict)  # see `GameRecord.state`


@dataclass(kw_only=True, slots=True)
class GameRecord:
    id: int
    place: Place
    mode: str
    game: Game
    details: Details
    names: dict[int, str] = field(default_factory=dict)  # everyone with a part in it
    started_at: float
    last_move_at: float
    deadline: float | None = None  # by the deadline clock
    outcome: Outcome | None = None

    @property
    def gives_way(self) -> bool:
        """A game that nobody asked for or has touched is in nobody's way."""
        return self.details.is_unasked and not self.game.moves

    def add_player(self, player_id: int, name: str, tag: str) -> None:
        self.names[player_id], self.details.tags[str(player_id)] = name, tag

    def state(self, kind: type[T]) -> T:
        """What the game's mode remembers. A change to it counts once it has been kept."""
        return from_json(kind, self.details.state)

    def keep_state(self, state: object) -> None:
        self.details.state = to_json(state)


def _shared_columns(record: GameRecord) -> dict[str, Any]:
    game = record.game
    return {
        "id": record.id,
        "place": record.place.key,
        "mode": record.mode,
        "language": game.alphabet.language,
        "strict": game.alphabet.strict,
        "attempts": game.attempts,
        "word": game.word,
        "moves": [[move.player, move.kind, move.text, move.revealed] for move in game.moves],
        "names": record.names,
        "details": vars(record.details),
        "started_at": record.started_at,
    }


def _details(stored: dict[str, Any]) -> Details:
    # Schema 0003 kept the heading as message keys, such as "category-food".
    for key in stored.pop("announced", ()):
        kind, _, value = key.partition("-")
        if kind in ("category", "difficulty"):
            stored[f"chosen_{kind}"] = value
    return from_json(Details, stored)


def _record(row: RowMapping) -> GameRecord:
    moves = (
        Move(player=player, kind=MoveKind(kind), text=text, revealed=revealed)
        for player, kind, text, revealed in row["moves"]
    )
    letters = alphabet(row["language"], strict=row["strict"])
    finished = "outcome" in row
    return GameRecord(
        id=row["id"],
        place=Place.from_key(row["place"]),
        mode=row["mode"],
        game=Game(row["word"], letters, row["attempts"], moves),
        details=_details(row["details"]),
        names={int(player): name for player, name in row["names"].items()},
        started_at=row["started_at"],
        last_move_at=row["finished_at" if finished else "last_move_at"],
        deadline=row.get("deadline"),
        outcome=Outcome(row["outcome"]) if finished else None,
    )


def _has_a_part_in(table: Table, player_id: int) -> ColumnElement[bool]:
    # A name cannot imitate a key: in JSON, its quotes would have a backslash before them.
    names, key = cast(table.c.names, Text), f'"{player_id}":'
    return names.like(f"{{{key}%") | names.like(f"%, {key}%")


_HIGHEST_IDS = select(
    select(func.max(running_games.c.id)).scalar_subquery(),
    select(func.max(aside_games.c.id)).scalar_subquery(),
    select(func.max(finished_games.c.id)).scalar_subquery(),
)


class RunningGames(Tracked[str, GameRecord]):
    table = running_games

    def __init__(self, session: Session) -> None:
        super().__init__(session)
        self._highest_id: int | None = None

    def _key(self, value: GameRecord) -> str:
        return value.place.key

    def _to_row(self, value: GameRecord) -> dict[str, Any]:
        timing = {"last_move_at": value.last_move_at, "deadline": value.deadline}
        return _shared_columns(value) | timing

    def _from_row(self, row: RowMapping) -> GameRecord:
        return _record(row)

    async def new_id(self, now: float) -> int:
        """Ids follow the clock, so a button from before a restore never fits a later game."""
        if self._highest_id is None:
            highest = (await self._execute(_HIGHEST_IDS)).one()
            self._highest_id = max(value or 0 for value in highest)
        self._highest_id = max(self._highest_id + 1, int(now * 1000))
        return self._highest_id

    async def involving(self, player_id: int, limit: int) -> Sequence[str]:
        """The keys of the places."""
        theirs = _has_a_part_in(self.table, player_id)
        places = await self._execute(select(self.table.c.place).where(theirs).limit(limit))
        return places.scalars().all()

    async def in_chat(self, chat_id: int) -> list[GameRecord]:
        """In all its topics."""
        return await self._where(self.table.c.place.startswith(f"{chat_id}:"))

    async def due(self, now: float, limit: int) -> list[str]:
        """The keys of the places."""
        late = select(self.table.c.place).where(self.table.c.deadline <= now).limit(limit)
        return list((await self._execute(late)).scalars())

    async def drop_deadline(self, place_key: str) -> None:
        await self._execute(update(self.table).filter_by(place=place_key).values(deadline=None))


_ASIDE_AT = select(aside_games).filter_by(place=bindparam("here")).order_by(aside_games.c.id)


class AsideGames(Tracked[int, GameRecord]):
    """Private games that wait, by id, while their player plays another."""

    table = aside_games

    def _key(self, value: GameRecord) -> int:
        return value.id

    def _to_row(self, value: GameRecord) -> dict[str, Any]:
        return _shared_columns(value) | {"last_move_at": value.last_move_at}

    def _from_row(self, row: RowMapping) -> GameRecord:
        return _record(row)

    async def at(self, place: Place) -> list[GameRecord]:
        try:
            return await self._select(_ASIDE_AT, here=place.key)
        except UNREADABLE:
            await self.drop_if_unreadable(
                [row["id"] for row in await self._rows(_ASIDE_AT, here=place.key)]
            )
            return await self._select(_ASIDE_AT, here=place.key)

    async def involving(self, player_id: int, limit: int) -> Sequence[int]:
        theirs = select(self.table.c.id).where(_has_a_part_in(self.table, player_id))
        return (await self._execute(theirs.limit(limit))).scalars().all()


class History(Repository):
    def __init__(self, session: Session) -> None:
        super().__init__(session)
        session.add_buffer(self, finished_games, participants)
        self.added: list[GameRecord] = []
        self._games: list[dict[str, Any]] = []
        self._participants: list[dict[str, Any]] = []

    def add(self, record: GameRecord, awards: Sequence[Award], now: float) -> None:
        self.added.append(record)
        details = vars(record.details).copy()
        details.update(tags={}, active_at={}, opener=None)  # they serve only a running game
        ending = {"outcome": record.outcome, "finished_at": now, "details": details}
        self._games.append(_shared_columns(record) | ending)
        # Those who earned nothing get a row too, so that every game of a player can be found.
        earned = {player: Award(player=player, points=0, won=None) for player in record.names}
        earned.update((award.player, award) for award in awards)
        self._participants += (
            {"game_id": record.id, "player_id": a.player, "points": a.points, "won": a.won}
            for a in earned.values()
            if a.player != ERASED_PLAYER
        )

    async def write_held(self) -> None:
        for table, rows in ((finished_games, self._games), (participants, self._participants)):
            if rows:
                await self._session.connection.execute(insert(table), rows)
                rows.clear()

    def drop_cache(self) -> None:
        """It has none."""

    async def get(self, game_id: int) -> GameRecord | None:
        """None too for a game whose word has been erased."""
        rows = await self._rows(select(finished_games).where(finished_games.c.id == game_id))
        return _record(rows[0]) if rows and rows[0]["word"] else None

    async def recent(self, place: Place, limit: int) -> list[GameRecord]:
        """Newest first, without those whose word has been erased."""
        here = select(finished_games).filter_by(place=place.key)
        rows = await self._rows(here.order_by(finished_games.c.id.desc()).limit(limit))
        return [_record(row) for row in rows if row["word"]]

    async def move(self, old: Place, new: Place) -> None:
        moved = update(finished_games).where(finished_games.c.place == old.key)
        await self._execute(moved.values(place=new.key))
