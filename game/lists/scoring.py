"""One score for every reading of every table. About 1 is a clean column of words, with no clues."""

import re
from collections import Counter
from collections.abc import Iterator
from itertools import pairwise, zip_longest
from statistics import fmean
from typing import NamedTuple

from game.lists.body import Body, tidied, tops
from game.lists.cells import (
    LIST_MARKER,
    first_alternative,
    is_label,
    tokens,
    word_and_aside,
    wordiness,
)
from game.lists.headings import Kind, filled, kind_of, language_named
from game.lists.result import EVERY_CELL, NO_CLUES, Reading, Sheet, Table
from game.text import normalize, script_of
from game.words import packs_with

_FIRST_ROWS, _LATER_ROWS = 50, 30  # that are weighed
_CELLS_LOOKED_UP = 20
_FOR_CLUES = 0.25
_FOR_EVIDENCE = 0.35
_AS_WORDS = {Kind.WORD: 1, Kind.ANSWER: 0.95, Kind.LANGUAGE: 0.8, None: 0.7, Kind.CLUE: 0.4}
_AS_CLUES = {Kind.CLUE: 1, None: 0.6, Kind.EXAMPLE: 0.3, Kind.OTHER: -0.4}


class Scored(NamedTuple):
    score: float
    reading: Reading
    table: Table
    sample: Body
    quality: float  # of its words alone


class _Column:
    def __init__(self, cells: list[str], name: str = "", *, is_one_of_two: bool = False) -> None:
        self.cells, self.kind = cells, kind_of(name)
        there = [cell for cell in cells if cell] or [""]
        words = [word_and_aside(cell)[0] for cell in there]
        if all(cell.endswith("?") for cell in there):
            self.kind = self.kind or Kind.CLUE
        self.fill = sum(map(bool, cells)) / max(1, len(cells))
        self.variety = len(set(there)) / len(there)
        is_labels = fmean(map(is_label, there)) >= 0.7
        if language_named(name) and is_one_of_two and not is_labels:  # "id" may be Indonesian
            self.kind = Kind.LANGUAGE
        self.is_labels = is_labels and self.kind in (None, Kind.OTHER, Kind.EXAMPLE)
        firsts = [first_alternative(word, has_clue=True) for word in words]
        fits = [
            wordiness(word) or wordiness(first) * (0.6 if re.search(r";|,\S", word) else 0.9)
            for word, first in zip(words, firsts, strict=True)
        ]
        self.length = fmean(word.count(" ") for word in words)
        is_constant = len(there) > 1 and len(set(there)) == 1
        # "noun - a naming word" teaches the label.
        is_taught = (
            is_one_of_two
            and self.variety == 1
            and all(cell.isalpha() and len(cell) > 3 for cell in there)
        )
        self.is_labels |= is_constant and self.kind is None
        self.is_numbers = all(map(str.isdecimal, there))
        self.counts_up = self.is_numbers and all(int(b) - int(a) == 1 for a, b in pairwise(there))
        self.quality = (
            fmean(fits)
            * self.fill
            * min(1, 0.3 + self.variety)
            * (1 - 0.8 * (is_constant or is_labels > is_taught))
        )
        parts = [normalize(word).split()[:4] for word in firsts[:_CELLS_LOOKED_UP]]
        hits = Counter(code for each in parts for code in set().union(*map(packs_with, each)))
        least = max(0.3 * len(parts), 0.75 * max(hits.values(), default=0))
        self.languages = {code for code, count in hits.items() if count >= least}
        self.scripts = {script_of(word[0]) for word in words if word[:1].isalpha()}

    def kinship(self, other: "_Column") -> int:
        """Return 1 for the same language, -1 for another, and 0 where there is no telling."""
        if self.scripts and other.scripts and not self.scripts & other.scripts:
            return -1
        if self.languages and other.languages:
            return 1 if self.languages & other.languages else -1
        return 0

    def as_clues_for(self, words: "_Column") -> float:
        if self.is_labels:
            return -0.4
        pairs = zip(words.cells[:_CELLS_LOOKED_UP], self.cells, strict=False)
        examples = fmean(
            clue.count(" ") > 1 and bool(set(tokens(word)[-1:]) & set(tokens(clue)))
            for word, clue in pairs
        )
        merit = self.fill * min(1, 2 * self.variety) * _AS_CLUES.get(self.kind, 0.9)
        return (
            merit if self.kind else merit * (1 - 0.7 * examples) * (0.5 + 0.5 * bool(self.scripts))
        )


def score_readings(number: int, sheet: Sheet, header_rows: int | None) -> Iterator[Scored]:
    for table in sheet.tables:
        later = table.rows[_FIRST_ROWS:]
        rows = tidied(table.rows[:_FIRST_ROWS] + later[:: 1 + len(later) // _LATER_ROWS])
        spans = {n for row in table.rows for n in range(row.line, row.line + row.more_lines + 1)}
        lost = len(sheet.lines - spans) / max(1, len(sheet.lines))
        merged = max(0, 1 - lost - len(table.rows) / max(1, len(sheet.lines)))
        evidence = tops(rows, is_markdown=table.split.startswith("table"))
        best, *others = sorted(evidence, key=lambda top: -evidence[top][0])
        if best == len(rows) and evidence[best][0] > 1:
            continue  # a header, and no words yet
        for top in {best, *others[:1], best + 1, max(0, best - 1), header_rows or 0}:
            weight, has_header = evidence.get(top, (-9, True))
            body = Body(table, rows, top, has_header=has_header and top <= len(rows))
            odds = table.odds + _FOR_EVIDENCE * (weight - evidence[best][0])
            joined = 1 - len(body.rows) / max(1, len(rows) - top)
            coverage = 1 - 0.6 * lost - 0.3 * (merged + joined)
            for word, clue, quality, score in _columns_of(table, body) if body.rows else ():
                reading = Reading(number, table.split, top, word, clue)
                yield Scored(score * coverage + odds, reading, table, body, quality)


def _columns_of(table: Table, body: Body) -> Iterator[tuple[int, int, float, float]]:
    """Give each column of words and of clues, the quality of those words, and the score."""
    names = [*body.header, *[""] * body.width]
    columns = {
        n: _Column(cells, names[n - 1], is_one_of_two=body.width == 2)
        for n in range(1, body.width + 1)
        if any(cells := [body.cell(row, n) for row in body.rows])
    }
    best_name = max((_AS_WORDS.get(each.kind, 0.3) for each in columns.values()), default=1)
    for word, words in columns.items():
        quality = words.quality * _AS_WORDS.get(words.kind, 0.3) / best_name
        is_named = words.kind in (Kind.WORD, Kind.ANSWER)
        to_its_left = [each for n, each in columns.items() if n < word]
        rivals = [each for each in to_its_left if not is_named or each.kind is words.kind]
        is_later = any(each.quality > 0.45 and each.kind is not Kind.OTHER for each in rivals)
        score = (
            quality + 0.05 * bool(words.languages) - is_later * (0.25 + 0.15 * min(1, words.length))
        )
        yield word, NO_CLUES, quality, score
        merits = {n: each.as_clues_for(words) for n, each in columns.items() if n != word}
        if len(columns) == 2 and not body.header and table.split != "number":
            # "Hastings - 1066" has a clue; "the,5000" may have a count.
            alone = [
                n
                for n in merits
                if columns[n].is_numbers
                and ((n > word and not table.delimiter) or not columns[n].counts_up)
            ]
            merits |= dict.fromkeys(alone, 0.05 if table.delimiter else 0.6)
        scale = max([*merits.values(), 0.6])
        for clue, merit in merits.items():
            clues = columns[clue]
            # A definition is longer than its word, and a translation usually comes after it.
            kinship = words.kinship(clues)
            is_defined = kinship > 0 and clues.length >= words.length + 1 and words.length < 0.5
            bonus = (
                merit / scale * (_FOR_CLUES + 0.2 * is_defined + 0.2 * (kinship < 0 < clue - word))
            )
            earlier = sum(n < clue and each > merit - 0.05 for n, each in merits.items())
            bonus -= min(bonus / 2, earlier * (0.12 if body.header else 0.02)) * (bonus > 0)
            yield word, clue, quality, score + bonus * min(1, 2 * quality)
    if any(len(filled(row)) > 1 for row in body.rows):
        every = _Column([cell for _, cell, _ in body.pairs(EVERY_CELL, NO_CLUES)])
        kinds = {each.kind for each in columns.values()}
        yield EVERY_CELL, NO_CLUES, every.quality, every.quality + _as_a_grid(body, kinds)


def _as_a_grid(body: Body, kinds: set[Kind | None]) -> float:
    cells = zip_longest(*(row.cells[: 2 * body.width] for row in body.rows), fillvalue="")
    columns = [c for each in cells if any(each) and not (c := _Column(list(each))).is_labels]
    if len(columns) < 2 or kinds - {None, Kind.OTHER, Kind.WORD}:
        return -0.5
    is_wide = len(columns) > 2 and columns[2].fill >= 0.5
    if is_wide and len(body.rows) == 1 and not body.headings and columns[1].length < 2:
        return 0.65
    kinships = [columns[0].kinship(each) for each in columns[1:]]
    is_numbered = all(LIST_MARKER.match(cell) for row in body.rows for cell in filled(row))
    return (
        -0.1
        + 0.35 * fmean(kinships) * (is_wide or body.delimiter == ",")
        + 0.3 * is_wide
        + 0.7 * (is_numbered or (len(kinds) == 1 and None not in kinds))
        - 0.4 * any(each.length >= (1 if is_wide else 0.4) for each in columns)
    )
