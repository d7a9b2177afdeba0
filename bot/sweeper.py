"""Everything that happens because time has passed: reminders, forfeits, lapsed challenges and tidying."""

import math
from datetime import timedelta
from functools import partial
from typing import TYPE_CHECKING

import discord
from discord.ext import tasks

from rules.engine.daily import closes_at, last_closed_day
from rules.engine.uptime import HEARTBEAT_SECONDS

if TYPE_CHECKING:
    from bot.client import HoshiBot

_LONGEST_DOZE = 60 * 60
_ALERT_SECONDS = 120
"""For this long after any activity the sweep keeps to the heartbeat. No deadline is ever set closer than that."""
_TIDY_SECONDS = 60 * 60
_UNSURE_SECONDS = 120
"""A move this close to the last heartbeat may have been saved and never shown."""


class Sweeper:
    def __init__(self, bot: "HoshiBot") -> None:
        self._bot = bot
        self._loop = tasks.loop(seconds=HEARTBEAT_SECONDS)(self._tick)
        self._last_alive = bot.engine.uptime.heartbeat
        self._repaired = False
        self._tidied = self._active = -math.inf
        self._dozing = False

    def start(self) -> None:
        if not self._loop.is_running():
            self._loop.start()

    def stop(self) -> None:
        self._loop.cancel()

    async def wake(self) -> None:
        """A click is coming, and may set a deadline before the sweep meant to look again."""
        self._active = self._bot.engine.uptime.wall()
        if self._dozing:
            self._sleep(HEARTBEAT_SECONDS)
            with self._bot.guarded("the heartbeat"):
                await self._bot.engine.uptime.beat()

    async def _tick(self) -> None:
        uptime, self._dozing = self._bot.engine.uptime, False
        sleep: float = HEARTBEAT_SECONDS
        with self._bot.guarded("the sweep"):
            if self._bot.is_connected():
                with self._bot.metrics.sweep_seconds.time():
                    sleep = await self._sweep()
        if uptime.wall() - self._active < _ALERT_SECONDS:
            sleep = min(sleep, HEARTBEAT_SECONDS)
        uptime.expect_beat(sleep)
        self._sleep(sleep)

    def _sleep(self, seconds: float) -> None:
        self._dozing = seconds > HEARTBEAT_SECONDS
        # The interval counts from when the last tick was due, which may be long ago.
        if (upcoming := self._loop.next_iteration) and self._loop.seconds:
            was_due = upcoming - timedelta(seconds=self._loop.seconds)
            self._loop.change_interval(seconds=max(0, (discord.utils.utcnow() - was_due).total_seconds()) + seconds)

    async def _sweep(self) -> float:
        """Returns how long to sleep."""
        bot = self._bot
        store, engine, uptime = bot.store, bot.engine, bot.engine.uptime
        await uptime.beat()
        now, redraw = uptime.now(), set(bot.boards.behind)
        due_games, due_challenges = await store.games.due(now), await store.challenges.due(now)
        for game in due_games:
            with bot.guarded(f"game {game}"):
                await engine.check_clock(game)
                redraw.add(game)
        for game in await store.games.live_dailies(last_closed_day(uptime.wall())):
            with bot.guarded(f"game {game}"):
                await engine.close(game, "expired")
                redraw.add(game)
        if not self._repaired:
            # Downtime has moved every deadline, too.
            redraw.update(await store.games.due(math.inf))
            redraw.update(await store.games.touched_since(self._last_alive - _UNSURE_SECONDS))
            self._repaired = True
        if redraw or due_games or due_challenges:
            self._active = uptime.wall()  # whatever fails is tried again at the next heartbeat
        for game in redraw:
            bot.show_later(game)
        for number in due_challenges:
            with bot.guarded(f"challenge {number}"):
                checked = await bot.lobby.check_clock(number)
                if checked.status == "lapsed":
                    bot.in_background(f"challenge {number}", partial(bot.boards.close_challenge, checked))
        await store.privacy.finish_erasing()
        if uptime.wall() - self._tidied >= _TIDY_SECONDS:
            self._tidied = uptime.wall()
            bot.in_background("tidying", lambda: store.tidy(uptime.wall()))
        deadlines = (await store.games.next_due(now), await store.challenges.next_due(now))
        waits = [due - uptime.now() for due in deadlines if due is not None]
        # A crash counts as downtime from the last heartbeat, so beats come closer together as a deadline nears.
        naps = [min(wait, max(HEARTBEAT_SECONDS, wait / 4)) for wait in waits]
        next_closing = closes_at(last_closed_day(uptime.wall()) + 1) - uptime.wall()
        return max(1, min(_LONGEST_DOZE, next_closing, *naps))
