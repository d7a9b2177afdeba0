"""How fast one person may click, and how much thinking they may ask for."""

import asyncio
import time
from collections.abc import AsyncIterator, Callable
from contextlib import asynccontextmanager

from cachetools import LRUCache

from rules.engine.lobby.allowance import Allowance
from rules.engine.refusal import Refusal

BURST, PER_SECOND = 20, 8
HEAVY_BURST, HEAVY_SECONDS = 40, 15
REST_A_CLICK, LONGEST_REST = 1, 5
"""Seconds until a person's next slow work, for each click that had to share the interpreter with their last."""


class Throttle:
    def __init__(self, clock: Callable[[], float] = lambda: time.monotonic()) -> None:
        self._clicks = Allowance(BURST, PER_SECOND, clock)
        self._heavy = Allowance(HEAVY_BURST, 1 / HEAVY_SECONDS, clock)
        self._warned: LRUCache[int, bool] = LRUCache(10_000)
        self._waiting: set[int] = set()
        self._working, self._working_again = asyncio.Lock(), asyncio.Lock()
        self._resting_until: LRUCache[int, float] = LRUCache(1000)
        self._clock, self._arrived = clock, 0

    def admit(self, user: int) -> bool:
        self._arrived += 1
        if user in self._warned and self._clicks.left(user) >= BURST:
            del self._warned[user]
        return self._clicks.take(user)

    def refund(self, user: int) -> None:
        """A real move needs the board that the last one drew, so it cannot be a flood."""
        self._clicks.take(user, -1)

    def should_warn(self, user: int) -> bool:
        """True once for each flood."""
        warned, self._warned[user] = user in self._warned, True
        return not warned

    def charge(self, user: int) -> None:
        """Count a request that costs many times a click, and refuse it if they have made too many."""
        if not self._heavy.take(user):
            raise Refusal("too-much-work")

    @asynccontextmanager
    async def heavy(self, user: int, *, counts: bool = True) -> AsyncIterator[None]:
        """Queue slow work, which shares the interpreter with every click: one piece at a time, and one a person.

        Those who ask again before their rest is over have a queue of their own, so that nobody else waits for them.
        """
        if user in self._waiting:
            raise Refusal("still-working")
        if counts:
            self.charge(user)
        self._waiting.add(user)
        try:
            if (rest := self._resting_until.get(user, 0) - self._clock()) > 0:
                await asyncio.sleep(rest)
            async with self._working_again if rest > 0 else self._working:
                before = self._arrived
                yield
                self._resting_until[user] = self._clock() + min(LONGEST_REST, REST_A_CLICK * (self._arrived - before))
        finally:
            self._waiting.discard(user)
