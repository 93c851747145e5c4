"""A solver that does not know the word, and a review of a game by its lights."""

from collections.abc import Iterator
from dataclasses import dataclass

from game.engine import Game, Move, MoveKind
from game.index import WordIndex


@dataclass(frozen=True, kw_only=True, slots=True)
class Step:
    """A move, and how things stood before it. Chances run from 0 to 1."""

    move: Move
    possible: int
    chance: float | None  # None for a hint
    best_letter: str
    best_chance: float


@dataclass(frozen=True, slots=True)
class Review:
    steps: list[Step]

    @property
    def skill(self) -> float:
        """Return how near each guess came to the best chance on offer, on average."""
        ratios = [s.chance / s.best_chance for s in self.steps if s.chance is not None]
        return sum(ratios) / len(ratios) if ratios else 0

    @property
    def luck(self) -> float:
        """Return how many more hits there were than the chances foretold."""
        return sum(bool(s.move.revealed) - s.chance for s in self.steps if s.chance is not None)


def _letter_counts(game: Game, index: WordIndex) -> dict[str, int]:
    shelf, fits, tried = index.shelf(game.cells), index.possible(game), game.tried
    return {
        letter: shelf.containing(letter, fits).bit_count()
        for letter in game.alphabet.keys
        if letter not in tried
    }


def best_letter(game: Game, index: WordIndex) -> str:
    """Return the letter in most of the words that fit what the board shows."""
    counts = _letter_counts(game, index)
    return max(counts, key=counts.__getitem__)


def review(game: Game, index: WordIndex) -> Review | None:
    """Review a game. Return None if the dictionary lacks its word, as no figure would be true."""
    if game.word not in index.shelf(game.cells).words:
        return None
    return Review(list(_steps(game, index)))


def _steps(game: Game, index: WordIndex) -> Iterator[Step]:
    for number, move in enumerate(game.moves):
        before = Game(game.word, game.alphabet, game.attempts, game.moves[:number])
        fits, counts = index.possible(before), _letter_counts(before, index)
        possible, best = fits.bit_count(), best_letter(before, index)
        chance = None
        if move.kind is MoveKind.WORD:
            chance = (
                fits & index.shelf(game.cells).spelled(game.alphabet.cells(move.text))
            ).bit_count() / possible
        elif not move.is_hint:
            chance = counts[move.text] / possible
        yield Step(
            move=move,
            possible=possible,
            chance=chance,
            best_letter=best,
            best_chance=counts[best] / possible,
        )
