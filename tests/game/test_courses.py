from itertools import permutations

import pytest

from game import Game, alphabet, languages
from game.core import LEVELS, concepts, glossary
from game.courses import course, find_lesson, meaning_as_clue, translation
from game.secret import gives_away
from game.spacing import Recall, recall_in


@pytest.mark.parametrize("level", LEVELS)
def test_a_course_has_each_concept_once_and_begins_at_its_level(level):
    taught = [concept.id for lesson in course(level) for concept in lesson.concepts]
    assert (sorted(taught), course(level)[0].level) == (sorted(concepts()), level)
    assert all(
        {each.topic for each in lesson.concepts} == {lesson.topic} for lesson in course(level)
    )


def test_every_lesson_of_every_pair_has_five_playable_words_and_no_two_alike():
    for language in languages():
        for term in glossary(language).values():
            assert Game(term.word, alphabet(language)).word == term.word
    for language, reader in permutations(languages(), 2):
        for lesson in course("A1"):
            terms = lesson.terms(language, reader)
            meanings = {glossary(reader)[term.concept.id].word for term in terms}
            assert 5 <= len({term.word for term in terms}) == len(meanings) == len(terms) <= 11


@pytest.mark.parametrize(("language", "reader"), [("es", "pt"), ("en", "de"), ("uk", "ru")])
def test_no_meaning_spells_out_its_word_between_close_languages(language, reader):
    terms = glossary(language).values()
    assert [t.word for t in terms if gives_away(meaning_as_clue(t, reader), t.word)] == []


@pytest.mark.parametrize(
    ("language", "concept", "shown"),
    [
        ("de", "kangaroo", "das Känguru"),
        ("fr", "water", "l'eau (f)"),
        ("es", "water", "el agua (f)"),
        ("ru", "door", "дверь (f)"),
        ("en", "monday", "Monday"),
        ("tr", "spain", "İspanya"),
    ],
)
def test_a_word_is_shown_as_it_is_learnt(language, concept, shown):
    assert glossary(language)[concept].with_article == shown


def test_a_translation_has_every_sense():
    assert (translation("mañana", "es", "en"), translation("zzz", "es", "en")) == ("morning", "")
    assert translation("orange", "en", "ru").split(", ") == ["апельсин", "оранжевый"]


def test_an_old_link_finds_a_lesson_of_its_topic():
    assert (find_lesson("drinks", 99).topic, find_lesson("dragons", 1)) == ("drinks", None)


@pytest.mark.parametrize(
    ("moves", "recall"),
    [
        ("perro", Recall.SURE),
        ("p e r o", Recall.SURE),
        ("p perro", Recall.SURE),
        ("e o r p", Recall.SHAKY),
        ("x perro", Recall.SHAKY),
        ("x z perro", Recall.FORGOTTEN),
        ("? perro", Recall.FORGOTTEN),
        ("p", Recall.FORGOTTEN),
    ],
)
def test_recall_is_told_from_luck(moves, recall):
    game = Game("perro", alphabet("es"))
    for move in moves.split():
        game.hint() if move == "?" else game.guess(move)
    assert recall_in(game) is recall
