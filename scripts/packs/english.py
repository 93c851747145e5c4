"""What Princeton WordNet says about an English word: whether it is fit to play, and its clue."""

import re
from collections.abc import Iterator
from typing import Any

from scripts.packs.sources import wordnet

_OFFENSIVE_USAGES = {"ethnic_slur.n.01", "obscenity.n.02", "disparagement.n.01"}
_SENSES_TRIED = 2


def _senses(word: str) -> list[Any]:
    """The word's own senses, without proper names, the most often tagged first."""
    lemmas = [
        lemma
        for lemma in wordnet().lemmas(word)
        if lemma.name() == word and not lemma.synset().instance_hypernyms()
    ]
    return [lemma.synset() for lemma in sorted(lemmas, key=lambda lemma: -lemma.count())]


def is_playable(word: str) -> bool:
    senses = _senses(word)
    if not senses or senses[0].pos() == "r":
        return False
    if len(word) > 5 and word.endswith(("ing", "ed", "ly")) and senses[0].pos() != "n":
        return False
    return not any(usage.name() in _OFFENSIVE_USAGES for usage in senses[0].usage_domains())


def definitions(word: str) -> Iterator[str]:
    for sense in _senses(word)[:_SENSES_TRIED]:
        without_asides = re.sub(r"\s*\([^)]*\)", "", sense.definition())
        yield without_asides.partition(";")[0].replace("`", "'")
