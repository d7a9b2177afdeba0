"""`/duel`: challenges, their answers, and rematches."""

from collections.abc import AsyncIterator
from contextlib import asynccontextmanager

import discord
from discord import app_commands

from bot.delivery.boards import Boards
from bot.delivery.transport import TOO_MANY_THREADS
from bot.render.duel import challenge as render
from bot.render.panel import Panel
from bot.requests import permissions
from bot.requests.commands import Cog, Number, action, choices, slash
from bot.requests.presence import Presence
from bot.requests.request import Request, visitor_of
from bot.text import Text
from rules.content.library import Library
from rules.content.schema import RULE_SETS, RuleSet
from rules.engine.games import modes
from rules.engine.games.service import Engine
from rules.engine.lobby.challenge import Challenge, Terms
from rules.engine.lobby.roster import Roster
from rules.engine.lobby.service import Lobby
from rules.engine.people import Person, Place
from rules.engine.refusal import Refusal, Stale
from rules.engine.scoring.results import series_after
from rules.engine.store import Store


class DuelCog(Cog):
    store: Store
    engine: Engine
    lobby: Lobby
    roster: Roster
    boards: Boards
    presence: Presence
    library: Library

    @slash("duel", servers_only=True, portable=True)
    @app_commands.choices(pace=choices("live", "slow"), rules=choices(*RULE_SETS))
    async def duel(
        self, request: Request, friend: discord.User | None = None, pace: str = "live", rules: str | None = None
    ) -> None:
        if friend and friend.bot:
            raise Refusal("a-bot")
        if friend and request.place.guild:
            if not isinstance(friend, discord.Member):
                raise Refusal("not-a-member")
            if friend.resolved_permissions and not friend.resolved_permissions.view_channel:
                raise Refusal("cannot-see-channel")
        invitee = await self.roster.meet(visitor_of(friend)) if friend else None
        await self._challenge(request, invitee, Terms(rules=request.rules(rules)), slow=pace == "slow")

    @action("rematch")
    async def rematch(self, request: Request, game: Number) -> None:
        session = await request.game_here(self.engine, game)
        seat = session.seat_of(request.user)
        if seat is None or type(session.mode) is not modes.Versus:
            raise Refusal("not-your-rematch")
        series = series_after(session.mode, session.ending)
        terms = Terms(rules=session.mode.rules, series=series.reversed if seat else series)
        await self._challenge(
            request, await self._still_here(request, session.players[1 - seat]), terms, slow=session.mode.slow
        )

    @action("ask-slow")
    async def ask_slow(self, request: Request, challenger: Number, invitee: Number, rules: RuleSet) -> None:
        """Both are people's keys; the invitee's is 0 for an open challenge."""
        if request.person is None or request.person.key != challenger:
            raise Refusal("not-your-challenge")
        await self._challenge(request, await self._invitee(request, invitee), Terms(rules=rules), slow=True)

    @action("in-thread")
    async def in_thread(self, request: Request, invitee: Number) -> None:
        await self._challenge(request, await self._invitee(request, invitee), Terms(rules=request.rules()), apart=True)

    async def _invitee(self, request: Request, key: int) -> Person | None:
        friend = await self.store.people.by_key(key, request.guild)
        if key and friend is None:
            raise Refusal("unknown-control")
        return friend and await self._still_here(request, friend)

    async def _still_here(self, request: Request, person: Person) -> Person:
        if request.place.guild and not await self.presence.is_here(request.place.guild, person):
            raise Refusal("not-a-member")
        return person

    async def _challenge(
        self, request: Request, invitee: Person | None, terms: Terms, *, slow: bool = False, apart: bool = False
    ) -> None:
        place, challenger = request.duel_venue(), await self.roster.meet(request.visitor)
        if not place.guild:
            slow = apart = False
            if (game := await self.store.games.live_in(place.channel, modes.Versus(), challenger)) is not None:
                await self.boards.post(game, request.reply)
                raise Refusal("duel-in-progress")
        no_thread = permissions.why_no_thread(request.interaction)
        # One that is asked for inside a thread has a place of its own already.
        if place.guild and place.parent is None and not request.one_channel:
            apart = apart or slow or (not no_thread and bool(await self.store.games.shared_in(place.channel)))
        else:
            apart = False
        if apart and no_thread:
            raise no_thread
        terms = terms._replace(
            seconds=request.settings.live_seconds, pack=self.library.installed(request.settings.pack)
        )
        offer = Challenge(place, challenger, invitee, request.public_language, slow, apart, terms=terms)
        challenge = await self.lobby.challenge(offer)
        try:
            panel = self._offer(request, challenge)
            if place.guild and invitee is None and request.settings.role:
                panel.role = await self.store.guilds.take_role_ping(place.guild, self.engine.uptime.wall())
            message = await request.reply.public(panel)
        except Exception:
            await self.lobby.take_back(challenge.id)
            raise
        await self.store.displays.save_challenge_message(challenge.id, message)

    def _offer(self, request: Request, challenge: Challenge) -> Panel:
        content = self.library.pack(challenge.terms.pack).under(challenge.terms.rules)
        poster = (
            render.poster(content, challenge.language) if request.interaction.app_permissions.attach_files else None
        )
        panel = render.offer(challenge, content, self.engine.uptime.to_wall(challenge.expires), poster)
        if challenge.place.outside:
            url = permissions.invite_url(request.interaction.application_id)
            panel.lines.append(Text(challenge.language)("challenge-add-me", url=url))
        return panel

    @action("accept")
    async def accept(self, request: Request, number: Number) -> None:
        await self.accept_under(request, number, "classic")

    @action("switch")
    async def switch(self, request: Request, number: Number, rules: RuleSet) -> None:
        async with self._answering(request, number):
            await request.reply.update(self._offer(request, await self.lobby.switch(number, request.user, rules)))

    @action("accept-under")
    async def accept_under(self, request: Request, number: Number, rules: RuleSet) -> None:
        async with self._answering(request, number) as message:
            if (await self.lobby.find(number)).place.guild and not request.venue().guild:
                raise permissions.why_unreachable(request.interaction) or Refusal("unknown-control")
            here, person = request.place, await self.roster.meet(request.visitor)
            thread = (
                None
                if request.one_channel or permissions.why_no_thread(request.interaction)
                else Place(here.guild, message, here.channel)
            )
            session = await self.lobby.accept(number, person, request.settings.live_seconds, thread, rules)
            request.interaction.extras["game"] = session.id
            if session.place.channel == here.channel:
                await self.boards.show(session.id, request.reply)
                return
            challenge = await self.lobby.find(number)
            await request.reply.defer()
            try:
                await self.boards.post(session.id, is_new=True)
            except discord.HTTPException as error:
                await self.boards.close_challenge(challenge._replace(status="lapsed"))
                if error.code in TOO_MANY_THREADS or error.status == 403:
                    raise Refusal("no-thread" if error.status == 403 else "too-many-threads") from error
                raise
            except Refusal:
                await self.boards.close_challenge(challenge)
                raise
            await request.reply.update(render.closed(challenge, message))

    @action("decline")
    async def decline(self, request: Request, number: Number) -> None:
        async with self._answering(request, number) as message:
            await request.reply.update(render.closed(await self.lobby.decline(number, request.user), message))

    @action("withdraw")
    async def withdraw(self, request: Request, number: Number) -> None:
        if request.reply.from_private:
            withdrawn = await self.lobby.withdraw(number, request.user)
            await request.reply.say(request.text("withdrawn"))
            await self.boards.close_challenge(withdrawn)
            return
        async with self._answering(request, number) as message:
            await request.reply.update(render.closed(await self.lobby.withdraw(number, request.user), message))

    @asynccontextmanager
    async def _answering(self, request: Request, number: int) -> AsyncIterator[int]:
        """Checks that the click is on this challenge's message, and mends that message if it is out of date."""
        challenge, reply = await self.lobby.find(number), request.reply
        known = await self.store.displays.challenge_message(number)
        if (
            not reply.message
            or reply.from_private
            or request.place.channel != challenge.place.channel
            or known not in (None, reply.message.id)
        ):
            raise Refusal("unknown-control")
        if known is None:  # it was posted just before a crash
            await self.store.displays.save_challenge_message(number, reply.message.id)
        try:
            yield reply.message.id
        except Stale:
            challenge = await self.lobby.find(number)
            if challenge.status == "open":
                await reply.update(self._offer(request, challenge))
            elif challenge.game and (await self.engine.get(challenge.game)).place == challenge.place:
                await self.boards.show(challenge.game, reply)
            else:
                await reply.update(render.closed(challenge, reply.message.id))
            raise
