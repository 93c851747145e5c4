from contextlib import suppress

import pytest
from hypothesis import given
from hypothesis import strategies as st

from game import Game, Refused, alphabet, pack
from game.coach import review
from game.evil import dodge
from game.index import WordIndex
from game.words import Lexicon
from scripts.bench.solver import TARGETS, play_pack

LEXICON = Lexicon()
SMALL = WordIndex(["cat", "cot", "cut", "dog", "tat", "horse"], alphabet("en"))


@pytest.mark.parametrize("language", TARGETS)
def test_the_solver_wins_its_share(language):
    assert play_pack(language)[0] >= TARGETS[language]


def test_a_review_counts_what_was_possible_before_each_guess():
    game = Game("cot", alphabet("en"))
    for guess in ("d", "t", "cut", "o", "c"):
        game.guess(guess)
    found = review(game, SMALL)
    assert [(s.possible, s.chance, s.best_letter) for s in found.steps] == [
        (5, 1 / 5, "t"),
        (4, 1, "t"),
        (3, 1 / 3, "c"),
        (2, 1 / 2, "c"),
        (1, 1, "c"),
    ]
    assert found.luck == pytest.approx(3 - (1 / 5 + 1 + 1 / 3 + 1 / 2 + 1))
    assert found.skill == pytest.approx((1 / 4 + 1 + 1 / 3 + 1 / 2 + 1) / 5)
    assert review(Game("yak", alphabet("en")), SMALL) is None


def test_evil_keeps_the_largest_family():
    assert dodge(Game("dog", alphabet("en")), "t", SMALL).word in ("cat", "cot", "cut")
    assert dodge(Game("dog", alphabet("en")), "dog", SMALL).word != "dog"


@given(st.data(), st.sampled_from(["en", "es"]), st.booleans())
def test_evil_never_contradicts_itself(data, language, strict):
    letters, words = alphabet(language, strict=strict), [entry.word for entry in pack(language)]
    game = Game(words[data.draw(st.integers(0, len(words) - 1))], letters, 10)
    shown = []
    for letter in data.draw(st.lists(st.sampled_from(letters.letters + "*"), max_size=25)):
        guess = game.word if letter == "*" else letter
        with suppress(Refused):
            game = dodge(game, guess, LEXICON.index(letters))
            shown.append((game.guess(guess), game.mask))
    honest = Game(game.word, letters, 10)
    assert [(honest.guess(move.text), honest.mask) for move, _ in shown] == shown
    assert game.word in words
