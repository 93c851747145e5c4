"""Changes to a word list, in which a word keeps its number whatever becomes of its spelling."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from difflib import SequenceMatcher
from itertools import count, product

from game.words import Entry, packs_with

_NEAR = 0.75
# Past this many pairs, a word is compared only with the one at its own place among the rest.
_MOST_PAIRS = 1000


@dataclass
class Change:
    #: By number: words that change, are new, or come back.
    words: dict[int, Entry] = field(default_factory=dict)
    removed: list[int] = field(default_factory=list)
    language: str = ""  # if the alphabet changes

    def __bool__(self) -> bool:
        return bool(self.words or self.removed or self.language)


def updating(old: Mapping[int, Entry], gone: Mapping[int, Entry], new: Sequence[Entry]) -> Change:
    """Turn `old` into `new`. `gone` has the words that were removed earlier."""
    spellings, known = {entry.word for entry in new}, {entry.word for entry in old.values()}
    lost = {n: entry for n, entry in old.items() if entry.word not in spellings}
    unknown = [entry for entry in new if entry.word not in known]
    respelt = dict(_same_words(lost, unknown))
    change = _numbered(old, gone, new, respelt)
    if not any(entry.clue for entry in new):  # bare words say nothing about the clues
        clued = {n: Entry(e.word, old[n].clue if n in old else "") for n, e in change.words.items()}
        change.words = {n: entry for n, entry in clued.items() if old.get(n) != entry}
    change.removed = sorted(lost.keys() - set(respelt.values()))
    return change


def adding(old: Mapping[int, Entry], gone: Mapping[int, Entry], new: Sequence[Entry]) -> Change:
    """Add `new` to `old`. A word that comes again with no clue keeps the one that it has."""
    known = {entry.word for entry in old.values()}
    return _numbered(old, gone, [each for each in new if each.clue or each.word not in known], {})


def _numbered(
    old: Mapping[int, Entry], gone: Mapping[int, Entry], new: Sequence[Entry], found: dict[str, int]
) -> Change:
    numbers = {entry.word: n for words in (gone, old) for n, entry in words.items()} | found
    unused = count(len(old) + len(gone))
    numbered = {numbers[e.word] if e.word in numbers else next(unused): e for e in new}
    return Change({n: entry for n, entry in numbered.items() if old.get(n) != entry})


def _same_words(lost: Mapping[int, Entry], unknown: Sequence[Entry]) -> Iterator[tuple[str, int]]:
    """Pair new spellings with old numbers: by a clue that no other has, then by nearness."""
    old_clues, new_clues = _by_own_clue(lost), _by_own_clue(dict(enumerate(unknown)))
    by_clue = {old_clues[clue]: new_clues[clue] for clue in old_clues.keys() & new_clues.keys()}
    yield from ((unknown[at].word, n) for n, at in by_clue.items())
    olds = [n for n in lost if n not in by_clue]
    news = sorted(set(range(len(unknown))) - set(by_clue.values()))
    is_small = len(olds) * len(news) <= _MOST_PAIRS
    pairs = product(olds, news) if is_small else zip(olds[:_MOST_PAIRS], news, strict=False)
    rated = sorted((-_nearness(lost[n], unknown[at]), n, at) for n, at in pairs)
    free_olds, free_news = set(olds), set(news)
    for nearness, n, at in rated:
        if -nearness >= _NEAR and n in free_olds and at in free_news:
            free_olds.remove(n)
            free_news.remove(at)
            yield unknown[at].word, n


def _by_own_clue(words: Mapping[int, Entry]) -> dict[str, int]:
    found: dict[str, int | None] = {}
    for number, entry in words.items():
        found[entry.clue] = None if entry.clue in found else number
    return {clue: number for clue, number in found.items() if clue and number is not None}


def _nearness(old: Entry, new: Entry) -> float:
    if sorted(old.word) == sorted(new.word) and old.word[0] == new.word[0]:  # "cta" for "cat"
        nearness = 1.0
    else:
        matcher = SequenceMatcher(None, old.word, new.word)
        nearness = matcher.ratio() if matcher.quick_ratio() >= _NEAR else 0
    return nearness if nearness >= _NEAR and not _are_two_words(old, new) else 0


def _are_two_words(old: Entry, new: Entry) -> bool:
    """Tell "horse" and "house" from a typo: a pack has both, or their clues are unlike."""
    knows_old, knows_new = packs_with(old.word), packs_with(new.word)
    if knows_new:
        return bool(knows_old & knows_new)
    clues = SequenceMatcher(None, old.clue[:40].lower(), new.clue[:40].lower())
    return bool(old.clue and new.clue) and clues.ratio() < 0.5
