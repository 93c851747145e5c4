"""A game as it is stored, whether it is running, put aside or finished."""

from dataclasses import dataclass, field
from enum import StrEnum
from typing import Any, TypeVar

from sqlalchemy import RowMapping

from game import Game, Move, MoveKind, Outcome, alphabet
from game.party import PartyGame
from storage.db.typed_json import from_json, to_json
from storage.lists.own_lists import ListWord
from storage.place import Place

T = TypeVar("T")

# These stand in for a player who has asked to be forgotten.
ERASED_PLAYER, ERASED_NAME = 0, "?"
PARTY = "party"  # the one mode with an engine of its own


class Clues(StrEnum):
    """When a word's definition appears. Every game shows it at the end."""

    SHOWN = "shown"
    LATE = "late"  # free with two attempts left, or earlier as a hint
    HINT = "hint"
    OFF = "off"


@dataclass(kw_only=True)
class Details:
    """The facts about a game that the engine does not hold, stored as typed JSON."""

    locale: str  # the language of the board's wording, which need not be the word's
    starter: int | None = None
    setter: int | None = None
    opener: int | None = None  # whose own action began it, so that they know of it unseen
    is_unasked: bool = False  # posted by the bot, with nobody's word or request behind it
    is_holding_up: bool = False  # another game is waiting for its place
    clue: str = ""  # a setter's, on show from the start
    definition: str = ""  # on show at the end
    clues: Clues = Clues.HINT
    list_id: int | None = None  # of the own list that the word is from
    list_name: str = ""
    list_owner: int | None = None  # whose erasure takes that name and the definition
    origin: ListWord | None = None  # which a correction of the word follows
    is_last_of_list: bool = False
    is_alphabet_a_guess: bool = False  # others fit the word as well
    concept: str = ""  # for a word of a course, whose definition is its meaning
    category: str = ""
    topic: str = ""  # the category, where the board names it unasked
    chosen_category: str = ""  # what the word was dealt as, which the board's heading says
    chosen_difficulty: str = ""
    options: list[str] = field(default_factory=list)  # what "Play again" asks for
    typed_guesses: bool = True
    cool_down: bool = False
    missed_at: dict[str, float] = field(default_factory=dict)  # by player id
    fair_share: bool = False
    active_at: dict[str, float] = field(default_factory=dict)  # by player id, for `fair_share`
    tags: dict[str, str] = field(default_factory=dict)  # by player id; see `Player.tag`
    unscored: list[int] = field(default_factory=list)  # whose scores were removed meanwhile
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

    @property
    def people(self) -> set[int]:
        """Return everyone whose name, word or list its board can show."""
        return set(filter(None, [*self.names, self.details.list_owner]))

    def add_player(self, player_id: int, name: str, tag: str) -> None:
        self.names[player_id], self.details.tags[str(player_id)] = name, tag

    def state(self, kind: type[T]) -> T:
        """Return what the game's mode remembers. A change counts only after `keep_state`."""
        return from_json(kind, self.details.state)

    def keep_state(self, state: object) -> None:
        self.details.state = to_json(state)


def shared_columns(record: GameRecord) -> dict[str, Any]:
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


def record_in(row: RowMapping) -> GameRecord:
    moves = (
        Move(player=player, kind=MoveKind(kind), text=text, revealed=revealed)
        for player, kind, text, revealed in row["moves"]
    )
    letters = alphabet(row["language"], strict=row["strict"])
    finished, kind = "outcome" in row, PartyGame if row["mode"] == PARTY else Game
    return GameRecord(
        id=row["id"],
        place=Place.from_key(row["place"]),
        mode=row["mode"],
        game=kind(row["word"], letters, row["attempts"], moves),
        details=_details(row["details"]),
        names={int(player): name for player, name in row["names"].items()},
        started_at=row["started_at"],
        last_move_at=row["finished_at" if finished else "last_move_at"],
        deadline=row.get("deadline"),
        outcome=Outcome(row["outcome"]) if finished else None,
    )
