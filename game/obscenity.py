"""Slurs and obscenities, for chats that ask for clean words."""

from functools import cache

from game.alphabets import DATA, alphabet
from game.text import words_in


def _words(text: str, language: str) -> list[str]:
    visible = "".join(c for c in text if c.isprintable() or c.isspace())
    return words_in(alphabet(language).as_guessed(visible))


@cache
def _listed(language: str) -> frozenset[str]:
    file = DATA / language / "obscene.txt"
    return frozenset(_words(file.read_text("utf-8"), language) if file.is_file() else ())


def is_obscene(text: str, language: str) -> bool:
    """Look for whole words only, though one may be spaced out."""
    words = _words(text, language)
    return not _listed(language).isdisjoint([*words, "".join(words)])
