"""The rules for a secret word and its clue."""

import math
import re
import unicodedata
from collections.abc import Iterator, Sequence
from functools import lru_cache

from game.alphabets import Alphabet, alphabet, alphabets, language_for, script_in
from game.refusals import Reason, Refused
from game.text import (
    CHINESE,
    MARK,
    SEPARATORS,
    describe,
    is_mark,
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
# These scripts write a word together with its neighbours, or with its particles.
_SHORTEST_IN_SCRIPT = {"HANGUL": 2, "HIRAGANA": 3, "THAI": 3, "LAO": 3, "KHMER": 3, "MYANMAR": 3}
_WITHOUT_SPACES = _SHORTEST_IN_SCRIPT.keys() - {"HANGUL"}
# Only Vietnamese has these, and there a word with another tone is another word.
_VIETNAMESE = re.compile("[ơưƠƯ\u1ea0-\u1ef9]")
_THAI_AND_LAO_TONES = "\u0e48\u0e49\u0e4a\u0e4b\u0ec8\u0ec9\u0eca\u0ecb"
_PREFIXES = {"ARABIC": "(?:[وفبكل]{0,2}(?:ال)?)", "HEBREW": "[והבכלמש]{0,2}"}
_ENDINGS = "(?:e?s|[이가은는을를의에도와과로]|입니다|이?[에예]요|이다)?"
_NOT_LETTERS = re.compile(r"[\W_]+")
_GAP = r"[\W_]*"
# To a pattern a vowel sign would end a word, so a letter of this script stands in for each.
_STAND_INS, _FIRST_STAND_IN, _STAND_IN_COUNT = "YI", 0xA000, 9 * 128
# A phone's keyboard, or habit, puts these after a word.
SENTENCE_ENDS = ".!?… ؟۔।。։;"


def parse_secret(text: str, language: str = "en", *others: str) -> tuple[str, str]:
    """Return the word as it will be played, and the language whose alphabet it is played in.

    `others` are tried after `language`, and before the rest.
    """
    for letters, word in _spellings(text, (language, *others)):
        word = word.rstrip(SENTENCE_ENDS) or word
        if len(word) > MAX_LENGTH:
            raise Refused(Reason.SECRET_TOO_LONG, length=len(word), limit=MAX_LENGTH)
        if letters.stranger_in(word) is None:
            keys = sum(len(cell.keys) for cell in letters.cells(word))
            if not keys or max(keys, len(letters_of(word))) < MIN_LETTERS:
                raise Refused(Reason.SECRET_TOO_SHORT, limit=MIN_LETTERS)
            return letters.expand(word), letters.language
    word = alphabet(language).normalize(with_plain_i(text))
    raise _why_no_alphabet_fits(word.rstrip(SENTENCE_ENDS) or word, language)


def _spellings(text: str, preferred: Sequence[str]) -> Iterator[tuple[Alphabet, str]]:
    """Spell text in each alphabet. One that has to respell it is last, unless it is preferred."""
    yield from ((alphabet(code), alphabet(code).normalize(text)) for code in preferred)
    others = list(map(alphabet, alphabets(script_in(text)))) if _may_be_spelt(text) else []
    for letters in others:
        if (word := letters.normalize(text)) == letters.normalize(text, respell=False):
            yield letters, word
    yield from ((letters, letters.normalize(text)) for letters in others if letters.respellings)


def _may_be_spelt(text: str) -> bool:
    return not any(map(str.isdigit, text))  # which saves trying a hundred alphabets


def _why_no_alphabet_fits(word: str, language: str) -> Refused:
    for at, character in enumerate(word):
        script = script_of(character)
        is_on_a_letter = at and is_mark(character) and script == script_of(word[at - 1])
        if character in SEPARATORS or is_on_a_letter or _is_in_any_alphabet(character):
            continue
        if not character.isalpha():
            return Refused(
                Reason.SECRET_BAD_CHARACTER, character=describe(character), kind=kind_of(character)
            )
        if script == CHINESE:
            return Refused(Reason.SECRET_IS_CHINESE, character=character)
        if alphabets(script):
            return Refused(Reason.SECRET_UNKNOWN_LETTER, character=character)
        return Refused(Reason.SECRET_UNKNOWN_SCRIPT, character=character, script=script.title())
    likeliest = language_for(word[0], language) or language
    return Refused(
        Reason.SECRET_MIXED_ALPHABETS, character=alphabet(likeliest).stranger_in(word) or "İ"
    )


@lru_cache(maxsize=1024)
def _is_in_any_alphabet(character: str) -> bool:
    return language_for(character) is not None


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
    return bool(_telltale_spans(unicodedata.normalize("NFC", clue), word))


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
    has_tones = bool(_VIETNAMESE.search(clue + word))
    word = _loosely(normalize(word), has_tones)[0]
    letters, (plain, origins) = without_punctuation(word), _loosely(clue, has_tones)
    # Compiling the patterns would be most of the time that a long list takes.
    if not letters or letters not in _NOT_LETTERS.sub("", plain):
        return []
    # Spread out, it must be whole words: "heart" is not given away by "the art".
    # A script that uses no spaces ends a word as a space does.
    script = script_of(letters[0])
    own = (script, _STAND_INS)
    plain = "".join(" " if c.isalpha() and script_of(c) not in own else c for c in plain)
    spelt = _GAP.join(map(re.escape, letters))
    end = "" if script in _WITHOUT_SPACES else rf"(?={_ENDINGS}\b)"
    patterns = [rf"\b{_PREFIXES.get(script, '')}({spelt}){end}"]
    if len(letters) >= _SHORTEST_IN_SCRIPT.get(
        script, math.inf if whole_only else _SHORTEST_TELLTALE
    ):
        patterns.append("(" + _GAP.join(re.findall(r"[^\W_]+", word)) + ")")
    found = {match.span(1) for pattern in patterns for match in re.finditer(pattern, plain)}
    return [(origins[start], origins[end - 1] + 1) for start, end in sorted(found)]


def _loosely(text: str, has_tones: bool) -> tuple[str, Sequence[int]]:
    """Strip case and accents, and say where in the text each character came from."""
    if text.isascii():
        return text.lower(), range(len(text))
    pieces = [_loose_character(character, has_tones) for character in text]
    return "".join(pieces), [at for at, piece in enumerate(pieces) for _ in piece]


@lru_cache(maxsize=1024)
def _loose_character(character: str, has_tones: bool) -> str:
    is_kept = has_tones or character in _THAI_AND_LAO_TONES
    bare = normalize(character) if is_kept else unicodedata.normalize("NFC", unaccented(character))
    bare = " " if character.isspace() else bare
    return "".join(
        chr(_FIRST_STAND_IN + ord(c) % _STAND_IN_COUNT) if re.match(MARK, c) else c for c in bare
    )
