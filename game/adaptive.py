"""A difficulty that follows its player, and settles where they win three games in four."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass
from typing import TypeVar

from game.alphabets import Alphabet

T = TypeVar("T")

ADAPTIVE = "adaptive"

_WINS_TO_A_LOSS = 3
_FIRST_STEP, _LAST_STEP = 0.1, 0.025
_SHARE_IN_PLAY = 0.04
_FEWEST_IN_PLAY = 10
_RARE_LETTER = 0.12  # the share of words that hold it
# A level may pass either end, so that one game does not pull its player back from there.
_OVERSHOOT = 0.2


def ease_of(words: Sequence[str], alphabet: Alphabet) -> dict[str, float]:
    """Rate each word: common letters make it easier, and rare ones harder."""
    letters = {word: {key for cell in alphabet.cells(word) for key in cell.keys} for word in words}
    commonness = Counter(letter for held in letters.values() for letter in held)
    worth = {letter: count / len(words) - _RARE_LETTER for letter, count in commonness.items()}
    return {word: sum(worth[letter] for letter in sorted(held)) for word, held in letters.items()}


@dataclass
class Level:
    height: float = 0.3  # from 0, the easiest words, to 1
    games: int = 0

    def note(self, *, won: bool) -> None:
        """Move the level after a game. The first steps are long, to find the player soon."""
        step = max(_LAST_STEP, _FIRST_STEP / (1 + self.games / 5))
        height = self.height + (step if won else -_WINS_TO_A_LOSS * step)
        self.height = min(1 + _OVERSHOOT, max(-_OVERSHOOT, height))
        self.games += 1

    def among(self, easiest_first: Sequence[T]) -> Sequence[T]:
        count = max(_FEWEST_IN_PLAY, round(len(easiest_first) * _SHARE_IN_PLAY))
        start = round(min(1, max(0, self.height)) * max(0, len(easiest_first) - count))
        return easiest_first[start : start + count]
