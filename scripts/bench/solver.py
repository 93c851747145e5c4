"""How well, and how fast, the coach's solver plays."""

import time
from pathlib import Path

from game import Game, Outcome, alphabet, pack
from game.coach import best_letter
from game.words import Lexicon
from scripts.bench.rig import Row

TARGETS = {"en": 0.93, "es": 0.97}


def play_pack(language: str) -> tuple[float, float]:
    """The share of the pack that it wins, and its seconds a move."""
    letters = alphabet(language)
    index = Lexicon().index(letters)
    wins = moves = 0
    started = time.perf_counter()
    for entry in pack(language):
        game = Game(entry.word, letters)
        while not game.outcome:
            game.guess(best_letter(game, index))
            moves += 1
        wins += game.outcome is Outcome.WON
    return wins / len(pack(language)), (time.perf_counter() - started) / moves


async def solver(_environment: Path) -> list[Row]:
    rows = []
    for language, target in TARGETS.items():
        share, seconds = play_pack(language)
        result = f"wins {share:.1%}, at {1000 * seconds:.2f} ms a move"
        met = share >= target and seconds < 0.001
        rows.append(
            Row(f"The solver, on the `{language}` pack", result, f"{target:.0%}; 1 ms", met)
        )
    return rows
