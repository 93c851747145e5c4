"""The core vocabulary: meanings, and each language's everyday word and clue for them."""

import sys
from collections.abc import Iterator, Sequence
from functools import cache, lru_cache
from importlib.resources.abc import Traversable
from itertools import islice
from typing import NamedTuple

from game.alphabets import DATA, alphabet, languages

LEVELS = ("A1", "A2", "B1")


class Concept(NamedTuple):
    id: str
    topic: str
    level: str
    kind: str  # its part of speech
    emoji: str


class Term(NamedTuple):
    """A term is one language's word for a concept."""

    concept: Concept
    word: str  # as it is played
    written: str  # with the capitals that it always has
    article: str  # with or without the gender in brackets, where a learner needs either
    clue: str

    @property
    def with_article(self) -> str:
        """Write the word as it is learnt: "das Haus", "l'eau (f)", "дверь (f)"."""
        article, bracket, gender = self.article.partition("(")
        gap = "" if article.strip().endswith("'") else " "
        return f"{article.strip()}{gap}{self.written} {bracket}{gender}".strip()


@cache
def concepts() -> dict[str, Concept]:
    rows = _rows(DATA / "concepts.tsv")  # its last column is a gloss, for translators
    return {row[0]: Concept._make(map(sys.intern, row[:-1])) for row in rows}


def terms(language: str) -> list[Term]:
    """Read a language's terms. It may lack a few concepts."""
    played, rows = alphabet(language).normalize, _rows(DATA / language / "core.tsv")
    return [
        Term(
            concepts()[id_],
            word if word.islower() or played(word) == word else played(word),
            word,
            sys.intern(article),
            clue,
        )
        for id_, word, article, clue in rows
    ]


@cache
def glossary(language: str) -> dict[str, Term]:
    """Keep a language's terms in memory, by concept. An alphabet with no words has none."""
    return {term.concept.id: term for term in terms(language)} if language in languages() else {}


def senses(word: str, language: str) -> Sequence[Term]:
    return _by_word(language).get(word, ())


@lru_cache(maxsize=4)
def _by_word(language: str) -> dict[str, list[Term]]:
    found: dict[str, list[Term]] = {}
    for term in glossary(language).values():
        found.setdefault(term.word, []).append(term)
    return found


def _rows(table: Traversable) -> Iterator[list[str]]:
    with table.open(encoding="utf-8") as lines:
        yield from (line.rstrip("\n").split("\t") for line in islice(lines, 1, None))
