"""`/leaderboard`, `/profile` and `/games`."""

import asyncio
from functools import partial
from typing import Annotated, cast

import discord
from discord import app_commands
from pydantic import Field

from bot.delivery.boards import Boards
from bot.render.leaderboard import RANKINGS, Ranking, leaderboard
from bot.render.profile import live_games, profile
from bot.render.words import Words
from bot.requests.commands import Cog, action, choices, slash
from bot.requests.presence import Presence
from bot.requests.request import Request, visitor_of
from bot.store import Store
from rules.content.library import Library
from rules.engine.daily import day_of
from rules.engine.games import Engine
from rules.engine.refusal import Refusal
from rules.engine.roster import Roster
from rules.engine.scoring import live_streak

Small = Annotated[int, Field(ge=0, le=1_000_000)]


class Community(Cog):
    store: Store
    engine: Engine
    presence: Presence
    roster: Roster
    boards: Boards
    library: Library

    @slash("leaderboard", servers_only=True)
    @app_commands.choices(board=choices(*RANKINGS))
    async def leaderboard_command(self, request: Request, board: str = "duel") -> None:
        await self.page(request, cast(Ranking, board), 0, 1)

    @action("ranking")
    async def page(self, request: Request, ranking: Ranking, period: Small, number: Small) -> None:
        """Period 0 is the present season or day."""
        pages, guild, season = self.store.leaderboards, request.guild, request.settings.season
        today = day_of(self.engine.uptime.wall())
        if ranking == "duel":
            read = partial(pages.ratings, guild, period := period or season)
        elif ranking == "daily":
            read = partial(pages.daily, guild, period := period or today)
        else:
            read = partial(pages.solo, guild)
        page = await self.presence.page(guild, partial(read, max(1, number), request.person))
        await request.reply.private(leaderboard(request.text, ranking, period, page, season, today))

    @slash("profile", servers_only=True)
    async def profile(self, request: Request, user: discord.User | None = None) -> None:
        store, guild = self.store, request.guild
        person = await self.roster.recognise(visitor_of(user, guild)) if isinstance(user, discord.Member) else None
        person = person if user else request.person
        if person is None or not await store.people.is_member(person, guild):
            raise Refusal("no-profile" if user and user.id != request.user else "no-own-profile")
        record = await store.profiles.profile(person, guild, request.settings.season, request.person)
        words, streak = (
            Words(request.text.language, self.library.pack(request.settings.pack)),
            await live_streak(store, self.engine.uptime, person),
        )
        await request.reply.private(await asyncio.to_thread(profile, words, person.name or "", record, streak))

    @slash("games")
    async def games(self, request: Request) -> None:
        sessions = await self.engine.live_of(request.person)
        listed = [(self.engine.view(each), await self.boards.url(each)) for each in sessions]
        await request.reply.private(live_games(request.text, request.user, listed))
