"""Ratings: openskill's Plackett-Luce model, shown on a scale that starts at 1500."""

from typing import NamedTuple

from openskill.models import PlackettLuce

RATED_DUELS_A_DAY = 5
"""For one pair of players in one server."""
SETTLED_DUELS = 5
SETTLED_OPPONENTS = 3
FIRST_RATING = 1500
_POINTS_A_MU = 40
_MODEL = PlackettLuce()


class Standing(NamedTuple):
    mu: float = _MODEL.mu
    sigma: float = _MODEL.sigma
    wins: int = 0
    losses: int = 0
    draws: int = 0
    opponents: int = 0

    @property
    def rating(self) -> int:
        return round(FIRST_RATING + _POINTS_A_MU * (self.mu - _MODEL.mu))

    @property
    def provisional(self) -> bool:
        return self.wins + self.losses + self.draws < SETTLED_DUELS or self.opponents < SETTLED_OPPONENTS


class Rivalry(NamedTuple):
    """A pair's results so far, from the first player's side."""

    wins: int = 0
    losses: int = 0
    draws: int = 0


def rate(a: Standing, b: Standing, score: float, rivalry: Rivalry) -> tuple[Standing, Standing]:
    """Both standings after a duel in which `a` scored 1, 0.5 or 0.

    Beating someone whom you already lead by n counts 1/(n+1), so a second account soon has nothing left to give.
    """
    (new_a,), (new_b,) = _MODEL.rate(
        [[_MODEL.rating(a.mu, a.sigma)], [_MODEL.rating(b.mu, b.sigma)]], scores=[score, 1 - score]
    )
    winners_lead = (rivalry.wins - rivalry.losses) * (2 * score - 1)
    weight = 1 / (1 + max(0, winners_lead))

    def moved(old: Standing, mu: float, sigma: float, scored: float) -> Standing:
        return Standing(
            old.mu + weight * (mu - old.mu),
            old.sigma + weight * (sigma - old.sigma),
            old.wins + (scored == 1),
            old.losses + (scored == 0),
            old.draws + (scored == 0.5),
            old.opponents + (not any(rivalry)),
        )

    return moved(a, new_a.mu, new_a.sigma, score), moved(b, new_b.mu, new_b.sigma, 1 - score)
