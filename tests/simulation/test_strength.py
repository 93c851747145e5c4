"""Players of known strength, in races and at the adaptive difficulty."""

from random import Random
from statistics import correlation

import pytest

from game import Game, Outcome, alphabet, languages
from game.adaptive import ADAPTIVE, Level
from game.coach import best_letter
from game.rating import Rating, rate
from game.words import Lexicon

pytestmark = pytest.mark.slow
LEXICON = Lexicon()


def play(word, language, skill, random):
    """The solver's guess with this chance, and otherwise a letter of some other word."""
    game = Game(word, alphabet(language))
    while not game.outcome:
        if random.random() < skill:
            game.guess(best_letter(game, LEXICON.index(game.alphabet)))
        else:
            other = game.alphabet.cells(random.choice(LEXICON.entries(language)).word)
            if untried := [key for cell in other for key in cell.keys if key not in game.tried]:
                game.guess(random.choice(untried))
    return game


@pytest.mark.parametrize("seed", range(3))
def test_thirty_races_put_ratings_in_the_order_of_strength(seed):
    random, count = Random(seed), 20
    ratings = [Rating()] * count
    for _ in range(30):
        words = [entry.word for entry in random.sample(LEXICON.entries("en"), 5)]
        merits = []
        for player in range(count):
            games = [play(word, "en", player / count, random) for word in words]
            lost = sum(game.outcome is Outcome.LOST for game in games)
            merits.append((lost, sum(game.misses for game in games)))
        ratings = rate(ratings, [sorted(merits).index(merit) for merit in merits])
    shown = [rating.shown for rating in ratings]
    found = correlation(range(count), [sorted(shown).index(each) for each in shown])
    print(f"rank correlation {found:.3f}")
    assert found >= 0.9


@pytest.mark.parametrize("language", languages())
@pytest.mark.parametrize("skill", [0.4, 0.9])
def test_adaptive_gives_a_weak_and_a_strong_player_about_three_wins_in_four(language, skill):
    random, level, pool = Random(16), Level(), LEXICON.pool(language, difficulty=ADAPTIVE)

    def win_rate(words, note=lambda won: None, games=500):
        wins = 0
        for _ in range(games):
            game = play(random.choice(words()).word, language, skill, random)
            note(won=game.outcome is Outcome.WON)
            wins += game.outcome is Outcome.WON
        return wins / games

    found = win_rate(lambda: level.among(pool), level.note)
    print(f"{language} {skill}: {found:.0%}")
    # Out of that range, it must be about what the pack's easiest, or hardest, tenth would give.
    tenth = len(pool) // 10
    assert found >= 0.65 or found >= win_rate(lambda: pool[:tenth]) - 0.04
    assert found <= 0.85 or found <= win_rate(lambda: pool[-tenth:]) + 0.04
