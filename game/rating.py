"""How strong a player is, from their places in races and duels."""

from bisect import bisect_left, bisect_right
from collections.abc import Sequence
from dataclasses import dataclass

PROVISIONAL_GAMES = 10

_FIRST_MU = 25.0
_MEETINGS_TO_HALVE = 3


@dataclass(frozen=True, slots=True)
class Rating:
    mu: float = _FIRST_MU
    sigma: float = _FIRST_MU / 3
    games: int = 0

    @property
    def shown(self) -> int:
        """Return the rating as players see it, which is 1000 for a newcomer."""
        return round(1000 + 40 * (self.mu - _FIRST_MU))

    @property
    def is_provisional(self) -> bool:
        return self.games < PROVISIONAL_GAMES


def rate(ratings: Sequence[Rating], places: Sequence[int], meetings: int = 0) -> list[Rating]:
    """Rate one game. `meetings` is how often the same players have been rated together before.

    Each plays one opponent, the average of the others, and wins by the share of them that they
    beat. Given a whole field, the model would move the last few much further than all the rest.
    """
    from openskill.models import PlackettLuce  # most games are not rated

    model, weight = PlackettLuce(), 1 / (1 + meetings / _MEETINGS_TO_HALVE)
    others, in_order = len(ratings) - 1, sorted(places)
    all_mu, all_sigma = sum(each.mu for each in ratings), sum(each.sigma for each in ratings)

    def after(old: Rating, place: int) -> Rating:
        field = ((all_mu - old.mu) / others, (all_sigma - old.sigma) / others)
        won, lost = (
            model.rate([[model.rating(old.mu, old.sigma)], [model.rating(*field)]], ranks)[0][0]
            for ranks in ([1.0, 2.0], [2.0, 1.0])
        )
        behind = (bisect_left(in_order, place) + bisect_right(in_order, place) - 1) / 2 / others
        mu, sigma = won.mu + behind * (lost.mu - won.mu), (won.sigma + lost.sigma) / 2
        return Rating(
            old.mu + weight * (mu - old.mu), old.sigma + weight * (sigma - old.sigma), old.games + 1
        )

    return list(map(after, ratings, places))
