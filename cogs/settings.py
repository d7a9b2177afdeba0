"""`/settings`: each person's own, and the server's for those with Manage Server."""

from typing import Annotated, Any, Literal

from discord import ButtonStyle
from pydantic import BeforeValidator, Field

from bot.access import game_for, private_view
from bot.client import HoshiBot, Interaction
from bot.commands import Cog, Number, action, slash
from bot.render import settings as render
from bot.render.panel import OPTIONS_A_SELECT, button
from bot.render.profile import game_name
from bot.reply import Reply
from bot.venue import server_settings
from rules.content.schema import Language
from rules.engine.refusal import Refusal
from rules.engine.session import Session
from rules.engine.view import view_of

Snowflakes = Annotated[
    list[Annotated[int, Field(gt=0, lt=2**63)]],
    Field(max_length=OPTIONS_A_SELECT),
    BeforeValidator(lambda text: text.split(",") if text else []),
]


class Settings(Cog):
    @slash("settings")
    async def settings(self, interaction: Interaction) -> None:
        async with self.bot.serving(interaction) as reply:
            await (self.server(reply) if _is_manager(reply) else self.personal(reply))

    @action("my-settings")
    async def personal(self, reply: Reply) -> None:
        preferences = await self.bot.store.people.preferences(reply.user)
        await reply.private(render.personal(await self.bot.text_for(reply), preferences, manager=_is_manager(reply)))

    @action("my-language")
    async def my_language(self, reply: Reply, language: Language | Literal["auto"]) -> None:
        await self._prefer(reply, language=None if language == "auto" else language)

    @action("text-board")
    async def text_board(self, reply: Reply, on: bool) -> None:
        await self._prefer(reply, text_board=on)

    @action("unavailable")
    async def unavailable(self, reply: Reply, on: bool) -> None:
        await self._prefer(reply, unavailable=on)

    async def _prefer(self, reply: Reply, **change: Any) -> None:
        people, player = self.bot.store.people, await self.bot.player_for(reply)
        await people.set_preferences(player, (await people.preferences(reply.user))._replace(**change))
        self.bot.engine.forget_player(player)
        await self.personal(reply)

    @action("server-settings")
    async def server(self, reply: Reply) -> None:
        store, engine, guild = self.bot.store, self.bot.engine, _managed_guild(reply)
        # A stuck game is most likely in the channel where its manager is asking.
        games = await store.games.live_in_guild(guild, reply.interaction.channel_id) + await store.games.live_in_guild(
            guild
        )
        sessions = await engine.get_all(list(dict.fromkeys(games))[:OPTIONS_A_SELECT])
        live = [view_of(session, engine.uptime) for session in sessions]
        await reply.private(render.server(await self.bot.text_for(reply), await server_settings(self.bot, reply), live))

    @action("server-language")
    async def server_language(self, reply: Reply, language: Language | Literal["auto"]) -> None:
        await self.bot.store.guilds.set_language(_managed_guild(reply), None if language == "auto" else language)
        await self.server(reply)

    @action("channels")
    async def channels(self, reply: Reply, channels: Snowflakes) -> None:
        await self.bot.store.guilds.set_channels(_managed_guild(reply), channels)
        await self.server(reply)

    @action("live-minutes")
    async def live_minutes(self, reply: Reply, minutes: Number) -> None:
        if minutes not in render.LIVE_MINUTES:
            raise Refusal("unknown-control")
        await self.bot.store.guilds.set_live_seconds(_managed_guild(reply), minutes * 60)
        await self.server(reply)

    @action("stop")
    async def ask_to_stop(self, reply: Reply, game: Number) -> None:
        view, words = await private_view(self.bot, reply, await self._managed_game(reply, game))
        text = words.text
        yes = button(text("button-stop"), "stopped", game, style=ButtonStyle.danger)
        await reply.private(render.confirmation(text, text("confirm-stop", game=game_name(text, view)), yes))

    @action("stopped")
    async def stop(self, reply: Reply, game: Number) -> None:
        await self._managed_game(reply, game)
        await self.bot.engine.close(game, "stopped")
        self.bot.show_later(game)
        await self.server(reply)

    @action("season")
    async def ask_for_season(self, reply: Reply, season: Number) -> None:
        _managed_guild(reply)
        text = await self.bot.text_for(reply)
        yes = button(text("button-new-season"), "season-ended", season, style=ButtonStyle.primary)
        await reply.private(render.confirmation(text, text("confirm-season", season=season), yes))

    @action("season-ended")
    async def end_season(self, reply: Reply, season: Number) -> None:
        await self.bot.store.guilds.end_season(_managed_guild(reply), season)
        await self.server(reply)

    async def _managed_game(self, reply: Reply, game: int) -> Session:
        guild, session = _managed_guild(reply), await game_for(self.bot, reply, game)
        if session.place.guild != guild:
            raise Refusal("unknown-game")
        return session


def _is_manager(reply: Reply) -> bool:
    permissions = reply.interaction.permissions
    return reply.interaction.guild_id is not None and (permissions.manage_guild or permissions.administrator)


def _managed_guild(reply: Reply) -> int:
    """Asked on every click, since a panel can outlive the right to use it."""
    if not (_is_manager(reply) and reply.interaction.guild_id):
        raise Refusal("not-a-manager")
    return reply.interaction.guild_id


async def setup(bot: HoshiBot) -> None:
    await bot.add_cog(Settings(bot))
