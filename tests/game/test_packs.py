from collections import Counter

import pytest

from bot.base.i18n import MESSAGES
from game import Difficulty, Entry, languages, pack
from game.alphabets import DATA
from game.core import terms
from game.obscenity import is_obscene
from game.words import beyond_the_core
from scripts.packs.curation import Curation, curated_languages
from scripts.packs.faults import faults_in
from scripts.packs.players import loss_rates

FULL_PACKS = ("en", "es")


@pytest.fixture(params=curated_languages())
def language(request):
    """Those whose pack goes beyond the core."""
    return request.param


def test_it_is_big_enough_and_has_each_word_once(language):
    words = [entry.word for entry in pack(language)]
    assert len(set(words)) == len(words) >= (5000 if language in FULL_PACKS else 2500)


def test_it_has_no_fault(language):
    curation = Curation(language)
    assert (
        len(curation.denied) > 20,
        list(faults_in(list(beyond_the_core(language)), language, curation)),
    ) == (
        True,
        [],
    )


def test_faults_are_found():
    entries = [Entry("owl", "Two owls"), Entry("yak"), Entry("emu", "Zoology: a bird"), Entry("Ox")]
    assert len(list(faults_in(entries, "en", Curation("en")))) == len(entries)


def test_the_pack_has_been_rebuilt_since_its_lists_changed(language):
    curation, by_word = (
        Curation(language),
        {entry.word: entry for entry in beyond_the_core(language)},
    )
    assert (curation.dropped - curation.categories.keys()) & by_word.keys() == set()
    assert {w for w, e in by_word.items() if e.difficulty is Difficulty.EASY} == curation.easy
    assert {by_word[word].difficulty for word in curation.familiar} == {Difficulty.MEDIUM}
    assert {w: e.category for w, e in by_word.items() if e.category} == curation.categories
    assert [w for w, e in by_word.items() if curation.clues.get(w, e.clue) != e.clue] == []


def test_categories_are_big_enough_named_and_clued(language):
    entries = [entry for entry in beyond_the_core(language) if entry.category]
    sizes = Counter(entry.category for entry in entries)
    assert len(sizes) >= (12 if language in FULL_PACKS else 8)
    assert min(sizes.values()) >= 40
    assert set(sizes) <= MESSAGES.plain_variants("en", "category-names").keys()
    assert all(entry.clue for entry in entries)


@pytest.mark.parametrize("language", FULL_PACKS)
def test_the_promised_categories(language):
    assert {"animals", "food", "countries", "phrases"} <= {e.category for e in pack(language)}
    programming = {entry.word for entry in pack(language) if entry.category == "programming"}
    assert {"python", "java", "swift", "javascript"} <= programming


@pytest.mark.parametrize(
    ("language", "easy", "not_easy", "absent"),
    [
        ("en", "fish milk", "detrimental cholesterol", "gun bomb"),
        ("es", "gato leche", "", "pistola bomba negro"),
        ("fr", "chat lait", "", "fusil bombe culotte"),
        ("de", "hund milch", "unerlässlich", "pistole bombe blasen"),
        ("it", "gatto latte", "", "pistola bomba"),
        ("pt", "gato leite", "", "pistola bomba gostoso"),
        ("ru", "мама молоко", "", "пистолет бомба голубой тупой"),
        ("uk", "мама молоко", "", "пістолет бомба"),
        ("tr", "kedi süt", "", "tabanca bomba"),
        ("pl", "kot mleko", "", "pistolet bomba"),
        ("id", "kucing ikan", "", "pistol bom"),
    ],
)
def test_words_are_where_people_would_put_them(language, easy, not_easy, absent):
    levels = {entry.word: entry.difficulty for entry in pack(language)}
    found = {word for word in f"{easy} {not_easy}".split() if levels.get(word) is Difficulty.EASY}
    assert (found, levels.keys() & absent.split()) == (set(easy.split()), set())


def test_german_has_its_derived_nouns():
    assert {"ordnung", "übung", "meinung"} <= {entry.word for entry in pack("de")}


@pytest.mark.slow
@pytest.mark.parametrize("language", languages())
def test_a_second_player_loses_more_at_each_difficulty(language):
    assert min(Counter(e.difficulty for e in pack(language))[level] for level in Difficulty) > 400
    lost = loss_rates(language, every=6)
    assert lost.easy < lost.medium < lost.hard
    assert 0.07 < lost.default < 0.33  # 10% to 30%, but this is a sample


@pytest.mark.parametrize("language", languages())
def test_clean_words_has_a_list_that_spares_the_core(language):
    listed = (DATA / language / "obscene.txt").read_text("utf-8").split()
    assert (len(listed) > 20, all(is_obscene(word, language) for word in listed)) == (True, True)
    assert [t.word for t in terms(language) if is_obscene(f"{t.word} {t.clue}", language)] == []
