"""What a server is told of itself: its welcome, its daily post, the end of a season, and who is its champion."""

import discord

from bot.delivery.messages import Messages
from bot.delivery.subject import Subject
from bot.delivery.transport import Fault
from bot.faults import timed
from bot.render.community.daily_post import daily_post
from bot.render.community.leaderboard import season_podium
from bot.render.community.welcome import welcome
from bot.requests import permissions
from bot.text import Text, language_of
from rules.engine.daily import day_of
from rules.engine.people import Place
from rules.engine.values import Ranked, ServerSettings

_NO_SUCH_MEMBER_OR_ROLE = (10007, 10011, 10013)


class WelcomeSubject(Subject):
    kind = "welcome"

    async def show(self, number: int, messages: Messages) -> None:
        """It goes to the server's system channel, or else to the first in which a game could be played."""
        server = messages.client.get_guild(number)
        if server is None or messages.has("welcome"):
            return messages.leave("welcome")
        for channel in filter(None, [server.system_channel, *server.text_channels]):
            place, is_public = Place(number, channel.id), channel.permissions_for(server.default_role).send_messages
            if is_public and not permissions.missing(channel.permissions_for(server.me), place):
                text = _text_of(server, await self.store.guilds.settings(number))
                return await messages.keep("welcome", place, welcome(text), once=True)
        return None


class ChampionSubject(Subject):
    kind = "champion"

    async def show(self, number: int, messages: Messages) -> None:
        """Give the role to whoever should have it, and take it from those who had it from the bot."""
        trophies, server = self.store.trophies, messages.client.get_guild(number)
        if server is None:
            return
        rightful = await trophies.rightful_holders(number)
        for holder in [*await trophies.holders(number) - rightful, *rightful]:
            await trophies.set_holder(number, holder, holds=True)  # first, since an answer can be lost
            try:
                member = await timed(server.fetch_member(holder.discord_id))
                change = member.add_roles if holder in rightful else member.remove_roles
                await timed(change(discord.Object(holder.role)))
            except discord.NotFound as error:
                if error.code not in _NO_SUCH_MEMBER_OR_ROLE:
                    raise
            await trophies.set_holder(number, holder, holds=holder in rightful)

    async def failed(self, number: int, fault: Fault, *, is_final: bool) -> None:
        """A role that cannot be taken back is no reason to keep someone's id."""
        trophies = self.store.trophies
        for holder in await trophies.holders(number) - await trophies.rightful_holders(number) if is_final else ():
            await trophies.set_holder(number, holder, holds=False)


class SeasonSubject(Subject):
    kind = "season"

    async def show(self, number: int, messages: Messages) -> None:
        season = await self.store.seasons.load(number)
        lines = [
            Ranked(rank, person, await self.store.scores.standing(person, season.place.guild or 0, season.number))
            for rank, person in season.podium
        ]
        if lines:
            panel = season_podium(Text(season.language), season.number, lines)
            await messages.keep("podium", season.place, panel, once=True)


class DailyPostSubject(Subject):
    kind = "daily-post"

    async def show(self, number: int, messages: Messages) -> None:
        """An earlier day's post is still edited, but never posted late."""
        place, day = await self.store.daily_posts.load(number)
        if day != day_of(self.engine.uptime.wall()) and not messages.has("post", place.channel):
            return
        guild, runs = place.guild or 0, self.store.daily_posts.runs
        text = _text_of(messages.client.get_guild(guild), await self.store.guilds.settings(guild))
        panel = daily_post(text, day, await runs(guild, day), await runs(guild, day - 1))
        await messages.keep("post", place, panel, edition=place.channel, once=True)

    async def failed(self, number: int, fault: Fault, *, is_final: bool) -> None:
        guild, channel, *_ = (await self.store.daily_posts.load(number)).place
        if guild and fault == "gone" and channel == (await self.store.guilds.settings(guild)).daily_channel:
            await self.engine.servers.choose_daily_channel(guild, None)


def _text_of(server: discord.Guild | None, settings: ServerSettings) -> Text:
    return Text(settings.language or language_of(server.preferred_locale if server else None))
