"""What a column's cells are like, and how well they would do as words or as clues."""

import re
from collections import Counter
from itertools import pairwise
from statistics import fmean

from game.lists.cells import first_alternative, is_label, tokens, word_and_aside, wordiness
from game.lists.headings import Kind, kind_of, language_named
from game.text import normalize, script_of
from game.words import packs_with

_CELLS_LOOKED_UP = 20
_NO_USE = -0.4
_AS_WORDS = {Kind.WORD: 1, Kind.ANSWER: 0.95, Kind.LANGUAGE: 0.8, None: 0.7, Kind.CLUE: 0.4}
_AS_CLUES = {Kind.CLUE: 1, None: 0.6, Kind.EXAMPLE: 0.3, Kind.OTHER: _NO_USE}


class Column:
    def __init__(self, cells: list[str], name: str = "", *, is_one_of_two: bool = False) -> None:
        self.cells, filled = cells, [cell for cell in cells if cell] or [""]
        words = [word_and_aside(cell)[0] for cell in filled]
        self.fill = sum(map(bool, cells)) / max(1, len(cells))
        self.variety = len(set(filled)) / len(filled)
        self.spaces = fmean(word.count(" ") for word in words)
        self.scripts = {script_of(word[0]) for word in words if word[:1].isalpha()}
        self.languages = _languages_of(words)
        self.is_numbers = all(map(str.isdecimal, filled))
        self.counts_up = self.is_numbers and all(int(b) - int(a) == 1 for a, b in pairwise(filled))

        looks_like_labels = fmean(map(is_label, filled)) >= 0.7
        self.kind = kind_of(name) or (Kind.CLUE if all(c.endswith("?") for c in filled) else None)
        if language_named(name) and is_one_of_two and not looks_like_labels:
            self.kind = Kind.LANGUAGE  # "id" may be Indonesian
        self.weight_of_name = _AS_WORDS.get(self.kind, 0.3)
        is_constant = len(filled) > 1 and len(set(filled)) == 1
        is_unnamed = self.kind in (None, Kind.OTHER, Kind.EXAMPLE)
        self.is_labels = (looks_like_labels and is_unnamed) or (
            is_constant and not (self.kind or is_one_of_two)
        )
        # "noun - a naming word" teaches the label.
        is_taught = is_one_of_two and self.variety == 1 and min(map(len, filled)) > 3
        is_unfit = is_constant or (
            looks_like_labels and not (is_taught and "".join(filled).isalpha())
        )
        fitness = fmean(map(_fitness, words)) * (0.2 if is_unfit else 1)
        self.quality = fitness * self.fill * min(1, 0.3 + self.variety)

    def kinship(self, other: "Column") -> int:
        """Return 1 for the same language, -1 for another, and 0 where there is no telling."""
        if self.scripts and other.scripts and not self.scripts & other.scripts:
            return -1
        if self.languages and other.languages:
            return 1 if self.languages & other.languages else -1
        return 0

    def as_clues_for(self, words: "Column") -> float:
        if self.is_labels:
            return _NO_USE
        merit = self.fill * min(1, 2 * self.variety) * _AS_CLUES.get(self.kind, 0.9)
        pairs = zip(words.cells[:_CELLS_LOOKED_UP], self.cells, strict=False)
        examples = fmean(_is_example(word, clue) for word, clue in pairs)
        return merit if self.kind else merit * (1 - 0.7 * examples) * (1 if self.scripts else 0.5)


def _fitness(word: str) -> float:
    """Rate a word with alternatives lower, and lower still if they look like cells run together."""
    first = first_alternative(word, has_clue=True)
    return wordiness(word) or wordiness(first) * (0.6 if re.search(r";|,\S", word) else 0.9)


def _is_example(word: str, clue: str) -> bool:
    return clue.count(" ") > 1 and bool(set(tokens(word)[-1:]) & set(tokens(clue)))


def _languages_of(words: list[str]) -> set[str]:
    firsts = (first_alternative(word, has_clue=True) for word in words[:_CELLS_LOOKED_UP])
    parts = [normalize(first).split()[:4] for first in firsts]
    hits = Counter(code for each in parts for code in set().union(*map(packs_with, each)))
    least = max(0.3 * len(parts), 0.75 * max(hits.values(), default=0))
    return {code for code, count in hits.items() if count >= least}
