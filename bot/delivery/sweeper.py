"""Everything that happens because time has passed: reminders, forfeits, lapsed challenges and tidying."""

import asyncio
import math
from collections.abc import Callable
from contextlib import suppress
from dataclasses import dataclass
from datetime import timedelta
from functools import partial

import discord
from discord.ext import tasks

from bot.delivery.boards import Boards
from bot.delivery.cards import Cards
from bot.delivery.daily_posts import DailyPosts
from bot.faults import Background
from bot.metrics import Metrics
from rules.engine.daily import DAY, day_of
from rules.engine.games.service import Engine
from rules.engine.lobby.roster import Roster
from rules.engine.lobby.service import Lobby
from rules.engine.store import Store
from rules.engine.store.database import StoreUnavailable
from rules.engine.uptime import HEARTBEAT_SECONDS

_LONGEST_SLEEP = 60 * 60
_ALERT_SECONDS = 120
"""For this long after any activity the sweep keeps to the heartbeat. No deadline is ever set closer than that."""
_SLIP_SECONDS = 20
_TIDY_SECONDS = 60 * 60


@dataclass
class Sweeper:
    store: Store
    engine: Engine
    lobby: Lobby
    roster: Roster
    boards: Boards
    cards: Cards
    daily_posts: DailyPosts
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

    async def wake(self) -> None:
        """A click is coming, and may set a deadline before the sweep meant to look again."""
        self._active = self._uptime.now()
        if self._sleeping_long:
            await self.resume()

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
        """Returns how long to sleep."""
        store, uptime, guarded = self.store, self._uptime, self.background.guarded
        await uptime.beat()
        now = uptime.now()
        owed, due_challenges = await self.boards.owed(), await store.challenges.due(now)
        # Boards show deadlines as dates, so all are drawn again once the uptime clock has fallen further behind.
        has_slipped = abs(uptime.wall() - now - self._drawn_behind) > _SLIP_SECONDS
        due_games = await store.games.due(math.inf if has_slipped else now)
        if has_slipped:
            self._drawn_behind = uptime.wall() - now
        tended = [game for game in dict.fromkeys([*owed, *due_games]) if self.boards.tend_later(game)]
        for number in due_challenges:
            with guarded(f"challenge {number}"):
                if (checked := await self.lobby.check_clock(number)).status == "lapsed":
                    self.background.run(f"challenge {number}", partial(self.boards.close_challenge, checked))
        for number in (meets := await store.meets.needing_attention(now, uptime.wall())):
            self.cards.tend_later(number)
        if posts := await self.daily_posts.owed():
            self.daily_posts.tend_later()
        if tended or due_challenges or meets or posts:
            self._active = now  # whatever fails is tried again at the next heartbeat
        await store.scrub()
        if now - self._tidied >= _TIDY_SECONDS:
            self._tidied = now
            self.background.run("tidying", self._tidy)
        deadlines: tuple[float | None, ...] = (
            await store.games.next_due(now),
            await store.challenges.next_due(now),
            self.boards.next_retry,
        )
        midnight = uptime.from_wall((day_of(uptime.wall()) + 1) * DAY) if await store.daily_posts.is_wanted() else None
        deadlines += (await store.meets.next_due(now, uptime.wall()), midnight)
        waits = [due - uptime.now() for due in deadlines if due is not None]
        # A crash counts as downtime from the last heartbeat, so beats come closer together as a deadline nears.
        return max(1, min([_LONGEST_SLEEP, *(min(wait, max(HEARTBEAT_SECONDS, wait / 4)) for wait in waits)]))

    async def _tidy(self) -> None:
        await self.store.tidy(self._uptime.wall(), self._uptime.now())
        await self.roster.tidy()
