"""Who wins a party? With -rP it prints each kind of player's share of the wins."""

from collections import Counter
from contextlib import suppress
from dataclasses import dataclass
from random import Random

import pytest

from game import Reason, Refused, alphabet
from game.coach import best_letter
from game.index import WordIndex
from game.party import MISSES_EACH, STEP_SECONDS, STEPS, WORDS, Party, PartyGame, party_awards
from game.words import Lexicon

ENGLISH = alphabet("en")


def played(word, moves):
    game = PartyGame(word, ENGLISH, MISSES_EACH)
    for move in moves.split():
        game.guess(move[1:], int(move[0]))
    return game


@pytest.mark.parametrize(
    ("moves", "points"),
    [
        ("1t 2otter", {1: 1, 2: 7}),
        ("1o 1t 1e 1r", {1: 3}),
        ("1x 1y 1t 2z 2e 2o 3otter", {2: 1, 3: 5}),
        ("1x 1y 1z 2q 2j 2k 3o", {3: 1}),
    ],
)
def test_points(moves, points):
    earned = party_awards(played("otter", moves))
    assert ({a.player: a.points for a in earned}, {a.won for a in earned}) == (points, {None})
    assert party_awards(played("background", "1background"))[0].points == 10


@pytest.mark.parametrize(
    ("move", "reason"),
    [
        ("1t", Reason.SITTING_OUT),
        ("2x", Reason.REPEATED_LETTER),
        ("2alter", Reason.WORD_RULED_OUT),
        ("2oxter", Reason.WORD_RULED_OUT),
    ],
)
def test_what_costs_nothing(move, reason):
    with pytest.raises(Refused) as refused:
        played("otter", f"1x 1y 1z 2o {move}")
    assert refused.value.reason is reason


@dataclass(frozen=True)
class Kind:
    """A player may name the word once few enough fit. A careless one pays no heed to its topic."""

    name: str
    seconds: float  # between moves, on average
    names_it_among: int = 0
    letters: str = ""  # tapped in this order, or else at random


QUICK, SLOW = Kind("quick and careful", 6, 2), Kind("slow and careful", 14, 2)
CARELESS, BOLD = Kind("quick and careless", 5, 12), Kind("quick and bold", 6, 12)
VOWELS, RANDOM = Kind("vowels first", 2, letters="eaoiutnrslcdhpmgbfywkvxzjq"), Kind("random", 2)


def move_of(kind, game, index, random):
    untried = [letter for letter in kind.letters or ENGLISH.letters if letter not in game.tried]
    if not kind.names_it_among:
        return untried[0] if kind.letters else random.choice(untried)
    fitting = list(index.shelf(game.cells).members(index.possible(game)))
    comes_to_mind = random.random() < 0.15 + 0.6 * (1 - game.mask.count("_") / game.letter_count)
    if len(fitting) <= kind.names_it_among and comes_to_mind:
        return random.choice(fitting)
    return best_letter(game, index) if random.random() < 0.5 else random.choice(untried[:12])


@pytest.mark.parametrize("copies", [1, 3])
def test_tapping_vowels_first_or_at_random_does_not_win(copies):
    random, lexicon, wins = Random(copies), Lexicon(), Counter()
    players = [*[QUICK, SLOW, CARELESS, BOLD] * copies, VOWELS, RANDOM]
    any_word = lexicon.index(ENGLISH)
    topics = {
        t: WordIndex((e.word for e in lexicon.pool("en", t)), ENGLISH)
        for t in lexicon.categories("en")
    }
    for _ in range(100):
        party = Party()
        for entry in random.sample(lexicon.tiers("en")[0], WORDS):
            game = PartyGame(entry.word, ENGLISH, MISSES_EACH)
            turns = [random.expovariate(1 / kind.seconds) for kind in players]
            while not game.outcome and (now := min(turns)) < STEPS * STEP_SECONDS:
                mover = turns.index(now)
                turns[mover] += random.expovariate(1 / players[mover].seconds)
                index = any_word if players[mover] is CARELESS else topics[entry.category]
                with suppress(Refused):
                    game.guess(move_of(players[mover], game, index, random), mover)
            party.add(game, party_awards(game))
        wins[players[party.standings()[0][1]].name] += 1
    print(f"Of 100 parties of {len(players)}:", dict(wins.most_common()))
    assert wins[VOWELS.name] + wins[RANDOM.name] <= 5
    assert wins[QUICK.name] > max(wins[SLOW.name], wins[CARELESS.name])
