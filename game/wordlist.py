"""Reading a word list that somebody supplies."""

from dataclasses import dataclass, field

from game.refusals import Refused
from game.secret import parse_secret
from game.words import Entry


@dataclass(frozen=True, slots=True)
class Skipped:
    line: int
    why: Refused


@dataclass(slots=True)
class WordList:
    entries: list[Entry] = field(default_factory=list)
    skipped: list[Skipped] = field(default_factory=list)


def read_word_list(content: bytes) -> WordList:
    """One word or phrase a line."""
    result = WordList()
    for number, line in enumerate(content.decode("utf-8-sig", "replace").splitlines(), 1):
        try:
            if line.strip():
                result.entries.append(Entry(parse_secret(line)[0]))
        except Refused as refusal:
            result.skipped.append(Skipped(number, refusal))
    return result
