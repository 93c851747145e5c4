"""What reading a list gives."""

from dataclasses import dataclass, field
from enum import StrEnum
from typing import NamedTuple

from game.refusals import Refused
from game.words import Entry


class Row(NamedTuple):
    line: int
    cells: list[str]


class Guess(StrEnum):
    """What was assumed where the file could be read in more ways than one."""

    ENCODING = "assumed-encoding"
    EVERY_CELL = "assumed-every-cell"
    SPACES = "assumed-spaces"
    HYPHEN = "assumed-hyphen"
    COLUMNS = "assumed-columns"
    FIRST_SHEET = "assumed-first-sheet"


#: Each with what a message about it should name.
Guesses = dict[Guess, dict[str, str]]


@dataclass(frozen=True, slots=True)
class Note:
    """Why a line was skipped or, with `kept`, what is amiss with one that was taken."""

    line: int
    why: Refused
    kept: bool = False


@dataclass(slots=True)
class WordList:
    entries: list[Entry] = field(default_factory=list)
    notes: list[Note] = field(default_factory=list)
    notes_left_out: int = 0
    alphabets: list[str] = field(default_factory=list)  # those that fit it best; it is in the first
    title: str = ""
    guesses: Guesses = field(default_factory=dict)
    layout: str = ""  # see `game.lists.layout`
    #: The other ways to read it, each with the word and the clue that it would begin with.
    other_layouts: dict[str, tuple[str, str]] = field(default_factory=dict)
