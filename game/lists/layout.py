"""Which cells are the words, and which the clues.

A layout is written as the two columns, such as "0,2", and any more pairs beside them; as the words'
alone, "0"; or as one of the two constants.
"""

import re
from collections.abc import Iterator, Sequence
from itertools import zip_longest

from game.lists.cells import LIST_MARKER, is_grammar, is_number, word_and_aside
from game.lists.headers import LANGUAGE
from game.lists.result import Guess, Guesses, Row
from game.secret import MAX_LENGTH
from game.text import script_of
from game.words import Difficulty

EVERY_CELL = "cells"
WHOLE_LINES = "lines"  # a hyphen separates nothing

_ROWS_WEIGHED = 500
_MOST_COLUMNS = 30
_MOST_COLUMNS_OFFERED = 4
_FEWEST_ROWS_TO_REPEAT = 8
_PLAYABLE = re.compile(r"[^\W\d_](?:[^\W\d_]|[ '’-])+[.!?]*")
_LABEL = re.compile(r"[A-C][12]\+?|[/\[].*[/\]]|https?://\S+|true|false", re.IGNORECASE)


def _columns_in(layout: str) -> list[int]:
    return [int(number) for number in re.findall(r"\d+", layout)]


def heading_of_words(header: Row | None, layout: str) -> str:
    columns = _columns_in(layout)
    return _cell(header, columns[0]) if header and columns else ""


class Table:
    """The rows below any header, with the kinds that it gives their columns."""

    def __init__(self, rows: list[Row], kinds: Sequence[str], delimiter: str) -> None:
        self._rows, self._delimiter = rows, delimiter
        self._some = rows[:: 1 + len(rows) // _ROWS_WEIGHED]
        width = min(_MOST_COLUMNS, max((len(row.cells) for row in rows), default=0))
        self._kinds = [*kinds, *[""] * width][:width]
        self._has_header, self._header_width = any(kinds), len(kinds)
        self._cells = [[c for row in self._some if (c := _cell(row, n))] for n in range(width)]
        self.columns = [n for n in range(width) if self._holds_text(n)] or [0]

    def decide(self, guesses: Guesses) -> str:
        kinds = {n: self._kinds[n] for n in self.columns if n < len(self._kinds)}
        if self._is_grid(set(kinds.values())):
            guesses[Guess.EVERY_CELL] = {}
            return EVERY_CELL
        if len(kinds) > 3 and list(kinds.values()) == ["word", "clue"] * (len(kinds) // 2):
            return ",".join(map(str, kinds))
        word = _first_of(kinds, "word", "answer")
        if word is None:
            word = next((n for n, kind in kinds.items() if kind in (LANGUAGE, "")), self.columns[0])
        kinds.pop(word, None)
        clue = _first_of(kinds, "clue", "answer", LANGUAGE, "word", "", "example")
        if clue is None:
            return str(word)
        if not self._has_header and self._looks_swapped(word, clue):
            word, clue = clue, word
        is_unsure = word > clue or len(kinds) > 1 or self._are_alike([word, clue])
        is_one_clue = len(kinds) > 1 and self._overflows(word, clue)
        if is_unsure and not self._has_header and not is_one_clue:
            guesses[Guess.COLUMNS] = {"word": str(word + 1), "clue": str(clue + 1)}
        return f"{word},{clue}"

    def pairs(self, layout: str) -> Iterator[tuple[int, str, str]]:
        """The line, the word and the clue."""
        if layout == EVERY_CELL:
            cells = ((row.line, cell) for row in self._rows for cell in row.cells)
            yield from ((line, cell, "") for line, cell in cells if cell and not is_number(cell))
            return
        columns = _columns_in(layout) or [0]
        for word, clue in zip_longest(columns[::2], columns[1::2], fillvalue=-1):
            overflows = len(columns) == 2 and self._overflows(word, clue)
            for row in self._rows:
                parts = row.cells[clue:] if overflows else [_cell(row, clue)]
                if len(columns) <= 2 or _cell(row, word):
                    yield (
                        row.line,
                        _cell(row, word),
                        f"{self._delimiter} ".join(filter(None, parts)),
                    )

    def layouts(self) -> list[str]:
        some = self.columns[:_MOST_COLUMNS_OFFERED]
        if len(some) < 2:
            return []
        paired = [f"{word},{clue}" for word in some for clue in some if word != clue]
        return [*paired, *map(str, some), EVERY_CELL]

    def _holds_text(self, column: int) -> bool:
        cells = self._cells[column]
        if not cells or self._kinds[column] in ("word", "answer", "clue", LANGUAGE):
            return any(_cell(row, column) for row in self._rows)
        labels = sum(is_number(c) or is_grammar(c) or bool(_LABEL.fullmatch(c)) for c in cells)
        repeats = len(cells) >= _FEWEST_ROWS_TO_REPEAT and 4 * len(set(cells)) <= len(cells)
        repeats |= len(cells) == len(self._some) > 2 and len(set(cells)) == 1 < len(self._cells)
        return not (labels > 0.8 * len(cells) or repeats or self._is_from_a_pack(column))

    def _is_from_a_pack(self, column: int) -> bool:
        """`words list` prints word, difficulty, category and clue."""
        is_graded = len(self._cells) > 1 and set(self._cells[1]) <= set(Difficulty)
        return is_graded and bool(self._cells[1]) and column in (1, 2)[: 1 + (len(self._cells) > 3)]

    def _looks_swapped(self, word: int, clue: int) -> bool:
        are_sentences = all(word_and_aside(cell)[0].count(" ") for cell in self._cells[word])
        spaces = sum(cell.count(" ") for cell in self._cells[word])
        is_wordy = are_sentences and spaces >= 2 * len(self._cells[word]) > 2
        if is_wordy and all(cell.isalpha() for cell in self._cells[clue]):
            return True
        return 2 * self._playable(word) < self._playable(clue)

    def _playable(self, column: int) -> float:
        """The share of its cells that are shaped like a word or a short phrase."""
        words = [word_and_aside(cell)[0] for cell in self._cells[column]]
        fit = (len(w) <= MAX_LENGTH and w.count(" ") < 4 and _PLAYABLE.fullmatch(w) for w in words)
        return sum(map(bool, fit)) / max(1, len(words))

    def _are_alike(self, columns: Sequence[int]) -> bool:
        """Whether these are mostly single words, in one script, with a comma between."""
        cells = [cell for column in columns for cell in self._cells[column]]
        is_brief = all(cell.count(" ") < 3 for cell in cells)
        are_words = sum(" " not in cell for cell in cells) >= 0.6 * len(cells)
        scripts = {script_of(cell[0]) for cell in cells if cell[0].isalpha()}
        may_be_a_row = self._delimiter == "," or len(columns) > 2
        return may_be_a_row and is_brief and are_words and len(scripts) == 1

    def _is_grid(self, kinds: set[str]) -> bool:
        if len(self.columns) < 2 or not kinds <= {"", "other"}:
            return False
        is_numbered = all(LIST_MARKER.match(c) for n in self.columns for c in self._cells[n])
        if kinds == {"other"} or is_numbered:  # the first is "Week 1, Week 2"
            return True
        wide = sum(sum(bool(_cell(row, n)) for n in self.columns) > 2 for row in self._some)
        return 2 * wide >= len(self._some) and self._are_alike(self.columns)

    def _overflows(self, word: int, clue: int) -> bool:
        """In a list of two columns, more cells mean an unquoted delimiter inside the clue."""
        if self._delimiter not in (",", ";") or clue != word + 1:
            return False
        if self._has_header:
            return self._header_width <= clue + 1
        return any(len(row.cells) == clue + 1 for row in self._some)


def swapped(layout: str) -> str:
    return ",".join(reversed(layout.split(",")))


def _cell(row: Row, column: int) -> str:
    return row.cells[column] if 0 <= column < len(row.cells) else ""


def _first_of(kinds: dict[int, str], *wanted: str) -> int | None:
    return next((n for kind in wanted for n, each in kinds.items() if each == kind), None)
