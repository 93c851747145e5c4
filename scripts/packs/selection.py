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
    found |= curation.allowed | curation.easy | curation.categories.keys()
    return found - curation.denied - (curation.dropped - curation.categories.keys())


def _familiar_base_forms(language: str, recipe: Recipe) -> Iterator[str]:
    letters = alphabet(language)
    listed = sources.dictionary(recipe.dictionaries)
    meaningful = sources.words_with_senses(recipe.senses, nouns_only=recipe.nouns_only)
    if recipe.capitalised_nouns:
        listed, meaningful = ({word.lower() for word in words} for words in (listed, meaningful))
    listed |= {word for word in meaningful if word.endswith(tuple(recipe.derived_endings))}
    meaningful = meaningful or listed
    # wordfreq writes ß as ss, so the dictionary has to give the spelling back.
    respelled = {word.casefold(): word for word in sorted(listed) if word.islower()}
    for folded in iter_wordlist(language):
        word = folded if folded in listed else respelled.get(folded, folded)
        if len(word) not in _LENGTHS or not word.isalpha() or letters.stranger_in(word):
            continue
        zipf = zipf_frequency(word, language)
        if zipf < recipe.min_zipf:
            return
        forms = [word, word.title()] if recipe.capitalised_nouns else [word]
        is_base_form = any(lemmatize(form, language).lower() == word for form in forms)
        if zipf >= _MAX_ZIPF or word not in listed or not is_base_form:
            continue
        if language == "en":
            if english.is_playable(word):
                yield word
        elif word in meaningful and zipf_frequency(word, "en") - zipf < _BORROWED_MARGIN:
            yield letters.expand(word)


def _definitions(word: str, language: str, recipe: Recipe) -> Iterable[str]:
    if recipe.definitions:
        return [sources.freedict_definitions(recipe.definitions).get(word, "")]
    return english.definitions(word) if language == "en" else ()


def clue_for(word: str, language: str, recipe: Recipe, curation: Curation) -> str:
    if word in curation.clues:
        return curation.clues[word]
    for definition in _definitions(word, language, recipe):
        clue = definition.strip(" .,:")
        parts = re.findall(r"\w+", normalize(clue))
        shares_stem = any(part.startswith(word[:_STEM_LENGTH]) for part in parts)
        unfit = shares_stem or gives_away(clue, word) or curation.denied.intersection(parts)
        if len(clue) in _CLUE_LENGTHS and not unfit:
            return clue[0].upper() + clue[1:]
    return ""
