"""Slurs and obscenities, for chats that ask for clean words."""

from functools import cache

from game.alphabets import DATA, alphabet
from game.text import normalize, words_in

# It marks a listed word that is innocent with other accents: Vietnamese "đĩ" beside "đi".
_ONLY_AS_SPELT = "="


def _words(text: str, language: str) -> list[str]:
    return words_in(alphabet(language).as_guessed(text))


@cache
def _listed(language: str) -> frozenset[str]:
    file = DATA / language / "obscene.txt"
    lines = file.read_text("utf-8").split() if file.is_file() else []
    return frozenset(
        line if line.startswith(_ONLY_AS_SPELT) else "".join(_words(line, language))
        for line in lines
    )


def is_obscene(text: str, language: str) -> bool:
    """Look for whole words only, though one may be spaced out."""
    visible = "".join(c for c in text if c.isprintable() or c.isspace())
    pieces = [_words(piece, language) for piece in visible.split()]  # each cut at its apostrophes
    words = [word for piece in pieces for word in piece]
    as_spelt = (_ONLY_AS_SPELT + word for word in words_in(normalize(visible)))
    return not _listed(language).isdisjoint([*words, *map("".join, [*pieces, words]), *as_spelt])
