"""A clock that stops while the bot is away. Deadlines are kept on it, so an outage moves them all in one write."""

import time
from collections.abc import Callable

from rules.engine.store.meta import Heartbeats

HEARTBEAT_SECONDS = 30
_GRACE = 60
"""A heartbeat that is later than promised by more than this means that the process was suspended."""


class Uptime:
    """It counts on a steady clock, so setting the host's date changes no deadline."""

    def __init__(
        self, store: Heartbeats, wall: Callable[[], float], steady: Callable[[], float] = lambda: time.monotonic()
    ) -> None:
        self.wall, self._steady, self._store = wall, steady, store
        self._last = 0.0
        self._running_since: float | None = None
        self._promised: float = HEARTBEAT_SECONDS

    async def start(self) -> None:
        heartbeat, downtime = await self._store.load() or (self.wall(), 0.0)
        self._last = heartbeat - downtime

    def now(self) -> float:
        elapsed = 0 if self._running_since is None else self._steady() - self._running_since
        return self._last + (elapsed if 0 <= elapsed <= self._promised + _GRACE else 0)

    def to_wall(self, uptime: float) -> float:
        return self.wall() + (uptime - self.now())

    def from_wall(self, moment: float) -> float:
        return self.now() + (moment - self.wall())

    def expect_beat(self, within: float) -> None:
        self._promised = within

    def stop(self) -> None:
        """Players cannot move: the clock stands from now until the next `beat`."""
        self._last, self._running_since = self.now(), None

    async def beat(self) -> None:
        """Note that the bot is serving. A clock that stood starts again only once a move could be saved."""
        wall, steady, now = self.wall(), self._steady(), self.now()
        try:
            await self._store.save(wall, wall - now, prove_room=self._running_since is None)
        except Exception:
            self._running_since = None
            raise
        self._last, self._running_since, self._promised = now, steady, HEARTBEAT_SECONDS
