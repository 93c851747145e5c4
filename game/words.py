"""Where words come from: the built-in packs, or one list that replaces them."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cache

from game.alphabets import DATA


@dataclass(frozen=True, slots=True)
class Entry:
    word: str
    clue: str = ""


@cache
def pack(language: str) -> tuple[Entry, ...]:
    """A language's built-in words, read on first use."""
    return tuple(map(Entry, (DATA / language / "words.txt").read_text("utf-8").splitlines()))


class Lexicon:
    def __init__(self, replacement: Sequence[Entry] = ()) -> None:
        self._replacement = tuple(replacement)

    def entries(self, language: str) -> tuple[Entry, ...]:
        return self._replacement or pack(language)
