"""`hoshi demo`: the real bot and a real database on simcord's simulated Discord, in a local web page."""

import tempfile
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from pathlib import Path
from typing import Any, NamedTuple

import discord
import simcord

from bot.client import create_bot
from bot.settings import Settings
from rules.content.schema import Language
from rules.engine.people import Preferences, Visitor


class Demo(NamedTuple):
    env: simcord.Env
    preview: Any
    channel: Any
    players: list[Any]


@asynccontextmanager
async def demo(
    *, solo: bool = False, language: Language = "en", port: int | None = None, content: Path | None = None
) -> AsyncIterator[Demo]:
    """Its clock stands still, so nobody runs out of time while reading. The database goes when it ends."""
    with tempfile.TemporaryDirectory() as folder:
        bot = create_bot(Settings(database=Path(folder) / "demo.db", content=content, shards=1))
        async with simcord.run(bot, settle_timeout=30) as env:
            try:
                guild = env.create_guild("Demo")
                managers = guild.create_role("Managers", permissions=discord.Permissions(manage_guild=True))
                alice, bob = env.create_user("alice"), env.create_user("bob")
                players: list[Any] = [guild.add_member(alice, roles=[managers]), guild.add_member(bob)]
                channel = guild.create_text_channel("games")
                env.backend.edit_bot_profile("Hoshi")
                await env.settle()
                # simcord's users always report English.
                for user in (alice, bob) if language != "en" else ():
                    await bot.roster.prefer(Visitor(user.id, user.name), Preferences(language))
                if solo:
                    channel, players = alice.dm_channel, [alice]
                    await alice.slash("solo")
                locale = "ja" if language == "ja" else "en-US"
                async with env.preview(channel, viewers=players, layout="channel", locale=locale, port=port) as preview:
                    yield Demo(env, preview, channel, players)
            finally:
                await bot.close()
