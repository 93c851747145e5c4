"""The evidence that a row is a title or a header: by its words, and by how it differs."""

import re
from collections.abc import Sequence
from enum import StrEnum
from functools import cache, lru_cache
from itertools import pairwise

from game.alphabets import headings, languages
from game.lists.cells import ASIDE, LIST_MARKER, NUMBER, is_label, tokens
from game.lists.result import DECLARED_HEADER, Row
from game.names import language_names
from game.text import script_of

# Most codes of languages are also words: "be", "so", "to".
_CODES_TOO = ("ar", "cs", "el", "he", "hi", "ja", "ko", "nl", "ro", "sv", "vi", "zh")
_LONGEST_NAME = 3  # words
_NUMBERED_PART = re.compile(r"\D+ \d+\w?")  # "Unit 4"
_SENTENCE = re.compile(r"( \S+){4}|( \S+){2}[.!]$")


class Kind(StrEnum):
    """A kind of column. A name of several words is of the first: "example word" is an example."""

    EXAMPLE = "example"
    OTHER = "other"
    CLUE = "clue"
    ANSWER = "answer"
    LANGUAGE = "language"
    WORD = "word"


@lru_cache(maxsize=1024)
def kind_of(name: str) -> Kind | None:
    parts = tokens(ASIDE.sub("", name))
    if name in ("#", "№") or not 0 < len(parts) <= _LONGEST_NAME:
        return Kind.OTHER if name in ("#", "№") else None
    kind = next((kind for kind in Kind if _has_one_of(headings(kind), parts)), None)
    return kind or (Kind.LANGUAGE if language_named(name) else None)


def _has_one_of(names: frozenset[str], parts: Sequence[str]) -> bool:
    """A name may be in two parts, as "gợi ý" and "soʻz" are."""
    return not names.isdisjoint([*parts, *map("".join, pairwise(parts))])


def language_named(name: str) -> str | None:
    return _language_names().get(" ".join(tokens(ASIDE.sub("", name))))


@cache
def _language_names() -> dict[str, str]:
    names = {
        " ".join(tokens(name)): code
        for name, code in language_names()
        if len(name) > 3 or not name.isascii()
    }
    return names | {code: code for code in (*languages(), *_CODES_TOO)}


def filled(row: Row) -> list[str]:
    return [cell for cell in row.cells if cell]


def _unmarked(row: Row) -> list[str]:
    first, *rest = filled(row)
    return [LIST_MARKER.sub("", first) or first, *rest]


def _names_words(name: str) -> bool:
    if name.isascii() and len(name) < 3:  # "tu" is a word, and only "từ" is a heading
        return False
    return headings("word").issuperset(tokens(name)) or "".join(tokens(name)) in headings("word")


def _is_plainly_words(name: str) -> bool:
    return _has_one_of(headings("word", most=2), tokens(name))


def _share(facts: Sequence[bool]) -> float:
    return sum(facts) / max(1, len(facts))


class Usual:
    """This is what most of some rows are like. Evidence above 0 is for a heading."""

    def __init__(self, rows: Sequence[Row]) -> None:
        self._rows = rows = [row for row in rows if not all(map(kind_of, filled(row)))] or rows
        self.is_clued = _share([len(filled(row)) > 1 for row in rows]) >= 0.5
        typical = [row for row in rows if len(filled(row)) > self.is_clued]
        firsts = [_unmarked(row)[0] for row in typical]
        self._is_lower = _share([first[:1].islower() for first in firsts]) >= 0.8
        self._is_brief = _share([first.count(" ") < 2 for first in firsts]) >= 0.8
        self._has_digits = _share([any(map(str.isdigit, first)) for first in firsts]) > 0.5
        self._has_colons = _share([":" in row.text for row in typical]) >= 0.5
        self._is_marked = _share([bool(LIST_MARKER.match(r.text.strip())) for r in rows]) > 0.6
        self._is_spaced = len(rows) > 1 and rows[-1].line - rows[0].line >= 2 * len(rows) - 2

    def as_heading(self, row: Row, *, is_set_apart: bool) -> float:
        """Weigh a row anywhere in the list: a section's name, or a line for the pupil's."""
        first, *rest = _unmarked(row)
        if "____" in "".join(rest[:1]) and _has_one_of(headings("form"), tokens(first)):
            return 2
        is_part = not self._has_digits and len(rest) < 2 and _NUMBERED_PART.fullmatch(first)
        if is_part or (first.endswith(":") and not rest):
            return 2
        is_unmarked = self._is_marked and not LIST_MARKER.match(row.text.strip())
        return (
            -1
            + 1.0 * (self.is_clued and not rest)
            + 1.5 * (is_unmarked and not rest)
            + 0.5 * (first[0].isupper() and self._is_lower)
            + 1.0 * (is_set_apart and not rest and not self._is_spaced)
            + 1.0
            * (first.isupper() and len(first) > 4 and self._is_lower and not rest)  # no acronym
            - 1.5 * first[0].islower()
        )

    def as_title(self, row: Row, *, is_set_apart: bool) -> float:
        """Weigh a row above the words."""
        first, *rest = _unmarked(row)
        parts, has_colon = tokens(first), ":" in row.text and not self._has_colons
        is_named = _has_one_of(headings("title"), parts) or any(map(str.isdigit, first))
        is_named = is_named and " " in first and not (rest or self._has_digits)
        return (
            self.as_heading(row, is_set_apart=is_set_apart)
            + 2.0 * bool(is_named)
            + 1.0 * (not rest and len(parts) > 2 and self._is_brief and len(self._rows) > 1)
            + 1.0 * (has_colon and first[0].isupper() and len(self._rows) > 1)
            + 1.5 * (first[0].isupper() and _has_one_of(headings("form"), parts))
        )

    def as_header(self, row: Row) -> float:
        names = filled(row)
        kinds = list(map(kind_of, names))
        if row.line == DECLARED_HEADER:
            return 9
        if any(NUMBER.fullmatch(name) or _SENTENCE.search(ASIDE.sub("", name)) for name in names):
            return -3
        if sum(row.cells[-1] == each.cells[-1] != "" for each in self._rows) > 1:
            return -3  # a column's name is not one of its values
        if len(names) == 1:
            is_named = language_named(names[0]) or _names_words(names[0])
            is_alike = _share([bool(kind_of(filled(row)[0])) for row in self._rows]) > 0.5
            is_sure = _is_plainly_words(names[0]) or (self._is_lower and names[0][0].isupper())
            return 0.1 + is_sure if kinds[0] and is_named and self._rows and not is_alike else -3
        # "word, palabra" and "English, inglés" are words with their translations.
        meanings = {language_named(name) or kind for name, kind in zip(names, kinds, strict=True)}
        if len(meanings - {None}) > 1:
            is_typed_pair = (
                re.search(" [-–—=] |: ", row.text) and row.text.islower()
            )  # "front - back"
            by_name = 1.1 if is_typed_pair else 1 + 1.5 * _share(list(map(bool, kinds)))
        elif all(kinds):
            by_name = 3.5 if all(re.search(r"\d| ", name) for name in names) else 0.4
        else:
            is_telling = (
                _is_plainly_words(names[0]) or Kind.CLUE in kinds[1:] or Kind.OTHER in kinds[2:]
            )
            by_name = any(kinds) * (1 + 0.5 * (len(names) > 2) if is_telling else 0.5)
        has_capitals = self._is_lower and all(name[0].isupper() for name in names)
        stands_out = max(self._stands_out(name, at) for at, name in enumerate(row.cells) if name)
        return -1 + by_name + has_capitals * min(1, len(self._rows) / 3) + stands_out

    def _stands_out(self, name: str, column: int) -> float:
        below = [cell for row in self._rows for cell in row.cells[column : column + 1] if cell]
        if len(below) < 2 or not (parts := tokens(name)):
            return 0
        if "_" in name.strip("_") or (
            _share(list(map(is_label, below))) > 0.7 and not is_label(name)
        ):
            return 2
        scripts = [script_of(part[0]) for cell in below for part in tokens(cell)[:1]]
        is_foreign = _share([script != script_of(parts[0][0]) for script in scripts]) > 0.8
        is_wordy = _share([cell.count(" ") > 2 for cell in below]) > 0.8
        return 1.5 * is_foreign + 0.4 * (is_wordy and len(parts) == 1)
