"""What must not be so of a pack. The build refuses it, and the tests look for it."""

import re
from collections import Counter
from collections.abc import Iterator, Sequence

from game import Difficulty, Entry, Refused, alphabet, parse_secret
from game.secret import MAX_CLUE_LENGTH, gives_away
from game.text import words_in
from scripts.packs.curation import Curation

FULLY_CLUED = ("en", "es")
FEWEST_EASY_IN_A_CATEGORY = 15

_LABEL = re.compile(r"[^\W\d_]+( [^\W\d_]+)?\.? ?:|\(")


def faults_in(entries: Sequence[Entry], language: str, curation: Curation) -> Iterator[str]:
    for entry in entries:
        if fault := fault_in(entry, language, curation):
            yield f"{entry.word}: {fault}"
    easy = Counter(entry.category for entry in entries if entry.difficulty is Difficulty.EASY)
    for category in sorted({entry.category for entry in entries} - {""}):
        if easy[category] < FEWEST_EASY_IN_A_CATEGORY:
            yield f"{category}: only {easy[category]} easy words"
    for word in sorted(curation.easy & (curation.dropped | curation.denied)):
        yield f"{word}: easy, but also dropped or denied"


def fault_in(entry: Entry, language: str, curation: Curation) -> str | None:
    try:
        if parse_secret(entry.word, language) != (entry.word, language):
            return "not spelled as it is played"
    except Refused as refused:
        return refused.reason
    text = alphabet(language).normalize(f"{entry.word} {entry.clue}")
    if denied := curation.denied.intersection(words_in(text)):
        return f"holds {min(denied)}, which is denied"
    if not entry.clue:
        is_wanted = entry.category or entry.difficulty is Difficulty.EASY
        return "no clue" if is_wanted or language in FULLY_CLUED else None
    if gives_away(entry.clue, entry.word):
        return "the clue gives it away"
    if _LABEL.match(entry.clue):
        return "the clue starts with a label"
    return "the clue is too long" if len(entry.clue) > MAX_CLUE_LENGTH else None
