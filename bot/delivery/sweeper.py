"""The timer: it keeps the heartbeat, and hands whatever is due to the engine and to the reconciler."""

import asyncio
import math
from collections.abc import Callable
from contextlib import suppress
from dataclasses import dataclass
from datetime import timedelta

import discord
from discord.ext import tasks

from bot.delivery.reconciler import Reconciler
from bot.faults import Background
from bot.metrics import Metrics
from rules.engine.engine import Engine
from rules.engine.store.database import StoreUnavailable
from rules.engine.uptime import HEARTBEAT_SECONDS
from rules.engine.values import Key

_LONGEST_SLEEP = 60 * 60
_ALERT_SECONDS = 120
"""For this long after any activity the sweep keeps to the heartbeat, which is closer than any new deadline."""
_SLIP_SECONDS = 20
_TIDY_SECONDS = 60 * 60


@dataclass
class Sweeper:
    engine: Engine
    reconciler: Reconciler
    background: Background
    metrics: Metrics
    is_connected: Callable[[], bool]

    def __post_init__(self) -> None:
        self._loop, self._uptime = tasks.loop(seconds=HEARTBEAT_SECONDS)(self._tick), self.engine.uptime
        self._loop.after_loop(self._last_beat)
        self._tidied = self._active = -math.inf
        self._sleeping_long = False
        self._drawn_behind = math.inf

    def start(self) -> None:
        if not self._loop.is_running():
            self._loop.start()

    async def stop(self) -> None:
        if task := self._loop.get_task():
            self._loop.cancel()
            await asyncio.wait([task])

    async def _last_beat(self) -> None:
        with suppress(StoreUnavailable):
            await self._uptime.beat()

    def alert(self) -> None:
        """Keep to the heartbeat for a while, since a deadline may be set before the sweep meant to look again."""
        self._active = self._uptime.now()
        if self._sleeping_long:
            self._sleep(HEARTBEAT_SECONDS)

    async def wake(self) -> None:
        """Make sure that the clocks are running before a click is served."""
        if self._sleeping_long:
            await self.resume()
        self.alert()

    async def resume(self) -> None:
        """Start the clocks, and keep to the heartbeat that they now expect."""
        if self.is_connected():
            if self._sleeping_long:
                self._sleep(HEARTBEAT_SECONDS)
            with self.background.guarded("the heartbeat"):
                await self._uptime.beat()

    async def _tick(self) -> None:
        self._sleeping_long = False
        sleep: float = HEARTBEAT_SECONDS
        if self.is_connected():
            with self.background.guarded("the sweep"), self.metrics.sweep_seconds.time():
                sleep = await self._sweep()
        if self._uptime.now() - self._active < _ALERT_SECONDS:
            sleep = min(sleep, HEARTBEAT_SECONDS)
        self._uptime.expect_beat(sleep)
        self._sleep(sleep)

    def _sleep(self, seconds: float) -> None:
        self._sleeping_long = seconds > HEARTBEAT_SECONDS
        # The interval counts from when the last tick was due, which may be long ago.
        if (upcoming := self._loop.next_iteration) and self._loop.seconds:
            was_due = upcoming - timedelta(seconds=self._loop.seconds)
            self._loop.change_interval(seconds=max(0, (discord.utils.utcnow() - was_due).total_seconds()) + seconds)

    async def _sweep(self) -> float:
        """Start whatever is due. Returns how long to sleep."""
        engine, uptime = self.engine, self._uptime
        await uptime.beat()
        now, outdated = uptime.now(), []
        # Boards show deadlines as dates, so all are drawn again once the uptime clock has fallen further behind.
        if abs(uptime.wall() - now - self._drawn_behind) > _SLIP_SECONDS:
            outdated = [Key("board", game) for game in await engine.store.games.due(math.inf)]
            self._drawn_behind = uptime.wall() - now
        jobs = await engine.due()
        if await self.reconciler.sweep(outdated) or jobs:
            self._active = now  # whatever fails is tried again at the next heartbeat
        for name, job in jobs.items():
            self.background.run(name, job)
        await engine.store.scrub()
        if now - self._tidied >= _TIDY_SECONDS:
            self._tidied = now
            self.background.run("tidying", engine.tidy)
        waits = [due - uptime.now() for due in (*await engine.next_due(now), *self.reconciler.retries)]
        # A crash counts as downtime from the last heartbeat, so beats come closer together as a deadline nears.
        return max(1, min([_LONGEST_SLEEP, *(min(wait, max(HEARTBEAT_SECONDS, wait / 4)) for wait in waits)]))
