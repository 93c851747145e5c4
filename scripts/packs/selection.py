"""Choosing a language's words, and a clue for each."""

import re
from collections.abc import Iterable, Iterator

from simplemma import lemmatize
from wordfreq import iter_wordlist, zipf_frequency

from game import alphabet
from game.secret import gives_away
from game.text import normalize
from scripts.packs import english, sources
from scripts.packs.curation import Curation, Recipe

_LENGTHS = range(4, 13)
_CLUE_LENGTHS = range(10, 141)
# Above this, words are grammar rather than things to guess.
_MAX_ZIPF = 5.8
# A word that much commoner in English is an English word in a foreign text.
_BORROWED_MARGIN = 0.3
_STEM_LENGTH = 5


def select_words(language: str, recipe: Recipe, curation: Curation) -> set[str]:
    found = set(_familiar_base_forms(language, recipe)) - sources.blocklist(recipe.blocklists)
    found |= curation.allowed | curation.categories.keys()
    return found - curation.denied - (curation.dropped - curation.categories.keys())


def _familiar_base_forms(language: str, recipe: Recipe) -> Iterator[str]:
    letters = alphabet(language)
    listed = sources.dictionary(recipe.dictionaries)
    meaningful = sources.words_with_senses(recipe.senses)
    for word in iter_wordlist(language):
        zipf = zipf_frequency(word, language)
        if len(word) not in _LENGTHS or not word.isalpha() or letters.stranger_in(word):
            continue
        if zipf < recipe.min_zipf:
            return
        if zipf >= _MAX_ZIPF or word not in listed or lemmatize(word, language).lower() != word:
            continue
        if language == "en":
            if english.is_playable(word):
                yield word
        elif word in meaningful and zipf_frequency(word, "en") - zipf < _BORROWED_MARGIN:
            yield word


def clue_for(word: str, language: str, curation: Curation) -> str:
    if word in curation.clues:
        return curation.clues[word]
    definitions: Iterable[str] = english.definitions(word) if language == "en" else ()
    for definition in definitions:
        clue = definition.strip(" .,:")
        parts = re.findall(r"\w+", normalize(clue))
        shares_stem = any(part.startswith(word[:_STEM_LENGTH]) for part in parts)
        unfit = shares_stem or gives_away(clue, word) or curation.denied.intersection(parts)
        if len(clue) in _CLUE_LENGTHS and not unfit:
            return clue[0].upper() + clue[1:]
    return ""
