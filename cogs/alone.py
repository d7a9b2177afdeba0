"""Games for one: `/practice`, `/tutorial`, `/solo` and `/daily`."""

from collections.abc import Awaitable, Callable
from functools import partial
from typing import cast, get_args

import discord
from discord import app_commands

from bot import search
from bot.access import board_game_for, game_for, private_view
from bot.client import HoshiBot, Interaction
from bot.commands import Cog, Number, action, choices, slash
from bot.render.panel import GAP, Panel, button, link, message_url
from bot.render.refusal import refusal_line
from bot.render.solo_board import daily_share
from bot.reply import Reply
from bot.venue import venue_for
from rules.ai.opponents import Level
from rules.content.schema import Language
from rules.engine.daily import day_of
from rules.engine.lobby import Opened
from rules.engine.refusal import Refusal
from rules.engine.session import Place, Player, Session
from rules.solo.state import Run

Opener = Callable[[Place, Player, Language], Awaitable[Opened]]


class Alone(Cog):
    @slash("practice")
    @app_commands.choices(level=choices(*get_args(Level)))
    async def practice(self, interaction: Interaction, level: str | None = None) -> None:
        async with self.bot.serving(interaction) as reply:
            opened = await self._here(reply, partial(self.bot.lobby.practice, level=cast(Level, level or "normal")))
            if level and level != opened.session.setup.level:
                await self._say_resumed(reply)

    @slash("tutorial")
    async def tutorial(self, interaction: Interaction) -> None:
        async with self.bot.serving(interaction) as reply:
            await self._here(reply, self.bot.lobby.tutorial)

    @slash("solo")
    async def solo(self, interaction: Interaction, boss: str | None = None) -> None:
        async with self.bot.serving(interaction) as reply:
            chosen = boss and (search.resolve(self.bot.content, "bosses", boss) or "")
            opened = await self._in_dm(reply, partial(self.bot.lobby.solo, boss=chosen))
            if chosen and not opened.is_new and interaction.guild_id is None:
                await self._say_resumed(reply)

    @solo.autocomplete("boss")
    async def complete_boss(self, interaction: Interaction, typed: str) -> list[app_commands.Choice[str]]:
        return await search.complete(self.bot, interaction, "bosses", typed)

    @slash("daily")
    async def daily(self, interaction: Interaction) -> None:
        async with self.bot.serving(interaction) as reply:
            try:
                await self._in_dm(reply, self.bot.lobby.daily)
            except Refusal as refusal:
                player, now = await self.bot.player_for(reply), self.bot.engine.uptime.wall()
                game = await self.bot.store.games.daily_of(day_of(now), player)
                if refusal.reason != "daily-done" or game is None:
                    raise
                text = await self.bot.text_for(reply)
                lines = [
                    await self._share_text(reply, await self.bot.engine.get(game)),
                    GAP,
                    refusal_line(text, refusal),
                ]
                post = [[button(text("button-post"), "post", game)]] if interaction.guild_id else []
                await reply.private(Panel(lines, rows=post))

    @action("share")
    async def share(self, reply: Reply, game: Number) -> None:
        shared = await self._share_text(reply, await game_for(self.bot, reply, game))
        await reply.private(Panel([shared, GAP, (await self.bot.text_for(reply))("share-how")]))

    @action("post")
    async def post(self, reply: Reply, game: Number) -> None:
        await venue_for(self.bot, reply)
        shared = await self._share_text(reply, await game_for(self.bot, reply, game))
        await reply.dismiss()
        await reply.public(Panel([f"<@{reply.user}>", shared]))

    @action("again")
    async def again(self, reply: Reply, game: Number) -> None:
        """Anyone may press it: the new game is their own."""
        session = await board_game_for(self.bot, reply, game)
        if isinstance(session.view, Run):
            await self._in_dm(reply, partial(self.bot.lobby.solo, boss=None))
        else:
            await self._here(reply, partial(self.bot.lobby.practice, level=session.setup.level or "easy"))

    async def _share_text(self, reply: Reply, session: Session) -> str:
        view, words = await private_view(self.bot, reply, session)
        if view.day is None or not view.ending or not isinstance(view.state, Run):
            raise Refusal("unknown-control")
        streak = await self.bot.store.profiles.streak(session.players[0], self.bot.engine.uptime.wall())
        return daily_share(words, view.day, view.state, streak)

    async def _here(self, reply: Reply, opener: Opener) -> Opened:
        place, _, language = await venue_for(self.bot, reply)
        return await self._post(await opener(place, await self.bot.player_for(reply), language), reply)

    async def _in_dm(self, reply: Reply, opener: Opener) -> Opened:
        if reply.interaction.guild_id is None:
            return await self._here(reply, opener)
        await reply.defer()
        text, player = await self.bot.text_for(reply), await self.bot.player_for(reply)
        try:
            channel = await reply.interaction.user.create_dm()
            opened = await self._post(await opener(Place(None, channel.id), player, text.language), None)
        except discord.HTTPException as error:
            if error.status >= 500:
                raise
            raise Refusal("dms-closed") from error
        way = link(text("button-open-dm"), message_url(None, channel.id, opened.session.shown.board))
        await reply.private(Panel([text("run-opened" if opened.is_new else "run-resumed")], rows=[[way]]))
        return opened

    async def _post(self, opened: Opened, reply: Reply | None) -> Opened:
        try:
            return opened._replace(session=await self.bot.boards.post(opened.session.id, reply))
        except discord.HTTPException:
            if opened.is_new:
                await self.bot.engine.discard(opened.session.id)
            raise

    async def _say_resumed(self, reply: Reply) -> None:
        await reply.private(Panel([(await self.bot.text_for(reply))("resumed-instead")]))


async def setup(bot: HoshiBot) -> None:
    await bot.add_cog(Alone(bot))
