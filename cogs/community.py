"""`/leaderboard`, `/profile` and `/games`."""

import asyncio
from typing import Annotated, cast

import discord
from discord import app_commands
from pydantic import Field

from bot.client import HoshiBot, Interaction
from bot.commands import Cog, action, choices, slash
from bot.render.leaderboard import BOARDS, BoardName, leaderboard
from bot.render.panel import message_url
from bot.render.profile import live_games, profile
from bot.render.words import Words
from bot.reply import Reply
from rules.engine.daily import day_of
from rules.engine.refusal import Refusal
from rules.engine.view import view_of

Small = Annotated[int, Field(ge=0, le=1_000_000)]


class Community(Cog):
    @slash("leaderboard", servers_only=True)
    @app_commands.choices(board=choices(*BOARDS))
    async def leaderboard_command(self, interaction: Interaction, board: str = "duel") -> None:
        async with self.bot.serving(interaction) as reply:
            await self.page(reply, cast(BoardName, board), 0, 1)

    @action("ranking")
    async def page(self, reply: Reply, board: BoardName, period: Small, number: Small) -> None:
        """Period 0 is the present season or day."""
        store, guild = self.bot.store, reply.interaction.guild_id
        if guild is None:
            raise Refusal("unknown-control")
        viewer, number = await self.bot.player_for(reply), max(1, number)
        season, today = (await store.guilds.settings(guild)).season, day_of(self.bot.engine.uptime.wall())
        if board == "duel":
            page = await store.leaderboards.ratings(guild, period := period or season, number, viewer)
        elif board == "daily":
            page = await store.leaderboards.daily(guild, period := period or today, number, viewer)
        else:
            page = await store.leaderboards.solo(guild, number, viewer)
        await reply.private(leaderboard(await self.bot.text_for(reply), board, period, page, season, today))

    @slash("profile", servers_only=True)
    async def profile(self, interaction: Interaction, user: discord.User | None = None) -> None:
        async with self.bot.serving(interaction) as reply:
            store, guild = self.bot.store, interaction.guild_id or 0
            viewer = await self.bot.player_for(reply)
            player = await store.people.find(user.id) if user else viewer
            if player is None or not await store.people.is_member(player, guild):
                raise Refusal("no-profile")
            season = (await store.guilds.settings(guild)).season
            record = await store.profiles.profile(player, guild, season, viewer, self.bot.engine.uptime.wall())
            words = Words((await self.bot.text_for(reply)).language, self.bot.content)
            await reply.private(await asyncio.to_thread(profile, words, player.name or "", record))

    @slash("games")
    async def games(self, interaction: Interaction) -> None:
        async with self.bot.serving(interaction) as reply:
            engine = self.bot.engine
            sessions = await engine.get_all(await self.bot.store.games.live_of(await self.bot.player_for(reply)))
            listed = [
                (view_of(each, engine.uptime), message_url(each.place.guild, each.place.channel, each.shown.board))
                for each in sessions
            ]
            await reply.private(live_games(await self.bot.text_for(reply), reply.user, listed))


async def setup(bot: HoshiBot) -> None:
    await bot.add_cog(Community(bot))
