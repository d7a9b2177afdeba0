"""95% confidence intervals for what a simulation measures."""

from collections.abc import Sequence
from math import ceil, floor, sqrt
from statistics import NormalDist, fmean, stdev
from statistics import median as middle
from typing import NamedTuple

_Z = NormalDist().inv_cdf(0.975)


class Estimate(NamedTuple):
    value: float
    low: float
    high: float


def rate(hits: float, trials: int) -> Estimate:
    """Wilson's interval, which stays honest near 0 and 1. With no trials, every rate is possible."""
    if not trials:
        return Estimate(0.0, 0.0, 1.0)
    share, pull = hits / trials, _Z**2 / trials
    centre = (share + pull / 2) / (1 + pull)
    reach = sqrt(pull * share * (1 - share) + pull**2 / 4) / (1 + pull)
    # Rounding must not push the share itself outside its interval.
    return Estimate(share, max(0.0, min(share, centre - reach)), min(1.0, max(share, centre + reach)))


def mean(values: Sequence[float]) -> Estimate:
    """The normal approximation. One value shows no spread, so its interval has no width."""
    centre = fmean(values)
    reach = _Z * stdev(values) / sqrt(len(values)) if len(values) > 1 else 0.0
    return Estimate(centre, centre - reach, centre + reach)


def median(values: Sequence[float]) -> Estimate:
    """Bounded by two of the values, so it assumes nothing of their distribution."""
    ranked, count = sorted(values), len(values)
    reach = _Z * sqrt(count) / 2
    low, high = floor(count / 2 - reach) - 1, ceil(count / 2 + reach)
    return Estimate(middle(ranked), ranked[max(0, low)], ranked[min(count - 1, high)])
