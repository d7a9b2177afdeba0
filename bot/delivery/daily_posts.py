"""The one message a day that a server can ask for."""

import asyncio
import logging
from dataclasses import dataclass

import discord

from bot.delivery.transport import PLACE_IS_GONE, Channel
from bot.faults import DISCORD_FAILURES, Background, code_of, describe, is_temporary
from bot.render.community.daily_post import daily_post
from bot.text import Text, language_of
from rules.engine.daily import day_of
from rules.engine.games.service import Engine
from rules.engine.people import Place
from rules.engine.scoring.results import Ended
from rules.engine.store import Store
from rules.engine.values import DailyPost

log = logging.getLogger(__name__)


@dataclass
class DailyPosts:
    client: discord.Client
    store: Store
    engine: Engine
    background: Background

    def __post_init__(self) -> None:
        self._lock, self._is_queued = asyncio.Lock(), False
        self.engine.listeners.append(self._game_ended)

    def tend_later(self) -> None:
        if not self._is_queued:
            self._is_queued = True
            self.background.run("the daily posts", self._tend, is_long=True)

    async def owed(self) -> list[DailyPost]:
        return await self.store.daily_posts.owed(day_of(self.engine.uptime.wall()))

    async def _game_ended(self, _store: object, ended: Ended) -> None:
        if hasattr(ended.session.mode, "day"):
            self.tend_later()

    async def _tend(self) -> None:
        async with self._lock:
            self._is_queued = False
            async with self.store.transaction():  # it waits for the ending that asked for this
                owed = await self.owed()
            for post in owed:
                with self.background.guarded("a daily post"):
                    await self._deliver(post)

    async def _deliver(self, post: DailyPost) -> None:
        posts, channel = self.store.daily_posts, Channel(self.client, Place(post.guild, post.channel))
        guild, settings = self.client.get_guild(post.guild), await self.store.guilds.settings(post.guild)
        text = Text(settings.language or language_of(guild.preferred_locale if guild else None))
        panel = daily_post(
            text, post.day, await posts.runs(post.guild, post.day), await posts.runs(post.guild, post.day - 1)
        )
        try:
            edited = await channel.edit(post.message, panel) if post.message else "unusable"
            if edited == "too-old":  # a limit on edits, which passes
                return
            if edited == "unusable" and post.day == day_of(self.engine.uptime.wall()):
                post = post._replace(message=await channel.send(panel))
        except DISCORD_FAILURES as error:
            if is_temporary(error):
                raise
            log.warning("a daily post was refused (%s)", describe(error))
            if code_of(error) in PLACE_IS_GONE and post.channel == settings.daily_channel:
                await self.store.guilds.change(post.guild, daily_channel=None)
        await posts.settle(post)
