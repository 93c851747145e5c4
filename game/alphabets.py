"""Each language's letters, read from `data/<language>/alphabet.toml`."""

import tomllib
from collections.abc import Mapping
from dataclasses import dataclass
from functools import cache
from importlib.resources import files
from typing import Any

from game.text import SEPARATORS, unaccented

DATA = files("game") / "data"


@dataclass(frozen=True, kw_only=True, eq=False)
class Alphabet:
    """The letters a player can guess, and the accented ones that each of them also reveals."""

    language: str
    name: str
    letters: str
    strict: bool
    folds: Mapping[int, int]
    ligatures: Mapping[int, str]

    def expand(self, text: str) -> str:
        """Write each ligature as the letters that it is played as."""
        return text.translate(self.ligatures)

    def fold(self, text: str) -> str:
        """Replace each accented letter by the letter that reveals it."""
        return text.translate(self.folds)

    def stranger_in(self, text: str) -> str | None:
        """The first character that is neither a letter of this alphabet nor a separator."""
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


def languages() -> tuple[str, ...]:
    """Codes of the supported languages, in the order that a foreign word is tried in them."""
    return tuple(_definitions())


@cache
def headings(kind: str) -> frozenset[str]:
    """What people call a word list's `word` and `clue` columns or its `title`, in any language."""
    named = (definition["headings"][kind] for definition in _definitions().values())
    return frozenset(unaccented(name) for names in named for name in names.split())


def legacy_encodings() -> dict[str, dict[str, Any]]:
    """How each language with a script of its own was saved before Unicode."""
    return {code: each["legacy"] for code, each in _definitions().items() if "legacy" in each}


@cache
def alphabet(language: str, *, strict: bool = False) -> Alphabet:
    """The alphabet of a language. With `strict`, accented letters are guessed on their own."""
    if language not in languages():
        raise ValueError(f"unknown language {language!r}; choose from {', '.join(languages())}")
    definition = _definitions()[language]
    accents: dict[str, str] = definition.get("accents", {})
    accented = "".join(accents.values())
    plain = "".join(letter * len(variants) for letter, variants in accents.items())
    return Alphabet(
        language=language,
        name=definition["name"],
        letters=definition["letters"] + (accented if strict else ""),
        strict=strict,
        folds={} if strict else str.maketrans(accented, plain),
        ligatures=str.maketrans(definition.get("ligatures", {})),
    )


def language_for(word: str, preferred: str) -> str | None:
    """`preferred` if the word fits its alphabet, else the first language that it does fit."""
    fitting = (c for c in (preferred, *languages()) if alphabet(c).stranger_in(word) is None)
    return next(fitting, None)


def alphabet_for(word: str, preferred: str, *, strict: bool = False) -> Alphabet:
    """The alphabet that a word is played in."""
    return alphabet(language_for(word, preferred) or preferred, strict=strict)
