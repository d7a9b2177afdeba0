"""Everything that happens because time has passed: reminders, forfeits, lapsed challenges and tidying."""

import math
from datetime import timedelta
from functools import partial
from typing import TYPE_CHECKING

import discord
from discord.ext import tasks

from rules.engine.daily import last_closed_day

if TYPE_CHECKING:
    from bot.client import HoshiBot

LONGEST_SLEEP = 30
"""No deadline is set closer than this, so a sleeping sweep never misses a new one."""
_TIDY_SECONDS = 60 * 60
_UNSURE_SECONDS = 120
"""A move this close to the last heartbeat may have been saved and never shown."""


class Sweeper:
    def __init__(self, bot: "HoshiBot") -> None:
        self._bot = bot
        self._loop = tasks.loop(seconds=LONGEST_SLEEP)(self._tick)
        self._last_alive = bot.engine.uptime.heartbeat
        self._repaired = False
        self._tidied = -math.inf

    def start(self) -> None:
        if not self._loop.is_running():
            self._loop.start()

    def stop(self) -> None:
        self._loop.cancel()

    async def _tick(self) -> None:
        sleep: float = LONGEST_SLEEP
        with self._bot.guarded("the sweep"):
            if self._bot.is_connected():
                sleep = await self.sweep()
        # The interval counts from when this tick was due, which may be long ago if the process was suspended.
        assert self._loop.next_iteration and self._loop.seconds
        was_due = self._loop.next_iteration - timedelta(seconds=self._loop.seconds)
        self._loop.change_interval(seconds=max(0, (discord.utils.utcnow() - was_due).total_seconds()) + sleep)

    async def sweep(self) -> float:
        """Returns how long nothing more will be due."""
        bot = self._bot
        store, engine, uptime = bot.store, bot.engine, bot.engine.uptime
        await uptime.beat()
        redraw = set(bot.boards.behind)
        for game in await store.games.due(uptime.now()):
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
        for game in redraw:
            bot.show_later(game)
        for number in await store.challenges.due(uptime.now()):
            checked = await bot.lobby.check_clock(number)
            if checked.status == "lapsed":
                bot.in_background(f"challenge {number}", partial(bot.boards.close_challenge, checked))
        await store.privacy.finish_erasing()
        if uptime.wall() - self._tidied >= _TIDY_SECONDS:
            self._tidied = uptime.wall()
            bot.in_background("tidying", lambda: store.tidy(uptime.wall()))
        upcoming = (await store.games.next_due(), await store.challenges.next_due())
        return min([LONGEST_SLEEP, *(max(1, due - uptime.now()) for due in upcoming if due is not None)])
