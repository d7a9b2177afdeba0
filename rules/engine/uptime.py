"""A clock that stops while the bot is away. Deadlines are kept on it, so an outage moves them all in one write."""

from collections.abc import Callable

from rules.engine.store import UptimeStore

HEARTBEAT_SECONDS = 30
_GRACE = 60
"""A heartbeat that is later than promised by more than this means that the process was suspended."""


class Uptime:
    def __init__(self, store: UptimeStore, wall: Callable[[], float]) -> None:
        self.wall = wall
        self._store = store
        self._heartbeat = self._downtime = 0.0
        self._away = True
        self._promised: float = HEARTBEAT_SECONDS

    async def start(self) -> None:
        self._heartbeat, self._downtime = await self._store.load() or (self.wall(), 0.0)

    @property
    def heartbeat(self) -> float:
        """The last time that the bot is known to have been serving."""
        return self._heartbeat

    def now(self) -> float:
        wall = self.wall()
        stopped = self._away or wall - self._heartbeat > self._promised + _GRACE
        return (self._heartbeat if stopped else wall) - self._downtime

    def to_wall(self, uptime: float) -> float:
        return self.wall() + (uptime - self.now())

    def expect_beat(self, within: float) -> None:
        self._promised = within

    def stop(self) -> None:
        """Players cannot move: the clock stands from now until the next `beat`."""
        self._heartbeat, self._away = self.now() + self._downtime, True

    async def beat(self) -> None:
        """Note that the bot is serving. If even that cannot be saved, neither could a move."""
        wall = self.wall()
        downtime = wall - self.now()
        try:
            await self._store.save(wall, downtime)
        except Exception:
            self._away = True
            raise
        self._heartbeat, self._downtime, self._away = wall, downtime, False
        self._promised = HEARTBEAT_SECONDS
