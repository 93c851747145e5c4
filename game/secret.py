"""The rules for a secret word and its clue."""

import re
import unicodedata
from collections.abc import Sequence
from functools import lru_cache

from game.alphabets import alphabet, alphabets
from game.refusals import Reason, Refused
from game.text import (
    describe,
    kind_of,
    letters_of,
    normalize,
    one_line,
    script_of,
    unaccented,
    with_plain_i,
    without_punctuation,
)

MIN_LETTERS = 2
MAX_LENGTH = 60
MAX_CLUE_LENGTH = 200
# Shorter words hide inside too many innocent ones: "cat" in "educated".
_SHORTEST_TELLTALE = 5
_BLANK = "___"
_NOT_LETTERS = re.compile(r"[\W_]+")
_GAP = r"[\W_]*"
# A phone's keyboard, or habit, puts these after a word.
_SENTENCE_ENDS = ".!?… "


def parse_secret(text: str, language: str = "en") -> tuple[str, str]:
    """Return the word as it will be played, and the language whose alphabet it is played in."""
    for code in (language, *alphabets()):
        letters = alphabet(code)
        word = letters.normalize(text)
        word = word.rstrip(_SENTENCE_ENDS) or word
        if len(word) > MAX_LENGTH:
            raise Refused(Reason.SECRET_TOO_LONG, length=len(word), limit=MAX_LENGTH)
        if letters.stranger_in(word) is None:
            if len(letters_of(word)) < MIN_LETTERS:
                raise Refused(Reason.SECRET_TOO_SHORT, limit=MIN_LETTERS)
            return letters.expand(word), code
    word = alphabet(language).normalize(with_plain_i(text))
    raise _why_no_alphabet_fits(word.rstrip(_SENTENCE_ENDS) or word, language)


def _why_no_alphabet_fits(word: str, language: str) -> Refused:
    for character in word:
        if not all(alphabet(code).stranger_in(character) for code in alphabets()):
            continue
        script = script_of(character)
        if not character.isalpha():
            return Refused(
                Reason.SECRET_BAD_CHARACTER, character=describe(character), kind=kind_of(character)
            )
        if any(script == script_of(alphabet(code).letters[0]) for code in alphabets()):
            return Refused(Reason.SECRET_UNKNOWN_LETTER, character=character)
        return Refused(Reason.SECRET_UNKNOWN_SCRIPT, character=character, script=script.title())
    stranger = alphabet(language).stranger_in(word) or "İ"
    return Refused(Reason.SECRET_MIXED_ALPHABETS, character=stranger)


def parse_clue(text: str, word: str) -> str:
    clue = one_line(text)
    check_clue_length(clue)
    if gives_away(clue, word):
        raise Refused(Reason.CLUE_GIVES_WORD_AWAY)
    return clue


def check_clue_length(clue: str) -> None:
    if len(clue) > MAX_CLUE_LENGTH:
        raise Refused(Reason.CLUE_TOO_LONG, length=len(clue), limit=MAX_CLUE_LENGTH)


def gives_away(clue: str, word: str) -> bool:
    """Return whether the clue spells out the word, whatever its case, accents and separators."""
    return bool(_telltale_spans(clue, word))


def fit_clue(clue: str, word: str) -> str:
    """Blank a list's word out of its clue. A translation that is merely like it stays whole."""
    check_clue_length(clue)
    blanked = clue = unicodedata.normalize("NFC", clue)
    for start, end in reversed(_telltale_spans(clue, word, whole_only=True)):
        blanked = blanked[:start] + _BLANK + blanked[end:]
    if blanked == clue or len(_NOT_LETTERS.sub("", blanked)) > len("es") or not blanked.isascii():
        return blanked
    if without_punctuation(normalize(clue)) == without_punctuation(word):
        raise Refused(Reason.CLUE_GIVES_WORD_AWAY)
    return clue if len(clue.split()) <= len(word.split()) else blanked


def _telltale_spans(clue: str, word: str, *, whole_only: bool = False) -> list[tuple[int, int]]:
    word = _loosely(normalize(word))[0]
    letters, (plain, origins) = without_punctuation(word), _loosely(clue)
    # Compiling the patterns would be most of the time that a long list takes.
    if not letters or letters not in _NOT_LETTERS.sub("", plain):
        return []
    # Spread out, it must be whole words: "heart" is not given away by "the art".
    # A script that uses no spaces ends a word as a space does.
    script = script_of(letters[0])
    plain = "".join(" " if c.isalpha() and script_of(c) != script else c for c in plain)
    patterns = [r"\b" + _GAP.join(map(re.escape, letters)) + r"(?=(e?s)?\b)"]
    if len(letters) >= _SHORTEST_TELLTALE and not whole_only:
        patterns.append(_GAP.join(re.findall(r"[^\W_]+", word)))
    found = (match for pattern in patterns for match in re.finditer(pattern, plain))
    return [(origins[match.start()], origins[match.end() - 1] + 1) for match in found]


def _loosely(text: str) -> tuple[str, Sequence[int]]:
    """Strip case and accents, and say where in the text each character came from."""
    if text.isascii():
        return text.lower(), range(len(text))
    pieces = [_loose_character(character) for character in text]
    return "".join(pieces), [at for at, piece in enumerate(pieces) for _ in piece]


@lru_cache(maxsize=1024)
def _loose_character(character: str) -> str:
    return " " if character.isspace() else unaccented(character)
