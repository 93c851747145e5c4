"""The core vocabulary: meanings, and each language's everyday word and clue for them."""

import sys
from collections.abc import Iterator
from functools import cache
from importlib.resources.abc import Traversable
from itertools import islice
from typing import NamedTuple

from game.alphabets import DATA


class Concept(NamedTuple):
    id: str
    topic: str
    level: str  # A1, A2 or B1
    kind: str  # its part of speech
    emoji: str


class Term(NamedTuple):
    """A term is one language's word for a concept."""

    concept: Concept
    word: str
    article: str  # or the gender in brackets, where a learner needs either
    clue: str


@cache
def concepts() -> dict[str, Concept]:
    rows = _rows(DATA / "concepts.tsv")  # its last column is a gloss, for translators
    return {row[0]: Concept._make(map(sys.intern, row[:-1])) for row in rows}


def terms(language: str) -> list[Term]:
    """Read a language's terms. It may lack a few concepts."""
    rows = _rows(DATA / language / "core.tsv")
    return [Term(concepts()[id_], word, article, clue) for id_, word, article, clue in rows]


def _rows(table: Traversable) -> Iterator[list[str]]:
    with table.open(encoding="utf-8") as lines:
        yield from (line.rstrip("\n").split("\t") for line in islice(lines, 1, None))
