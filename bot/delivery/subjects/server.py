"""What a server is told of itself: the end of a season, and the daily post."""

from bot.delivery.messages import Messages
from bot.delivery.subject import Subject
from bot.delivery.transport import Fault
from bot.render.community.daily_post import daily_post
from bot.render.community.leaderboard import season_podium
from bot.text import Text, language_of
from rules.engine.daily import day_of
from rules.engine.values import Ranked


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
        if day != day_of(self.engine.uptime.wall()) and not messages.has("post"):
            return
        guild, runs = place.guild or 0, self.store.daily_posts.runs
        server, settings = messages.client.get_guild(guild), await self.store.guilds.settings(guild)
        text = Text(settings.language or language_of(server.preferred_locale if server else None))
        panel = daily_post(text, day, await runs(guild, day), await runs(guild, day - 1))
        await messages.keep("post", place, panel, once=True)

    async def failed(self, number: int, fault: Fault, *, is_final: bool) -> None:
        guild, channel, *_ = (await self.store.daily_posts.load(number)).place
        if guild and fault == "gone" and channel == (await self.store.guilds.settings(guild)).daily_channel:
            await self.engine.choose_daily_channel(guild, None)
