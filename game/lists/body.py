"""A table's rows without its titles, and the words and clues that a reading finds in them."""

import re
from collections.abc import Iterator
from itertools import accumulate

from game.lists.cells import LIST_MARKER, NUMBER, plain, word_and_aside, wordiness
from game.lists.headings import Usual, filled
from game.lists.result import EVERY_CELL, Row, Table
from game.lists.text import CLOZE

_MOST_TITLES = 8
_MOST_COLUMNS = 30
_LONGEST_CELL = 1000
_ROWS_COMPARED = 30
_CLEARLY_A_HEADING = 0.4
_STRAY_SEMICOLONS = re.compile("(?<![ά-ώ;]);+$")  # after Greek, one is a question mark


def tidied(rows: list[Row]) -> list[Row]:
    """Give rows of plain text, with one for each cloze."""
    found = []
    for row in rows:
        note = next((cell for cell in row.cells if "{{c" in cell), "")
        for cells in list(_clozes(note)) or [row.cells]:
            found.append(row._replace(cells=[plain(cell[:_LONGEST_CELL]) for cell in cells]))
    return [row for row in found if any(row.cells)]


def _clozes(note: str) -> Iterator[list[str]]:
    for asked in CLOZE.finditer(note[:_LONGEST_CELL]):
        blanked = f"{note[: asked.start()]}___{note[asked.end() :]}"
        yield [asked[2], CLOZE.sub(r"\2", blanked)]


def tops(rows: list[Row], *, is_markdown: bool) -> dict[int, tuple[float, bool]]:
    """Weigh each number of rows above the words, and say if the last of them is a header."""
    titles, headers = [], []
    for at, row in enumerate(rows[:_MOST_TITLES]):
        below = rows[at + 1 : at + _ROWS_COMPARED]
        usual, has_gap = Usual(below), bool(below) and below[0].is_apart_from(row)
        titles.append(usual.as_title(row, is_set_apart=has_gap) if below else -9)
        headers.append(usual.as_header(row) + 2 * (is_markdown and at == 0))
    return {0: (0, False)} | {
        count: (above + max(title, header), header >= title)
        for count, (above, title, header) in enumerate(
            zip(accumulate(titles, initial=0), titles, headers, strict=False), 1
        )
    }


class Body:
    def __init__(self, table: Table, rows: list[Row], top: int, *, has_header: bool) -> None:
        self.header = rows[top - 1].cells if has_header else []
        self.headings, self.delimiter = rows[:top], table.delimiter
        self.rows: list[Row] = []
        usual = Usual(rows[top : top + _ROWS_COMPARED])
        for before, row in zip([None, *rows][top:], rows[top:], strict=False):
            has_gap = before is not None and row.is_apart_from(before)
            if self.rows and not has_gap and _goes_on(self.rows[-1], row, usual):
                *cells, clue = self.rows[-1].cells
                more_lines = row.line - self.rows[-1].line
                cells.append(f"{clue} {row.cells[0]}")
                self.rows[-1] = self.rows[-1]._replace(cells=cells, more_lines=more_lines)
            elif row.cells == self.header or (
                usual.as_heading(row, is_set_apart=has_gap and usual.is_clued) > _CLEARLY_A_HEADING
            ):
                self.headings.append(row)
            else:
                self.rows.append(row)
        widths = [len(row.cells) for row in self.rows[: 2 * _ROWS_COMPARED] if len(row.cells) > 1]
        self.width = min(_MOST_COLUMNS, max((len(row.cells) for row in self.rows), default=0))
        # In a list of two columns, more cells mean an unquoted delimiter inside the clue.
        is_ragged = len(self.header) == 2 or (not self.header and min(widths, default=0) == 2)
        self._overflows = is_ragged and self.delimiter in (",", ";")
        self.width = min(self.width, 2) if self._overflows else self.width

    def cell(self, row: Row, column: int) -> str:
        if self._overflows and column == 2:
            return f"{self.delimiter} ".join(filter(None, row.cells[1:]))
        return row.cells[column - 1] if 0 < column <= len(row.cells) else ""

    def pairs(self, word: int, clue: int) -> Iterator[tuple[Row, str, str]]:
        for row in self.rows:
            if word == EVERY_CELL:
                yield from ((row, c, "") for c in filled(row) if not NUMBER.fullmatch(c))
            else:
                yield row, self.cell(row, word), _STRAY_SEMICOLONS.sub("", self.cell(row, clue))


def _goes_on(above: Row, row: Row, usual: Usual) -> bool:
    """Say whether a line with no separator is more of the clue above it."""
    if len(row.cells) > 1 or len(filled(above)) < 2 or row.is_apart_from(above):
        return False
    if row.text[:1].isspace() and not above.text[:1].isspace():
        return True
    if LIST_MARKER.match(row.cells[0]) and not LIST_MARKER.match(above.text):
        return True
    text = word_and_aside(row.cells[0])[0]
    is_mid_sentence = usual.is_clued and not text[0].isupper()
    return is_mid_sentence and text.count(" ") > 2 and wordiness(text) < wordiness(above.cells[0])
