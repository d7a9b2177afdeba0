"""`/duel`: challenges, their answers, and rematches."""

from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from typing import Literal

import discord
from discord import ButtonStyle, app_commands

from bot import permissions
from bot.access import board_game_for
from bot.client import HoshiBot, Interaction
from bot.commands import Cog, Number, action, choices, slash
from bot.render import challenge as render
from bot.render.panel import Panel, button, clip
from bot.render.refusal import refusal_line
from bot.reply import DISCORD_FAILURES, Reply
from bot.text import Text
from bot.venue import venue_for
from rules.engine.challenge import Challenge
from rules.engine.refusal import Refusal, Stale
from rules.engine.session import Player, Session

_A_WEEK: Literal[10080] = 10080


class Duel(Cog):
    @slash("duel", servers_only=True)
    @app_commands.choices(pace=choices("live", "slow"))
    async def duel(self, interaction: Interaction, friend: discord.User | None = None, pace: str = "live") -> None:
        async with self.bot.serving(interaction) as reply:
            if friend and friend.bot:
                raise Refusal("a-bot")
            invitee = await self.bot.store.people.meet(friend.id, friend.global_name or friend.name) if friend else None
            await self._challenge(reply, invitee, slow=pace == "slow")

    @action("rematch")
    async def rematch(self, reply: Reply, game: Number) -> None:
        session = await board_game_for(self.bot, reply, game)
        seat = session.seat_of(reply.user)
        if seat is None or session.kind != "duel":
            raise Refusal("not-your-rematch")
        await self._challenge(reply, session.players[1 - seat], slow=session.setup.slow)

    @action("in-thread")
    async def in_thread(self, reply: Reply, invitee: Number) -> None:
        """`invitee` is a player's key, or 0 for an open challenge."""
        friend = await self.bot.store.people.by_key(invitee)
        if invitee and friend is None:
            raise Refusal("unknown-control")
        await self._challenge(reply, friend, threaded=True)

    async def _challenge(
        self, reply: Reply, invitee: Player | None, *, slow: bool = False, threaded: bool = False
    ) -> None:
        bot, lobby = self.bot, self.bot.lobby
        place, settings, language = await venue_for(bot, reply)
        if place.guild is None:
            raise Refusal("unknown-control")
        # A slow game asked for inside a thread has its own thread already.
        threaded = (threaded or slow) and place.parent is None
        no_thread = permissions.why_no_thread(reply.interaction)
        if threaded and no_thread:
            raise no_thread
        challenger = await bot.player_for(reply)
        try:
            challenge = await lobby.challenge(Challenge(place, challenger, invitee, language, slow, threaded))
        except Refusal as refusal:
            await self._offer_a_way_on(reply, refusal, invitee, can_thread=no_thread is None)
            return
        try:
            expires, terms = bot.engine.uptime.to_wall(challenge.expires), await lobby.terms(challenge)
            poster = render.poster(bot.content, language) if reply.interaction.app_permissions.attach_files else None
            message = await reply.public(render.offer(challenge, terms, expires, settings.live_seconds, poster))
        except Exception:
            await lobby.withdraw(challenge.id, reply.user)
            raise
        await lobby.note_message(challenge.id, message)

    async def _offer_a_way_on(
        self, reply: Reply, refusal: Refusal, invitee: Player | None, *, can_thread: bool
    ) -> None:
        text = await self.bot.text_for(reply)
        if refusal.reason == "challenge-pending":
            way = button(text("button-withdraw"), "withdraw", refusal.details["challenge"], style=ButtonStyle.danger)
        elif refusal.reason == "channel-busy" and can_thread:
            way = button(
                text("button-in-thread"), "in-thread", invitee.key if invitee else 0, style=ButtonStyle.primary
            )
        else:
            raise refusal
        self.bot.metrics.refusals.labels(refusal.reason).inc()
        await reply.private(Panel([refusal_line(text, refusal)], rows=[[way]]))

    @action("accept")
    async def accept(self, reply: Reply, number: Number) -> None:
        bot = self.bot
        async with self._answering(reply, number) as message:
            seconds = (await bot.store.guilds.settings(reply.interaction.guild_id)).live_seconds
            can_thread = permissions.why_no_thread(reply.interaction) is None
            session = await bot.lobby.accept(
                number, await bot.player_for(reply), message.id, seconds, can_thread=can_thread
            )
            reply.interaction.extras["game"] = session.id
            if session.place.channel == message.channel.id:
                await bot.boards.show(session.id, reply)
            else:
                await self._open_thread(reply, message, session, await bot.lobby.find(number))

    async def _open_thread(
        self, reply: Reply, message: discord.Message, session: Session, challenge: Challenge
    ) -> None:
        await reply.defer()
        a, b = (player.name or "" for player in session.players)
        name = clip(Text(session.language)("game-name-duel", a=a, b=b), 100)
        try:
            await message.create_thread(name=name, auto_archive_duration=_A_WEEK)
        except DISCORD_FAILURES as error:
            await self.bot.engine.discard(session.id)
            await self.bot.boards.close_challenge(challenge._replace(status="lapsed"))
            raise Refusal("no-thread") from error
        await self.bot.boards.show(session.id)
        await reply.update(render.closed(challenge._replace(message=message.id)))

    @action("decline")
    async def decline(self, reply: Reply, number: Number) -> None:
        async with self._answering(reply, number):
            await reply.update(render.closed(await self.bot.lobby.decline(number, reply.user)))

    @action("withdraw")
    async def withdraw(self, reply: Reply, number: Number) -> None:
        if reply.from_private:
            withdrawn = await self.bot.lobby.withdraw(number, reply.user)
            await reply.private(Panel([(await self.bot.text_for(reply))("withdrawn")]))
            await self.bot.boards.close_challenge(withdrawn)
            return
        async with self._answering(reply, number):
            await reply.update(render.closed(await self.bot.lobby.withdraw(number, reply.user)))

    @asynccontextmanager
    async def _answering(self, reply: Reply, number: int) -> AsyncIterator[discord.Message]:
        """Checks that the click is on this challenge's message, and mends that message if it is out of date."""
        challenge, message = await self.bot.lobby.find(number), reply.message
        if (
            message is None
            or reply.from_private
            or message.channel.id != challenge.place.channel
            or challenge.message not in (None, message.id)
        ):
            raise Refusal("unknown-control")
        try:
            yield message
        except Stale:
            challenge = await self.bot.lobby.find(number)
            if challenge.game and (await self.bot.engine.get(challenge.game)).place == challenge.place:
                await self.bot.boards.show(challenge.game, reply)
            else:
                await reply.update(render.closed(challenge._replace(message=message.id)))
            raise


async def setup(bot: HoshiBot) -> None:
    await bot.add_cog(Duel(bot))
