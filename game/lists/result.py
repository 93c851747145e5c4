"""What a file is parsed into, and what reading it gives."""

from dataclasses import dataclass, field
from enum import StrEnum
from typing import NamedTuple

from game.refusals import Refused
from game.words import Entry

EVERY_CELL = NO_CLUES = 0  # in place of a column
DECLARED_HEADER = 0  # the line of a header that the format gives


class Row(NamedTuple):
    line: int
    cells: list[str]
    text: str = ""  # as it was typed, if it is a line of text
    more_lines: int = 0

    @property
    def lines(self) -> range:
        return range(self.line, self.line + self.more_lines + 1)

    def is_apart_from(self, above: "Row") -> bool:
        return self.line > above.lines.stop


class Table(NamedTuple):
    """A table is one way to split a sheet into cells."""

    split: str  # the name of that way
    rows: list[Row]
    odds: float = 0  # added to its score, for how usual that way is
    delimiter: str = ""


@dataclass
class Sheet:
    """A sheet of a workbook, or the whole of any other file."""

    name: str = ""
    tables: list[Table] = field(default_factory=list)
    lines: set[int] = field(default_factory=set)  # those that may hold a word
    skipped: dict[int, Refused] = field(default_factory=dict)  # those that cannot, by the format
    title: str = ""
    fault: Refused | None = None


class Reading(NamedTuple):
    """Sheets and columns count from 1. In a wish, None leaves the choice to the reader."""

    sheet: int | None = None
    split: str | None = None
    header_rows: int | None = None  # with any titles
    word: int | None = None
    clue: int | None = None

    @property
    def swapped(self) -> "Reading":
        return self._replace(word=self.clue, clue=self.word)


class Choice(NamedTuple):
    """A reading, with a word and its clue to know it by."""

    reading: Reading
    word: str
    clue: str
    sheet: str


class Guess(StrEnum):
    """A guess is what was assumed. Each value is the key of the message that says so."""

    ENCODING = "assumed-encoding"
    EVERY_CELL = "assumed-every-cell"
    COLUMNS = "assumed-columns"
    SHEET = "assumed-sheet"
    NOT_CHINESE = "assumed-not-chinese"


class Note(NamedTuple):
    """A note says why a line was skipped or, with `kept`, what is amiss with one that was taken."""

    line: int
    why: Refused
    kept: bool = False


@dataclass(slots=True)
class WordList:
    entries: list[Entry] = field(default_factory=list)
    notes: list[Note] = field(default_factory=list)
    #: The first note of each kind, and how many there are of it; the commonest first.
    causes: list[tuple[Note, int]] = field(default_factory=list)
    alphabets: list[str] = field(default_factory=list)  # those that fit it best; it is in the first
    is_alphabet_sure: bool = False  # whether anything but its letters speaks for that one
    title: str = ""
    guesses: dict[Guess, dict[str, str]] = field(default_factory=dict)
    unread_sheets: dict[str, Refused] = field(default_factory=dict)
    reading: Reading = field(default_factory=Reading)
    #: If another reading is nearly as good: this one, and then those.
    doubts: list[Choice] = field(default_factory=list)
    choices: list[Choice] = field(default_factory=list)  # each changes one thing in the reading
