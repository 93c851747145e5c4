"""Telling a list's title and header from its words."""

import re
from dataclasses import dataclass, field
from functools import cache

from game.alphabets import headings
from game.lists.cells import LIST_MARKER, is_number, tokens
from game.lists.result import Row
from game.names import language_names

# In the order that a name of several words is tried: "example word" is an example.
_KINDS = ("example", "other", "clue", "answer", "word")
LANGUAGE = "language"

_ROWS_ABOVE_A_HEADER = 6
_LONGEST_NAME = 3  # words
_ROWS_COMPARED = 50


@dataclass(slots=True)
class Top:
    """What comes before the words."""

    rows: int = 0
    title: str = ""
    kinds: list[str] = field(default_factory=list)  # of each column; empty where it is not known


def find_top(rows: list[Row]) -> Top:
    for index, row in enumerate(rows[:_ROWS_ABOVE_A_HEADER]):
        above, below = rows[:index], rows[index + 1 : index + _ROWS_COMPARED]
        if _is_header(row, above, below):
            title = _filled(above[0])[0] if above else ""
            return Top(index + 1, title, [_kind(cell) for cell in row.cells])
    if len(rows) > 1 and _is_title(rows[0], rows[1:]):
        return Top(1, _filled(rows[0])[0])
    return Top()


def _filled(row: Row) -> list[str]:
    return [cell for cell in row.cells if cell]


def _kind(cell: str) -> str:
    parts = tokens(cell)
    if cell in ("#", "№"):
        return "other"
    if not 0 < len(parts) <= _LONGEST_NAME:
        return ""
    kind = next((each for each in _KINDS if headings(each).intersection(parts)), "")
    return kind or (LANGUAGE if language_named(cell) else "")


def language_named(cell: str) -> str | None:
    return _language_names().get(" ".join(tokens(cell)))


@cache
def _language_names() -> dict[str, str]:
    return {" ".join(tokens(name)): code for name, code in language_names()}


def _is_header(row: Row, above: list[Row], below: list[Row]) -> bool:
    cells = _filled(row)
    kinds = [_kind(cell) for cell in cells]
    is_first = all(_is_title(each, []) or _is_form(each) for each in above)
    if len(cells) == 1:
        # Further down a list, "word" is more likely a word than a column's name.
        is_named = kinds == ["word"] and headings("word").issuperset(tokens(cells[0]))
        return is_named and is_first and bool(below)
    named = {kind for kind in kinds if kind}
    if named == {LANGUAGE} and all(kinds):  # "English, inglés" is a word and its translation
        return len(set(map(language_named, cells))) > 1
    if not is_first:  # below anything else, only the plainest of headers is one
        return all(kinds) and {"word", "clue"} <= named
    is_mostly_named = 3 * sum(map(bool, kinds)) >= 2 * len(cells)
    if is_mostly_named and (len(named) > 1 or any(re.search(r"\d", cell) for cell in cells)):
        return not any(map(is_number, cells))
    is_short = all(len(cell.split()) <= _LONGEST_NAME for cell in cells)
    return (
        bool(below)
        and is_short
        and not any(map(is_number, cells))
        and _stands_out(row, below, bool(named))
    )


def _stands_out(row: Row, below: list[Row], is_partly_named: bool) -> bool:
    """By its capitals, or by having a name where the rest have numbers."""
    for column, cell in enumerate(row.cells):
        under = [each.cells[column] for each in below if column < len(each.cells)]
        if cell and len(under) > 1 and all(map(is_number, under)):
            return True
    firsts = [_filled(each)[0] for each in below]
    has_capitals = all(cell[0].isupper() for cell in _filled(row))
    if has_capitals and is_partly_named and {"word", "clue"} & set(map(_kind, row.cells)):
        return True
    return has_capitals and len(firsts) > 2 and all(first[0].islower() for first in firsts)


def _is_form(row: Row) -> bool:
    """Such as "Teacher: Ms Lee"."""
    return bool(headings("form").intersection(tokens(_filled(row)[0])))


def _is_title(row: Row, below: list[Row]) -> bool:
    filled = _filled(row)
    if len(filled) > 1:
        # "Unit 3: animals" has been split like a word and its clue.
        return len(filled) == 2 and bool(re.fullmatch(r"\D+ \d+", filled[0]))
    text = filled[0]
    if headings("title").intersection(tokens(text)) or re.search(r"[:\d]|^# ", text):
        return not LIST_MARKER.match(text) and (" " in text or text.endswith(":"))
    # Otherwise it must stand out twice: by its capital, and by a gap or the lack of a clue.
    firsts = [first for each in below if not (first := _filled(each)[0]).endswith(":")]
    only_capital = text[0].isupper() and all(first[0].islower() for first in firsts)
    only_bare = all(len(_filled(each)) > 1 for each in below)
    return (
        bool(below)
        and only_capital
        and (only_bare or text.count(" ") > 1 or below[0].line > row.line + 1)
    )
