"""One score for every reading of every table. About 1 is a clean column of words, with no clues."""

from collections.abc import Iterator
from itertools import zip_longest
from statistics import fmean
from typing import NamedTuple

from game.lists.body import Body, tidied, tops
from game.lists.cells import (
    LIST_MARKER,
)
from game.lists.columns import Column
from game.lists.headings import Kind, filled
from game.lists.result import EVERY_CELL, NO_CLUES, Reading, Sheet, Table

_FIRST_ROWS, _LATER_ROWS = 50, 30  # that are weighed
_FOR_EVIDENCE = 0.35  # of a title or header
_FOR_CLUES = 0.25
_FOR_USUAL_ORDER = 0.2  # a word before its translation, or a single one with a longer definition
_FOR_KNOWN_WORDS = 0.05
_AGAINST_LATER_COLUMN = 0.25
_AGAINST_LOST_LINES, _AGAINST_JOINED_LINES = 0.6, 0.3


class Scored(NamedTuple):
    score: float
    reading: Reading
    table: Table
    sample: Body
    quality: float  # of its words alone


def score_readings(number: int, sheet: Sheet, header_rows: int | None) -> Iterator[Scored]:
    for table in sheet.tables:
        later = table.rows[_FIRST_ROWS:]
        rows = tidied(table.rows[:_FIRST_ROWS] + later[:: 1 + len(later) // _LATER_ROWS])
        spans = {n for row in table.rows for n in row.lines}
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
            coverage = 1 - _AGAINST_LOST_LINES * lost - _AGAINST_JOINED_LINES * (merged + joined)
            for word, clue, quality, score in _columns_of(table, body) if body.rows else ():
                reading = Reading(number, table.split, top, word, clue)
                yield Scored(score * coverage + odds, reading, table, body, quality)


def _columns_of(table: Table, body: Body) -> Iterator[tuple[int, int, float, float]]:
    """Give each column of words and of clues, the quality of those words, and the score."""
    names = [*body.header, *[""] * body.width]
    columns = {
        n: Column(cells, names[n - 1], is_one_of_two=body.width == 2)
        for n in range(1, body.width + 1)
        if any(cells := [body.cell(row, n) for row in body.rows])
    }
    best_name = max((each.weight_of_name for each in columns.values()), default=1)
    for word, words in columns.items():
        quality = words.quality * words.weight_of_name / best_name
        score = quality + _FOR_KNOWN_WORDS * bool(words.languages)
        if any(_could_be_instead(each, words) for n, each in columns.items() if n < word):
            score -= _AGAINST_LATER_COLUMN * (1 + 0.6 * min(1, words.spaces))
        yield word, NO_CLUES, quality, score
        for clue, bonus in _clue_bonuses(table, body, columns, word):
            yield word, clue, quality, score + bonus * min(1, 2 * quality)
    if any(len(filled(row)) > 1 for row in body.rows):
        every = Column([cell for _, cell, _ in body.pairs(EVERY_CELL, NO_CLUES)])
        kinds = {each.kind for each in columns.values()}
        yield EVERY_CELL, NO_CLUES, every.quality, every.quality + _as_a_grid(body, kinds)


def _could_be_instead(other: Column, words: Column) -> bool:
    is_outranked = words.kind in (Kind.WORD, Kind.ANSWER) and other.kind is not words.kind
    return other.quality > 0.45 and other.kind is not Kind.OTHER and not is_outranked


def _clue_bonuses(
    table: Table, body: Body, columns: dict[int, Column], word: int
) -> Iterator[tuple[int, float]]:
    words = columns[word]
    merits = {n: each.as_clues_for(words) for n, each in columns.items() if n != word}
    if len(merits) == 1 and not body.header and table.split != "number":
        # "Hastings - 1066" has a clue; "the,5000" may have a count, and "1,cat" has neither.
        (only,) = merits
        is_typed = only > word and not table.delimiter
        if columns[only].is_numbers and (is_typed or not columns[only].counts_up):
            merits[only] = 0.05 if table.delimiter else 0.6
    for clue, merit in merits.items():
        kinship, is_longer = words.kinship(columns[clue]), columns[clue].spaces >= words.spaces + 1
        is_usual = clue > word if kinship < 0 else kinship > 0 and is_longer and words.spaces < 0.5
        bonus = merit / max(*merits.values(), 0.6) * (_FOR_CLUES + _FOR_USUAL_ORDER * is_usual)
        # Of equally good columns the first wins: clearly under a header, and else by a little.
        earlier = sum(n < clue and each > merit - 0.05 for n, each in merits.items())
        yield clue, bonus - max(0, min(bonus / 2, earlier * (0.12 if body.header else 0.02)))


def _as_a_grid(body: Body, kinds: set[Kind | None]) -> float:
    """Weigh the idea that every cell is a word: many short columns, all in one language."""
    cells = zip_longest(*(row.cells[: 2 * body.width] for row in body.rows), fillvalue="")
    columns = [c for each in cells if any(each) and not (c := Column(list(each))).is_labels]
    if len(columns) < 2 or kinds - {None, Kind.OTHER, Kind.WORD}:
        return -0.5
    is_wide = len(columns) > 2 and columns[2].fill >= 0.5
    if is_wide and len(body.rows) == 1 and not body.headings and columns[1].spaces < 2:
        return 0.65
    kinships = [columns[0].kinship(each) for each in columns[1:]]
    is_numbered = all(LIST_MARKER.match(cell) for row in body.rows for cell in filled(row))
    return (
        -0.1
        + 0.35 * fmean(kinships) * (is_wide or body.delimiter == ",")
        + 0.3 * is_wide
        + 0.7 * (is_numbered or (len(kinds) == 1 and None not in kinds))
        - 0.4 * any(each.spaces >= (1 if is_wide else 0.4) for each in columns)
    )
