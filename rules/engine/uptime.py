"""A clock that stops while the bot is away. Deadlines are kept on it, so an outage moves them all in one write."""

from collections.abc import Callable

from rules.engine.store import UptimeStore

LONGEST_SILENCE = 90
"""A longer gap between heartbeats means that the process was suspended."""


class Uptime:
    def __init__(self, store: UptimeStore, wall: Callable[[], float]) -> None:
        self.wall = wall
        self._store = store
        self._heartbeat = self._downtime = 0.0
        self._away = True

    async def start(self) -> None:
        self._heartbeat, self._downtime = await self._store.load() or (self.wall(), 0.0)

    @property
    def heartbeat(self) -> float:
        """The last time that the bot is known to have been serving."""
        return self._heartbeat

    def now(self) -> float:
        wall = self.wall()
        stopped = self._away or wall - self._heartbeat > LONGEST_SILENCE
        return (self._heartbeat if stopped else wall) - self._downtime

    def to_wall(self, uptime: float) -> float:
        return self.wall() + (uptime - self.now())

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
