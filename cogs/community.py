"""`/leaderboard`, `/profile` and `/games`."""

import asyncio
from typing import Annotated, cast

import discord
from discord import app_commands
from pydantic import Field

from bot.delivery.boards import Boards
from bot.render.leaderboard import RANKINGS, Ranking, leaderboard
from bot.render.profile import live_games, profile
from bot.render.words import Words
from bot.requests.commands import Cog, action, choices, slash
from bot.requests.request import Request
from bot.store import Store
from rules.content.schema import Content
from rules.engine.daily import day_of
from rules.engine.games import Engine
from rules.engine.refusal import Refusal
from rules.engine.roster import Roster
from rules.engine.scoring import live_streak

Small = Annotated[int, Field(ge=0, le=1_000_000)]


class Community(Cog):
    store: Store
    engine: Engine
    roster: Roster
    boards: Boards
    content: Content

    @slash("leaderboard", servers_only=True)
    @app_commands.choices(board=choices(*RANKINGS))
    async def leaderboard_command(self, request: Request, board: str = "duel") -> None:
        await self.page(request, cast(Ranking, board), 0, 1)

    @action("ranking")
    async def page(self, request: Request, ranking: Ranking, period: Small, number: Small) -> None:
        """Period 0 is the present season or day."""
        pages, guild, viewer, number = self.store.leaderboards, request.place.guild, request.person, max(1, number)
        if guild is None:
            raise Refusal("unknown-control")
        season, today = request.settings.season, day_of(self.engine.uptime.wall())
        if ranking == "duel":
            page = await pages.ratings(guild, period := period or season, number, viewer)
        elif ranking == "daily":
            page = await pages.daily(guild, period := period or today, number, viewer)
        else:
            page = await pages.solo(guild, number, viewer)
        await request.reply.private(leaderboard(request.text, ranking, period, page, season, today))

    @slash("profile", servers_only=True)
    async def profile(self, request: Request, user: discord.User | None = None) -> None:
        store, guild = self.store, request.place.guild or 0
        person = await store.people.find(user.id) if user else await self.roster.meet(request.visitor)
        if person is None or not await store.people.is_member(person, guild):
            raise Refusal("no-profile")
        record = await store.profiles.profile(person, guild, request.settings.season, request.person)
        words, streak = Words(request.text.language, self.content), await live_streak(store, self.engine.uptime, person)
        await request.reply.private(await asyncio.to_thread(profile, words, person.name or "", record, streak))

    @slash("games")
    async def games(self, request: Request) -> None:
        sessions = await self.engine.live_of(request.person)
        listed = [(self.engine.view(each), await self.boards.url(each)) for each in sessions]
        await request.reply.private(live_games(request.text, request.user, listed))
