"""Where words come from: the built-in packs, or one list that replaces them."""

import sys
import tomllib
import unicodedata
from array import array
from bisect import bisect
from collections.abc import Collection, Iterator, Sequence
from dataclasses import dataclass, replace
from enum import StrEnum
from functools import cache

from game.adaptive import ADAPTIVE, ease_of
from game.alphabets import DATA, Alphabet, alphabet, languages
from game.core import LEVELS, Concept, glossary, terms
from game.index import WordIndex
from game.text import script_of

_SHORTEST = 3
_FAIR_LENGTH = 5  # a shorter word gives too few chances to hit
_SMALLEST_POOL = 8


class Difficulty(StrEnum):
    EASY = "easy"
    MEDIUM = "medium"
    HARD = "hard"


@dataclass(frozen=True, slots=True)
class Entry:
    word: str
    clue: str = ""
    category: str = ""
    difficulty: Difficulty | None = None
    concept: Concept | None = None  # for a word of the core vocabulary

    @property
    def size(self) -> int:
        """Count its letters, of which a Korean syllable has several and a vowel sign none."""
        return sum(map(str.isalpha, unicodedata.normalize("NFD", self.word)))

    @property
    def level(self) -> str | None:
        return self.concept.level if self.concept else None


@cache
def pack(language: str) -> tuple[Entry, ...]:
    """Return a language's built-in words, read on first use: the core's, and many more."""
    entries = {}
    # A spelling keeps its first meaning.
    for concept, word, _, _, clue in reversed(glossary(language).values()):
        difficulty = Difficulty.MEDIUM if concept.level == "B1" else Difficulty.EASY
        entries[word] = Entry(word, clue, concept.topic, difficulty, concept)
    if not (DATA / language / "words.tsv").is_file():
        entries = {entry.word: entry for entry in _by_ease(list(entries.values()), language)}
    for entry in beyond_the_core(language):
        in_core = entries.setdefault(entry.word, entry)
        if entry.difficulty is Difficulty.EASY and in_core.difficulty is not Difficulty.EASY:
            entries[entry.word] = replace(in_core, difficulty=Difficulty.EASY)
    return tuple(entries[word] for word in sorted(entries, key=_sort_key))


def _by_ease(core: Sequence[Entry], language: str) -> Iterator[Entry]:
    """Share a pack that is the core alone among the difficulties. Only early words are easy."""
    for rank, entry in enumerate(_easiest_first(core, language)):
        is_easy = rank < len(core) / 2 and entry.difficulty is Difficulty.EASY
        rest = Difficulty.HARD if rank >= len(core) * 2 / 3 else Difficulty.MEDIUM
        yield replace(entry, difficulty=Difficulty.EASY if is_easy else rest)


def _lines_beyond_the_core(language: str) -> list[str]:
    file = DATA / language / "words.tsv"
    return file.read_text("utf-8").splitlines() if file.is_file() else []


def beyond_the_core(language: str) -> Iterator[Entry]:
    """Read the words that were chosen by frequency. The core overrides those that it has too."""
    difficulties = {each.value: each for each in Difficulty}  # calling an enum is slow
    for word, difficulty, category, clue in (
        line.split("\t") for line in _lines_beyond_the_core(language)
    ):
        yield Entry(word, clue, sys.intern(category), difficulties[difficulty])


def in_pack(word: str, language: str) -> Entry | None:
    entries, wanted = pack(language) if language in languages() else (), _sort_key(word)
    at = bisect(entries, wanted, key=lambda entry: _sort_key(entry.word)) - 1
    return entries[at] if at >= 0 and _sort_key(entries[at].word) == wanted else None


def _sort_key(word: str) -> str:
    return word.replace("\u200c", "")  # which Persians type or leave out as they please


def _can_be_guessed(entry: Entry) -> bool:
    """A word of two letters, or of one Korean syllable, is only for lessons."""
    return entry.size >= _SHORTEST and len(entry.word) > 1


def is_of_fair_length(entry: Entry) -> bool:
    return entry.size >= _FAIR_LENGTH


def _favoured(core: Sequence[Entry], language: str) -> list[Entry]:
    """Choose what a default game deals more often: the words of a fair length, twice as often.

    Where those are too easy, a `play.toml` says how many of the hardest come thrice as often.
    """
    file = DATA / language / "play.toml"
    if not file.is_file():
        return list(filter(is_of_fair_length, core))
    count: int = tomllib.loads(file.read_text("utf-8"))["hardest"]
    return _easiest_first(core, language)[-count:] * 2


def _easiest_first(entries: Sequence[Entry], language: str) -> list[Entry]:
    ease = ease_of([entry.word for entry in entries], alphabet(language))
    return sorted(entries, key=lambda entry: (-ease[entry.word], entry.word))


def packs_with(word: str) -> set[str]:
    """Return the languages whose pack has a word, without loading any pack."""
    key = hash(word)
    found = ((code, _hashes_of(code)) for code in _languages_in(script_of(word[:1] or " ")))
    return {code for code, hashes in found if hashes[bisect(hashes, key) - 1] == key}


@cache
def _languages_in(script: str) -> list[str]:
    return [code for code in languages() if alphabet(code).script == script]


@cache
def _hashes_of(language: str) -> Sequence[int]:
    words = (line.partition("\t")[0] for line in _lines_beyond_the_core(language))
    return array("q", sorted(map(hash, [*words, *(term.word for term in terms(language))])))


class Lexicon:
    """The words in play: each language's pack, unless `replacement` stands in for them all.

    `alphabets` are those that fit the replacement best.
    """

    def __init__(self, replacement: Sequence[Entry] = (), alphabets: Sequence[str] = ()) -> None:
        self._alphabets = alphabets
        self._replacement = tuple(replacement)
        self._replacement_by_word = {entry.word: entry for entry in replacement}
        self.blocked: frozenset[str] = frozenset()
        self._entries: dict[str, tuple[Entry, ...]] = {}
        self._pools: dict[tuple[str, str | None, str | None], tuple[Entry, ...]] = {}
        self._tiers: dict[str, list[tuple[Entry, ...]]] = {}
        self._categories: dict[str, list[str]] = {}
        self._indexes: dict[Alphabet, WordIndex] = {}

    @property
    def is_built_in(self) -> bool:
        return not self._replacement

    def played_in(self, language: str) -> str:
        """Return the alphabet for the words that are dealt to a chat of this language."""
        return language if language in self._alphabets else next(iter(self._alphabets), language)

    def entries(self, language: str) -> tuple[Entry, ...]:
        """Return the language's words without the blocked ones, unless that would leave none."""
        if language not in self._entries:
            every = self._replacement or (pack(language) if language in languages() else ())
            allowed = tuple(entry for entry in every if entry.word not in self.blocked)
            self._entries[language] = allowed if 0 < len(allowed) < len(every) else every
        return self._entries[language]

    def block(self, words: Collection[str]) -> None:
        """Replace the set of words that are never dealt."""
        if set(words) != self.blocked:
            self.blocked = frozenset(words)
            for derived in (
                self._entries,
                self._pools,
                self._tiers,
                self._categories,
                self._indexes,
            ):
                derived.clear()

    def look_up(self, word: str, language: str) -> Entry | None:
        return self._replacement_by_word.get(word) or in_pack(word, language)

    def index(self, alphabet: Alphabet) -> WordIndex:
        if alphabet not in self._indexes:
            words = (entry.word for entry in self.entries(alphabet.language))
            self._indexes[alphabet] = WordIndex(words, alphabet)
        return self._indexes[alphabet]

    def categories(self, language: str) -> list[str]:
        if language not in self._categories:
            self._categories[language] = sorted({e.category for e in self.entries(language)} - {""})
        return self._categories[language]

    def tiers(
        self, language: str, category: str | None = None, difficulty: str | None = None
    ) -> Sequence[Sequence[Entry]]:
        """Return the pools to use up, one after another.

        With nothing chosen, those are the core, with its favoured words in it again, and then
        the other words that have a clue.
        """
        if difficulty or category in self.categories(language) or not self.is_built_in:
            return [self.pool(language, category, difficulty)]
        if language not in self._tiers:
            clued = [entry for entry in self.entries(language) if entry.clue]
            core = [entry for entry in clued if entry.concept and _can_be_guessed(entry)]
            rest = [entry for entry in clued if not entry.concept]
            tiers = (*core, *_favoured(core, language)), tuple(rest)
            self._tiers[language] = list(filter(None, tiers)) or [self.pool(language)]
        return self._tiers[language]

    def pool(
        self, language: str, category: str | None = None, difficulty: str | None = None
    ) -> tuple[Entry, ...]:
        """Return the words to draw from. A filter that would leave next to none is ignored.

        A level counts as a difficulty. The adaptive one gets all the words, the easiest first.
        """
        key = (language, category, difficulty)
        if key not in self._pools:
            entries = self.entries(language)
            entries = tuple(filter(_can_be_guessed, entries)) if self.is_built_in else entries
            entries = tuple(e for e in entries if category and e.category == category) or entries
            chosen = tuple(e for e in entries if difficulty and e.difficulty == difficulty)
            if self.is_built_in and len(chosen) < _SMALLEST_POOL:
                chosen = ()
            if difficulty in LEVELS:
                chosen = tuple(e for e in entries if e.level == difficulty)
            if difficulty == ADAPTIVE:
                chosen = tuple(_easiest_first(entries, self.played_in(language)))
            self._pools[key] = chosen or entries
        return self._pools[key]
