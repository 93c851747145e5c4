"""Each language's letters, read from `data/<language>/alphabet.toml`."""

import tomllib
import unicodedata
from collections.abc import Mapping
from dataclasses import dataclass, field
from functools import cache
from importlib.resources import files
from typing import Any

from game.text import SEPARATORS, capitals, normalize, unaccented

DATA = files("game") / "data"

# What a program that knows no Turkish makes of İ.
_LOWERED_DOTTED_I = "i\u0307"


@dataclass(frozen=True, kw_only=True, eq=False)
class Alphabet:
    """The letters a player can guess, and the accented ones that each of them also reveals."""

    language: str
    name: str
    letters: str
    strict: bool
    folds: Mapping[int, int]
    ligatures: Mapping[int, str]
    own_capitals: Mapping[int, str] = field(default_factory=dict)
    own_small_letters: Mapping[int, str] = field(default_factory=dict)

    def normalize(self, text: str) -> str:
        if self.own_small_letters:
            text = unicodedata.normalize("NFC", text).translate(self.own_small_letters)
            return normalize(text).replace(_LOWERED_DOTTED_I, "i")
        return normalize(text)

    def capitals(self, text: str) -> str:
        return capitals(text.translate(self.own_capitals))

    def expand(self, text: str) -> str:
        """Write each ligature as the letters that it is played as."""
        return text.translate(self.ligatures)

    def fold(self, text: str) -> str:
        """Replace each accented letter by the letter that reveals it."""
        return text.translate(self.folds)

    def as_guessed(self, text: str) -> str:
        """Spell text as guesses are compared: normalized, with ligatures and accents resolved."""
        return self.fold(self.expand(self.normalize(text)))

    def stranger_in(self, text: str) -> str | None:
        """Return the first character that is neither a letter of this alphabet nor a separator."""
        allowed = self.letters + SEPARATORS
        return next((c for c in self.fold(self.expand(text)) if c not in allowed), None)


@cache
def _definitions() -> dict[str, dict[str, Any]]:
    found = {
        folder.name: tomllib.loads((folder / "alphabet.toml").read_text("utf-8"))
        for folder in DATA.iterdir()
        if (folder / "alphabet.toml").is_file()
    }
    return dict(sorted(found.items(), key=lambda item: (item[1]["rank"], item[0])))


def alphabets() -> tuple[str, ...]:
    """Return codes of all the alphabets, in the order that a foreign word is tried in them."""
    return tuple(_definitions())


@cache
def languages() -> tuple[str, ...]:
    """Return codes of the supported languages: the alphabets that come with words and messages."""
    return tuple(code for code in alphabets() if (DATA / code / "words.tsv").is_file())


@cache
def headings(kind: str, most: int | None = None) -> frozenset[str]:
    """Return the names, in any language, of a word list's `title` or of one kind of column.

    Each language gives its plainest first.
    """
    named = (definition["headings"].get(kind, "") for definition in _definitions().values())
    return frozenset(unaccented(name) for names in named for name in names.split()[:most])


@cache
def alphabet(language: str, *, strict: bool = False) -> Alphabet:
    """Return a language's alphabet. With `strict`, accented letters are guessed on their own."""
    if language not in alphabets():
        raise ValueError(f"unknown language {language!r}; choose from {', '.join(alphabets())}")
    definition = _definitions()[language]
    accents: dict[str, str] = definition.get("accents", {})
    folded = definition.get("borrowed", {}) | ({} if strict else accents)
    cases: dict[str, str] = definition.get("capitals", {})
    return Alphabet(
        language=language,
        name=definition["name"],
        letters=definition["letters"] + ("".join(accents.values()) if strict else ""),
        strict=strict,
        folds={ord(each): ord(plain) for plain, variants in folded.items() for each in variants},
        ligatures=str.maketrans(definition.get("ligatures", {})),
        own_capitals=str.maketrans(cases),
        own_small_letters=str.maketrans({capital: small for small, capital in cases.items()}),
    )


def language_for(word: str, preferred: str) -> str | None:
    """Return `preferred` if the word fits its alphabet, else the first language that it fits."""
    fitting = (c for c in (preferred, *alphabets()) if alphabet(c).stranger_in(word) is None)
    return next(fitting, None)


def alphabet_for(word: str, preferred: str, *, strict: bool = False) -> Alphabet:
    return alphabet(language_for(word, preferred) or preferred, strict=strict)


def in_capitals(word: str, preferred: str) -> str:
    return alphabet_for(word, preferred).capitals(word)
