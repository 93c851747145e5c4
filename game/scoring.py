"""What a finished game is worth to each of its players."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass, field
from itertools import zip_longest

from game.engine import Game, Outcome

SOLVING_POINTS = 5
SETTER_POINTS = 10
# Without a cap, two friends could farm a long nonsense word.
MOST_LETTER_POINTS = 15


@dataclass(frozen=True, kw_only=True, slots=True)
class Award:
    """A player's points from a game. `won` is None for one who neither wins nor loses."""

    player: int
    points: int
    won: bool | None


def _for_an_outcome(game: Game, points: Counter[int], setter: int | None) -> list[Award]:
    won = game.outcome is Outcome.WON
    if won and not game.moves[-1].is_hint:
        points[game.moves[-1].player] += SOLVING_POINTS
    earned = [Award(player=player, points=points[player], won=won) for player in game.guessers]
    if setter is not None and not won:
        earned.append(Award(player=setter, points=SETTER_POINTS, won=None))
    return earned


def letter_points(game: Game) -> Counter[int]:
    found: Counter[int] = Counter()
    for move in game.moves:
        found[move.player] += 0 if move.is_hint else move.revealed
    return Counter({player: min(count, MOST_LETTER_POINTS) for player, count in found.items()})


def awards(game: Game, *, setter: int | None = None, quitter: int | None = None) -> list[Award]:
    """Score a game that has stopped. Name `setter` only if their word may earn points.

    The quitter gets nothing, and takes a loss only for an attempt that they spent themselves.
    """
    if game.outcome:
        return _for_an_outcome(game, letter_points(game), setter)
    earned = [
        Award(player=player, points=points, won=None)
        for player, points in letter_points(game).items()
        if points and player != quitter
    ]
    if quitter is not None and game.spent_by(quitter):
        earned.append(Award(player=quitter, points=0, won=False))
    return earned


@dataclass(kw_only=True)
class Tally:
    """A player's running totals on one scoreboard."""

    points: int = 0
    wins: int = 0
    losses: int = 0
    streak: int = 0
    best_streak: int = 0
    wins_by_misses: list[int] = field(default_factory=list)

    @property
    def win_rate(self) -> int:
        """Return the share of games won in whole percent, or 0 before the first game."""
        played = self.wins + self.losses
        return round(100 * self.wins / played) if played else 0

    def add(self, award: Award, misses: int) -> None:
        self.points += award.points
        if award.won:
            self.wins += 1
            self.wins_by_misses += [0] * (misses + 1 - len(self.wins_by_misses))
            self.wins_by_misses[misses] += 1
            self.streak += 1
            self.best_streak = max(self.best_streak, self.streak)
        elif award.won is not None:
            self.losses += 1
            self.streak = 0

    def followed_by(self, later: "Tally") -> "Tally":
        """Return the totals of two runs of games, one after the other."""
        streak = later.streak if later.losses else self.streak + later.streak
        return Tally(
            points=self.points + later.points,
            wins=self.wins + later.wins,
            losses=self.losses + later.losses,
            streak=streak,
            best_streak=max(self.best_streak, later.best_streak, streak),
            wins_by_misses=[
                sum(wins)
                for wins in zip_longest(self.wins_by_misses, later.wins_by_misses, fillvalue=0)
            ],
        )


def shared_ranks(best_first: Sequence[object]) -> list[int]:
    """Rank merits so that equals share the better rank, and the next is left out: 1, 1, 3."""
    first_with: dict[object, int] = {}
    return [first_with.setdefault(merit, rank) for rank, merit in enumerate(best_first, 1)]
