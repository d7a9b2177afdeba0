"""A token bucket for each user, so that one person's flood costs the others nothing."""

import time
from collections.abc import Callable
from dataclasses import dataclass

from cachetools import LRUCache

BURST = 20
PER_SECOND = 8


@dataclass
class _Bucket:
    tokens: float
    wall: float
    monotonic: float
    warned: bool = False


class Throttle:
    def __init__(self, wall: Callable[[], float], monotonic: Callable[[], float] = time.monotonic) -> None:
        self._wall, self._monotonic = wall, monotonic
        self._buckets: LRUCache[int, _Bucket] = LRUCache(10_000)

    def admit(self, user: int) -> bool:
        wall, monotonic = self._wall(), self._monotonic()
        bucket = self._buckets.setdefault(user, _Bucket(BURST, wall, monotonic))
        # Either clock can stand still: the wall clock in the demo, the monotonic one while a machine sleeps.
        elapsed = max(wall - bucket.wall, monotonic - bucket.monotonic)
        bucket.tokens = min(BURST, bucket.tokens + elapsed * PER_SECOND)
        bucket.wall, bucket.monotonic = wall, monotonic
        bucket.warned &= bucket.tokens < BURST
        if bucket.tokens < 1:
            return False
        bucket.tokens -= 1
        return True

    def refund(self, user: int) -> None:
        """A real move needs the board that the last one drew, so it cannot be a flood."""
        if bucket := self._buckets.get(user):
            bucket.tokens += 1

    def should_warn(self, user: int) -> bool:
        """True once for each flood."""
        bucket = self._buckets[user]
        warned, bucket.warned = bucket.warned, True
        return not warned
