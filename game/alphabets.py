"""Each language's letters, from `data/alphabets.json`, and which of them a word is written in."""

import json
import re
import tomllib
import unicodedata
from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field
from functools import cache, cached_property, lru_cache
from importlib.resources import files
from typing import Any

from game.cells import JOINERS, Cell, Cluster, Kana, Syllable
from game.text import (
    SEPARATORS,
    capitals,
    is_mark,
    is_right_to_left,
    loosely,
    normalize,
    script_of,
)

DATA = files("game") / "data"
# What a program that knows no Turkish makes of İ.
_LOWERED_DOTTED_I = "i\u0307"
# Arabic's short vowels and tatweel, and Hebrew's points, which most writing leaves out.
_POINTS = re.compile("[\u0640\u064b-\u065f\u0670\u0591-\u05bd\u05bf\u05c1\u05c2\u05c4-\u05c7]")
_INVISIBLE = re.compile("[\u061c\u200b\u200e\u200f\u2066-\u2069]")
_HANGUL = re.compile("[가-힣\u1100-\u1112\u1161-\u1175\u11a8-\u11c2\u111a\u1121]")
_CELLS_KEPT = 512
_OLD_TAGS = {"iw": "he", "in": "id", "nb": "no", "tl": "fil"}


@dataclass(frozen=True, kw_only=True, eq=False)
class Alphabet:
    """The keys that a player can guess, and the other letters that each of them also reveals."""

    language: str
    name: str
    keys: tuple[str, ...]
    strict: bool
    folds: Mapping[int, int]
    ligatures: Mapping[int, str]
    own_capitals: Mapping[int, str] = field(default_factory=dict)
    own_small_letters: Mapping[int, str] = field(default_factory=dict)
    respellings: Mapping[str, str] = field(default_factory=dict)
    always_shown: str = SEPARATORS
    loose_accents: str = ""  # for which Unicode has no letter that carries them

    @cached_property
    def letters(self) -> str:
        return "".join(self.keys)

    @cached_property
    def labels(self) -> tuple[str, ...]:
        return tuple(map(self.capitals, self.keys))

    @cached_property
    def script(self) -> str:
        return script_of(self.keys[0][0])

    @cached_property
    def is_right_to_left(self) -> bool:
        return is_right_to_left(self.keys[0])

    def normalize(self, text: str, *, respell: bool = True) -> str:
        if self.own_small_letters:
            text = unicodedata.normalize("NFC", text).translate(self.own_small_letters)
            return normalize(text).replace(_LOWERED_DOTTED_I, "i")
        text = normalize(text)
        if self.is_right_to_left:
            text = _INVISIBLE.sub("", _POINTS.sub("", text)).strip()
        for typed, meant in self.respellings.items() if respell else ():
            text = text.replace(typed, meant)
        return text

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

    def cells(self, text: str) -> tuple[Cell, ...]:
        """Split normalized text into cells. A stranger gets a key that the alphabet lacks."""
        return tuple(map(self._cell, self._splitter.findall(text) if self._splitter else text))

    def stranger_in(self, text: str) -> str | None:
        """Return the first character that is neither a letter of this alphabet nor a separator."""
        keys = (key for cell in self.cells(self.expand(text)) for key in cell.keys)
        return next((key[0] for key in keys if key not in self._key_set), None)

    @cached_property
    def _key_set(self) -> frozenset[str]:
        return frozenset(self.keys)

    @cached_property
    def _has_clusters(self) -> bool:
        return "\u0900" <= self.keys[0] < "\u10a0" or self.script == "KHMER"

    @cached_property
    def _splitter(self) -> Any:
        """Return a pattern that finds each cell, or None where each character is one."""
        # In Uzbek's "ngʻ", the g belongs with the mark.
        pairs = [f"{key}(?!ʻ)" for key in self.keys if len(key) > 1]
        if not (pairs or self.loose_accents or self._has_clusters or self.script == "ARABIC"):
            return None
        import regex  # few alphabets need it

        return regex.compile("|".join([*pairs, r"\X\p{M}*"]))

    @cached_property
    def _cell(self) -> Any:
        return lru_cache(_CELLS_KEPT)(self._make_cell)

    def _make_cell(self, text: str) -> Cell:
        if self.script == "HANGUL" and _HANGUL.fullmatch(text):
            block = Syllable.of(text, self.fold)
            return block if len(block.keys) > 1 else Cell(block.letters, block.keys)
        if self._has_clusters and len(text) > 1 and self.fold(text[0]) in self._key_set:
            places = tuple(at for at, c in enumerate(text) if not self._goes_with_a_letter(c))
            return Cluster(text, tuple(self.fold(text[at]) for at in places), places)
        letter = text.rstrip(self.loose_accents + JOINERS) or text
        if letter in self.always_shown:
            return Cell(text)
        key = self.fold(letter)
        if self.script == "HIRAGANA":
            return Kana(text, (key[0],))
        return Cell(
            text, (key if key in self._key_set or key[0] not in self._key_set else key[1:],)
        )

    def _goes_with_a_letter(self, character: str) -> bool:
        is_own_mark = is_mark(character) and script_of(character) == self.script
        return is_own_mark or character in JOINERS or character in self.always_shown


@cache
def _definitions() -> dict[str, dict[str, Any]]:
    found: dict[str, dict[str, Any]] = json.loads((DATA / "alphabets.json").read_text("utf-8"))
    return found


def alphabets(script: str | None = None) -> tuple[str, ...]:
    """Return codes of the alphabets, in the order that a foreign word is tried in them."""
    return tuple(_definitions()) if script is None else _by_script().get(script, ())


@cache
def _by_script() -> dict[str, tuple[str, ...]]:
    found: dict[str, tuple[str, ...]] = {}
    for code, definition in _definitions().items():
        script = script_of(definition["keys"][0])
        found[script] = (*found.get(script, ()), code)
    return found


def alphabet_name(code: str) -> str:
    name: str = _definitions()[code]["name"]
    return name


def alphabets_of(tag: str | None) -> list[str]:
    """Find the alphabets for a language tag such as `pt-BR`. Uzbek and Serbian have two."""
    code = (tag or "").lower().replace("_", "-").partition("-")[0]
    code = _OLD_TAGS.get(code, code)
    return [code, *_definitions()[code].get("also", "").split()] if code in _definitions() else []


@cache
def languages() -> tuple[str, ...]:
    """Return codes of the supported languages: the alphabets that come with words and messages."""
    with_words = {each.name for each in DATA.iterdir() if (each / "core.tsv").is_file()}
    return tuple(code for code in alphabets() if code in with_words)


@cache
def headings(kind: str, most: int | None = None) -> frozenset[str]:
    """Return the names, in any language, of a word list's `title` or of one kind of column."""
    named = (each.get(kind, "") for each in _headings())
    return frozenset(
        unicodedata.normalize("NFC", loosely(name))
        for names in named
        for name in names.split()[:most]
    )


@cache
def _headings() -> list[dict[str, str]]:
    found = (folder / "headings.toml" for folder in DATA.iterdir())
    return [tomllib.loads(file.read_text("utf-8")) for file in found if file.is_file()]


@cache
def alphabet(language: str, *, strict: bool = False) -> Alphabet:
    """Return a language's alphabet. With `strict`, accented letters are guessed on their own."""
    if language not in _definitions():
        raise ValueError(f"unknown language {language!r}; choose from {', '.join(alphabets())}")
    definition = _definitions()[language]
    accents: dict[str, str] = definition.get("accents", {})
    folded = [*definition.get("borrowed", {}).items(), *(() if strict else accents.items())]
    cases: dict[str, str] = definition.get("capitals", {})
    return Alphabet(
        language=language,
        name=definition["name"],
        keys=(*definition["keys"].split(), *("".join(accents.values()) if strict else "")),
        strict=strict,
        folds={ord(each): ord(plain) for plain, variants in folded for each in variants},
        ligatures=str.maketrans(definition.get("ligatures", {})),
        own_capitals=str.maketrans(cases),
        # Only where the pairs differ, and not where a capital merely drops its accent.
        own_small_letters={ord(big): small for small, big in cases.items() if "ı" in cases},
        respellings=definition.get("respell", {}),
        always_shown=SEPARATORS + definition.get("shown", ""),
        loose_accents=definition.get("marks", ""),
    )


def script_in(text: str) -> str:
    return next((script_of(c) for c in normalize(text) if c.isalpha()), "")


def fitting(word: str, *preferred: str) -> Iterator[str]:
    """Yield the alphabets that a word, as it is played, fits: the preferred ones first."""
    for code in dict.fromkeys((*preferred, *alphabets(script_in(word)))):
        if alphabet(code).stranger_in(word) is None:
            yield code


def language_for(word: str, *preferred: str) -> str | None:
    return next(fitting(word, *preferred), None)


def alphabet_for(word: str, preferred: str, *, strict: bool = False) -> Alphabet:
    own = alphabet(preferred)
    language = preferred if own.stranger_in(word) is None else language_for(word) or preferred
    return alphabet(language, strict=strict)


def in_capitals(word: str, preferred: str) -> str:
    return alphabet_for(word, preferred).capitals(word)
