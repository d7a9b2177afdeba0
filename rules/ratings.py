"""Ratings: openskill's Plackett-Luce model, shown on a scale that starts at 1500."""

from operator import add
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

    @property
    def reversed(self) -> "Rivalry":
        return Rivalry(self.losses, self.wins, self.draws)


_STRANGERS = (Rivalry(), Rivalry())


def rate(
    a: Standing, b: Standing, score: float, rivalry: Rivalry, erased: tuple[Rivalry, Rivalry] = _STRANGERS
) -> tuple[Standing, Standing]:
    """Both standings after a duel in which `a` scored 1, 0.5 or 0.

    Beating someone whom you already lead by n counts 1/(n+1), so a second account soon has nothing left to give.
    `erased` is each player's record against people who have deleted their data. An opponent who has met nobody else
    may be one of those come back, and inherits that record.
    """
    records = []
    for direct, past, opponent in zip((rivalry, rivalry.reversed), erased, (b, a), strict=True):
        has_met_others = opponent.opponents > any(rivalry)
        records.append(direct if has_met_others else Rivalry(*map(add, direct, past)))
    winners = records[score == 0]
    weight = 1 if score == 0.5 else 1 / (1 + max(0, winners.wins - winners.losses))

    teams = _MODEL.rate([[_MODEL.rating(each.mu, each.sigma)] for each in (a, b)], scores=[score, 1 - score])
    first, second = (
        Standing(
            old.mu + weight * (new.mu - old.mu),
            old.sigma + weight * (new.sigma - old.sigma),
            old.wins + (scored == 1),
            old.losses + (scored == 0),
            old.draws + (scored == 0.5),
            old.opponents + (not any(record)),
        )
        for old, (new,), scored, record in zip((a, b), teams, (score, 1 - score), records, strict=True)
    )
    return first, second
