"""A token bucket for each user, so that one person's flood costs the others nothing."""

from collections.abc import Callable

from cachetools import LRUCache


class Allowance:
    def __init__(self, burst: int, per_second: float, clock: Callable[[], float]) -> None:
        self._burst, self._per_second, self._clock = burst, per_second, clock
        self._buckets: LRUCache[int, tuple[float, float]] = LRUCache(50_000)

    def left(self, user: int) -> float:
        now = self._clock()
        tokens, then = self._buckets.get(user, (self._burst, now))
        return min(self._burst, tokens + max(0, now - then) * self._per_second)

    def take(self, user: int, count: int = 1) -> bool:
        """A negative count gives back."""
        if (left := self.left(user)) >= count:
            self._buckets[user] = left - count, self._clock()
        return left >= count

    def seconds_to_wait(self, user: int) -> float:
        return max(0, 1 - self.left(user)) / self._per_second
