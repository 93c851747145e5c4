"""What may be a secret word, and what may be its clue."""

import re

from game.alphabets import alphabet, language_for, languages
from game.refusals import Reason, Refused
from game.text import (
    describe,
    kind_of,
    letters_of,
    normalize,
    one_line,
    unaccented,
    without_punctuation,
)

MIN_LETTERS = 2
MAX_LENGTH = 60
MAX_CLUE_LENGTH = 200
# Shorter words hide inside too many innocent ones: "cat" in "educated".
_SHORTEST_TELLTALE = 5
_GAP = r"[\W_]*"
# A phone's keyboard, or habit, puts these after a word.
_SENTENCE_ENDS = ".!?… "


def parse_secret(text: str, language: str = "en") -> tuple[str, str]:
    """Return the word as it will be played, and the language whose alphabet it is played in."""
    word = normalize(text).rstrip(_SENTENCE_ENDS) or normalize(text)
    if len(word) > MAX_LENGTH:
        raise Refused(Reason.SECRET_TOO_LONG, length=len(word), limit=MAX_LENGTH)
    fitting = language_for(word, language)
    if fitting is None:
        raise _why_no_alphabet_fits(word, language)
    if len(letters_of(word)) < MIN_LETTERS:
        raise Refused(Reason.SECRET_TOO_SHORT, limit=MIN_LETTERS)
    return alphabet(fitting).expand(word), fitting


def _why_no_alphabet_fits(word: str, language: str) -> Refused:
    for character in word:
        if all(alphabet(code).stranger_in(character) for code in languages()):
            return Refused(
                Reason.SECRET_BAD_CHARACTER, character=describe(character), kind=kind_of(character)
            )
    stranger = alphabet(language).stranger_in(word) or ""
    return Refused(Reason.SECRET_MIXED_ALPHABETS, character=stranger)


def parse_clue(text: str, word: str) -> str:
    """Return the clue on one line."""
    clue = one_line(text)
    if len(clue) > MAX_CLUE_LENGTH:
        raise Refused(Reason.CLUE_TOO_LONG, length=len(clue), limit=MAX_CLUE_LENGTH)
    if gives_away(clue, word):
        raise Refused(Reason.CLUE_GIVES_WORD_AWAY)
    return clue


def gives_away(clue: str, word: str) -> bool:
    """Whether the clue spells out the word, whatever its case, accents and separators."""
    word, clue = unaccented(word), unaccented(clue)
    letters = without_punctuation(word)
    # Spread out, it must be whole words: "heart" is not given away by "the art".
    patterns = [r"\b" + _GAP.join(map(re.escape, letters)) + r"(e?s)?\b"]
    if len(letters) >= _SHORTEST_TELLTALE:
        patterns.append(_GAP.join(re.findall(r"[^\W_]+", word)))
    return any(re.search(pattern, clue) for pattern in patterns)
