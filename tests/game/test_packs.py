import re
from collections import Counter

import pytest

from bot.base.i18n import MESSAGES
from game import Difficulty, languages, pack, parse_secret
from game.secret import MAX_CLUE_LENGTH, gives_away
from game.text import normalize
from scripts.packs.curation import Curation
from scripts.packs.players import loss_rates

FULL_PACKS = ("en", "es")


@pytest.fixture(params=languages())
def language(request):
    return request.param


def test_every_word_is_playable_in_its_alphabet_and_listed_once(language):
    words = [entry.word for entry in pack(language)]
    assert len(set(words)) == len(words) >= (5000 if language in FULL_PACKS else 2500)
    assert [word for word in words if parse_secret(word, language) != (word, language)] == []


def test_no_word_or_clue_holds_a_denied_word(language):
    denied = Curation(language).denied
    assert len(denied) > 20
    texts = (f"{entry.word} {normalize(entry.clue)}" for entry in pack(language))
    assert [text for text in texts if denied.intersection(re.findall(r"\w+", text))] == []


def test_the_pack_has_been_rebuilt_since_its_lists_changed(language):
    curation, by_word = Curation(language), {entry.word: entry for entry in pack(language)}
    assert (curation.dropped - curation.categories.keys()) & by_word.keys() == set()
    assert {w: e.category for w, e in by_word.items() if e.category} == curation.categories
    assert [w for w, e in by_word.items() if curation.clues.get(w, e.clue) != e.clue] == []


def test_no_clue_gives_its_word_away(language):
    clued = [entry for entry in pack(language) if entry.clue]
    assert [entry for entry in clued if gives_away(entry.clue, entry.word)] == []
    assert max(len(entry.clue) for entry in clued) <= MAX_CLUE_LENGTH


def test_categories_are_big_enough_named_and_clued(language):
    entries = [entry for entry in pack(language) if entry.category]
    sizes = Counter(entry.category for entry in entries)
    assert len(sizes) >= (12 if language in FULL_PACKS else 8)
    assert min(sizes.values()) >= 40
    assert {f"category-{name}" for name in sizes} <= set(MESSAGES.keys)
    assert all(entry.clue for entry in entries)


@pytest.mark.parametrize("language", FULL_PACKS)
def test_the_promised_categories(language):
    assert {"animals", "food", "countries", "phrases"} <= {e.category for e in pack(language)}
    programming = {entry.word for entry in pack(language) if entry.category == "programming"}
    assert {"python", "java", "swift", "javascript"} <= programming


def test_nine_in_ten_english_words_have_a_clue():
    assert sum(bool(entry.clue) for entry in pack("en")) >= 0.9 * len(pack("en"))


def test_a_second_player_loses_more_at_each_difficulty(language):
    assert min(Counter(e.difficulty for e in pack(language))[level] for level in Difficulty) > 500
    easy, medium, hard = loss_rates(language, every=6)
    assert easy < medium < hard
