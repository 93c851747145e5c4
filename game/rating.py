"""How strong a player is, from their places in races and duels."""

import math
from collections.abc import Sequence
from dataclasses import dataclass

PROVISIONAL_GAMES = 10

_FIRST_MU = 25.0
# With hundreds in one game, the model moves the last few much further than all the rest.
_MOST_IN_A_HEAT = 8
_MEETINGS_TO_HALVE = 3


@dataclass(frozen=True, slots=True)
class Rating:
    mu: float = _FIRST_MU
    sigma: float = _FIRST_MU / 3
    games: int = 0

    @property
    def shown(self) -> int:
        """1000 for a newcomer."""
        return round(1000 + 40 * (self.mu - _FIRST_MU))

    @property
    def is_provisional(self) -> bool:
        return self.games < PROVISIONAL_GAMES


def rate(ratings: Sequence[Rating], places: Sequence[int], meetings: int = 0) -> list[Rating]:
    """After one game. `meetings` is how often the same players have been rated together before."""
    from openskill.models import PlackettLuce  # most games are not rated

    model, weight = PlackettLuce(), 1 / (1 + meetings / _MEETINGS_TO_HALVE)
    best_first = sorted(range(len(ratings)), key=places.__getitem__)
    heats, rated = math.ceil(len(ratings) / _MOST_IN_A_HEAT), list(ratings)
    for heat in (best_first[n::heats] for n in range(heats)):
        teams = [[model.rating(ratings[i].mu, ratings[i].sigma)] for i in heat]
        results = model.rate(teams, ranks=[float(places[i]) for i in heat])
        for i, (new,) in zip(heat, results, strict=True):
            old = ratings[i]
            rated[i] = Rating(
                old.mu + weight * (new.mu - old.mu),
                old.sigma + weight * (new.sigma - old.sigma),
                old.games + 1,
            )
    return rated
