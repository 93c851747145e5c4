from collections import Counter

import pytest

from bot.base.i18n import MESSAGES
from bot.play.options import Vocabulary
from game import alphabet, languages, pack
from game.adaptive import ease_of
from game.alphabets import DATA
from game.core import concepts, terms
from game.words import Lexicon, is_of_fair_length
from scripts.packs.core import core_faults


def test_the_table_is_big_enough_and_its_topics_have_names():
    topics = Counter(each.topic for each in concepts().values())
    assert (len(concepts()) >= 1500, len(topics) >= 30, min(topics.values()) >= 20) == (True,) * 3
    assert {each.level for each in concepts().values()} == {"A1", "A2", "B1"}
    assert topics.keys() == MESSAGES.plain_variants("en", "category-names").keys() - {"list"}


@pytest.mark.parametrize("language", languages())
def test_a_languages_words_have_no_fault(language):
    assert list(core_faults(terms(language), language)) == []


def test_faults_are_found():
    cat, dog, *_ = good = terms("de")
    spoilt = [cat._replace(article=""), dog._replace(clue=f"Ein {dog.word}"), *good[2:1000], cat]
    found = " ".join(core_faults(spoilt, "de"))
    for fault in ("article", "gives it away", "repeated concept", "repeated word", "left out"):
        assert fault in found


@pytest.mark.parametrize("language", languages())
def test_each_topic_can_be_typed_by_its_name(language):
    vocabulary, names = Vocabulary(), MESSAGES.plain_variants(language, "category-names")
    assert {topic: vocabulary.parse(name.split()).category for topic, name in names.items()} == {
        topic: topic for topic in names
    }


@pytest.mark.parametrize("language", languages())
def test_the_default_game_leans_to_longer_or_harder_core_words_and_goes_on_to_the_rest(language):
    core, *rest = Lexicon().tiers(language)
    assert all(entry.concept and entry.category for entry in core)
    favoured = {entry for entry, count in Counter(core).items() if count > 1}
    if (DATA / language / "play.toml").is_file():
        ease = ease_of(list({entry.word for entry in core}), alphabet(language))
        assert max(ease[e.word] for e in favoured) <= min(ease[e.word] for e in {*core} - favoured)
    else:
        assert favoured == set(filter(is_of_fair_length, core))
    assert set().union(*rest) == {
        entry for entry in pack(language) if entry.clue and not entry.concept
    }
