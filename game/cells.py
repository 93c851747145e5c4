"""A cell is one place on the board, with the keys that uncover it."""

import unicodedata
from collections.abc import Callable, Container
from dataclasses import dataclass

from game.text import HIDDEN, KATAKANA_AS_HIRAGANA

#: This stands for a hidden letter that carries a mark, which needs something to sit on.
HIDDEN_UNDER_A_MARK = "◌"
JOINERS = "\u200c\u200d"
# Korean letters that a keyboard types as two.
_PAIRS = (
    "ㅘㅗㅏ ㅙㅗㅐ ㅚㅗㅣ ㅝㅜㅓ ㅞㅜㅔ ㅟㅜㅣ ㅢㅡㅣ "
    "ㄳㄱㅅ ㄵㄴㅈ ㄶㄴㅎ ㄺㄹㄱ ㄻㄹㅁ "
    "ㄼㄹㅂ ㄽㄹㅅ ㄾㄹㅌ ㄿㄹㅍ ㅀㄹㅎ ㅄㅂㅅ"
)
_AS_TYPED = {each[0]: each[1:] for each in _PAIRS.split()}
# Writers differ over these: the moon above a nasal or an English o, and the dot below a letter.
_OPTIONAL_MARKS = str.maketrans(
    "\u0901\u0949ऑ", "\u0902\u093eआ", "\u093c\u09bc\u0a3c\u0abc\u0b3c" + JOINERS
)


@dataclass(frozen=True, slots=True)
class Cell:
    """A plain cell has one key, or none if it is on show from the start."""

    text: str
    keys: tuple[str, ...] = ()

    @property
    def as_guessed(self) -> str:
        """A guess at the whole word must have this much of the cell right."""
        return "".join(self.keys)

    @property
    def may_end_a_word(self) -> bool:
        """Persian's half space is often typed as a whole one."""
        return not self.keys or self.text[-1] in JOINERS

    def shown(self, found: Container[str]) -> str:
        return self.text if not self.keys or self.keys[0] in found else HIDDEN

    def is_touched(self, found: Container[str]) -> bool:
        return any(key in found for key in self.keys)

    def pattern(self, found: Container[str]) -> tuple[str, ...]:
        return tuple(key if key in found else "" for key in self.keys)


@dataclass(frozen=True, slots=True)
class Cluster(Cell):
    """A cluster is one or more letters with marks, which are on show from the start."""

    places: tuple[int, ...] = ()  # of its letters, in its text

    @property
    def as_guessed(self) -> str:
        return self.text.translate(_OPTIONAL_MARKS)

    def shown(self, found: Container[str]) -> str:
        hidden = {at for at, key in zip(self.places, self.keys, strict=True) if key not in found}
        return "".join(HIDDEN_UNDER_A_MARK if at in hidden else c for at, c in enumerate(self.text))


@dataclass(frozen=True, slots=True)
class Kana(Cell):
    """One key uncovers か and が, but they make different words."""

    @property
    def as_guessed(self) -> str:
        return self.text.translate(KATAKANA_AS_HIRAGANA)


@dataclass(frozen=True, slots=True)
class Syllable(Cell):
    """A Korean block shows a blank for each of its letters only once one of them is found."""

    letters: str = ""

    @classmethod
    def of(cls, block: str, key_of: Callable[[str], str]) -> "Syllable":
        names = (unicodedata.name(jamo).split()[-1] for jamo in unicodedata.normalize("NFD", block))
        whole = (unicodedata.lookup(f"HANGUL LETTER {name}") for name in names)
        letters = "".join(_AS_TYPED.get(letter, letter) for letter in whole)
        return cls(block, tuple(map(key_of, letters)), letters)

    @property
    def as_guessed(self) -> str:
        return self.text

    def shown(self, found: Container[str]) -> str:
        pairs = zip(self.letters, self.keys, strict=True)
        parts = "".join(letter if key in found else HIDDEN for letter, key in pairs)
        if HIDDEN not in parts:
            return self.text
        start = unicodedata.normalize("NFKC", parts[:2])  # a consonant and a vowel make a block
        return (start + parts[2:] if len(start) == 1 else parts) if parts.strip(HIDDEN) else HIDDEN
