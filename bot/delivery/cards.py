"""Keeping each tournament going in Discord: its threads, its games, its card and its podium."""

import asyncio
import logging
from collections.abc import Collection
from contextlib import suppress
from dataclasses import dataclass
from functools import partial
from weakref import WeakValueDictionary

import discord

from bot.delivery.boards import Boards
from bot.delivery.transport import PLACE_IS_GONE, Channel
from bot.faults import DISCORD_FAILURES, Background, code_of, describe, is_temporary
from bot.render.panel import Panel, message_url
from bot.render.tournament import card as render
from bot.requests import permissions
from bot.requests.presence import Presence
from bot.requests.reply import Reply
from rules.engine.games.service import Engine
from rules.engine.people import Person
from rules.engine.refusal import Refusal
from rules.engine.scoring.results import Ended
from rules.engine.store import Store
from rules.engine.tournaments.service import Meets
from rules.engine.tournaments.tournament import Meet
from rules.engine.values import MeetDisplay

log = logging.getLogger(__name__)

_TABLES_AT_ONCE = 8


@dataclass
class Cards:
    client: discord.Client
    store: Store
    engine: Engine
    meets: Meets
    boards: Boards
    presence: Presence
    background: Background
    in_the_channel: Collection[int] = ()
    """Users whose games get no thread, because the demo's page could not show it."""

    def __post_init__(self) -> None:
        self._locks: WeakValueDictionary[int, asyncio.Lock] = WeakValueDictionary()
        self._queued: set[int] = set()
        self._busy: set[int] = set()
        self.engine.listeners.append(self._game_ended)

    def tend_later(self, number: int) -> None:
        """Whatever fails stays owed, and the next sweep tries again."""
        self._queued.add(number)
        if number not in self._busy:
            self._busy.add(number)
            self.background.run(f"event {number}", partial(self._tend_while_queued, number), is_long=True)

    async def post(self, number: int, reply: Reply, role: int | None = None) -> None:
        """Put the card at the foot of its channel."""
        if self._lock(number).locked():
            await reply.defer()
        async with self._lock(number):
            meet, (display, _) = await self.meets.get(number), await self.store.meets.display(number)
            panel = await self._card(meet)
            panel.role = role
            await self.store.meets.save_display(number, display._replace(card=await reply.public(panel)))
            await Channel(self.client, meet.place).delete(display.card)

    async def url(self, meet: Meet) -> str:
        return message_url(meet.place, (await self.store.meets.display(meet.id))[0].card)

    async def _game_ended(self, _store: object, ended: Ended) -> None:
        if number := getattr(ended.session.mode, "meet", None):
            self.tend_later(number)

    async def _tend_while_queued(self, number: int) -> None:
        try:
            while number in self._queued:
                self._queued.discard(number)
                async with self._lock(number):
                    await self._tend(number)
        finally:
            self._busy.discard(number)

    async def _tend(self, number: int) -> None:
        meet = await self.meets.advance(number)
        for game in await self.meets.stray_games(meet):
            await self.engine.close(game, "stopped")
            self.boards.show_later(game)
        people, slots = await self.store.meets.people(meet), asyncio.Semaphore(_TABLES_AT_ONCE)

        async def open_table(at: int) -> None:
            async with slots:
                with self.background.guarded(f"event {number}"):
                    await self._open_table(meet, at, people)

        await asyncio.gather(*map(open_table, meet.wanted_tables))
        display, revision = await self.store.meets.display(number)
        meet = await self.meets.get(number)
        try:
            display = await self._announce(meet, display, people)
        except DISCORD_FAILURES as error:
            if is_temporary(error):
                raise
            log.warning("event %d: a message was refused (%s)", number, describe(error))
            display, _ = await self.store.meets.display(number)
            if code_of(error) in PLACE_IS_GONE and meet.is_live:
                await self.meets.cancel(number)
        await self.store.meets.save_display(number, display, 0 if meet.wanted_tables else revision)

    async def _open_table(self, meet: Meet, at: int, people: dict[int, Person]) -> None:
        keys = meet.tournament.rounds[-1][at].players
        for key in keys:
            if not await self.presence.is_here(meet.place.guild or 0, people[key]):
                with suppress(Refusal):
                    await self.meets.withdraw(meet.id, key, "left")
                self.tend_later(meet.id)
                return
        place = meet.tables[at].place or meet.place
        if not (meet.tables[at].place or any(people[key].discord_id in self.in_the_channel for key in keys)):
            try:
                place = await Channel(self.client, place).open_thread(*render.thread_names(meet, at, people))
            except discord.HTTPException as error:
                if is_temporary(error):
                    raise
                log.warning(
                    "event %d: no thread could be opened, so a game is in its channel (%s)", meet.id, describe(error)
                )
        if (game := await self.meets.open_game(meet.id, at, keys, place)) is not None:
            await self.boards.show(game)

    async def _announce(self, meet: Meet, display: MeetDisplay, people: dict[int, Person]) -> MeetDisplay:
        """Each message is noted as soon as it is sent, so that a later failure does not repeat it."""
        channel, save = Channel(self.client, meet.place), partial(self.store.meets.save_display, meet.id)
        for table in meet.tables if meet.is_live else ():
            if table.claim and table.claim.until not in display.claims:
                until = self.engine.uptime.to_wall(table.claim.until)
                await channel.send(render.claim(meet, people[table.claim.player], until))
                await save(display := display._replace(claims=(*display.claims, table.claim.until)))
        if meet.stage == "finished" and not display.has_podium:
            await channel.send(render.podium_of(meet, people))
            await save(display := display._replace(has_podium=True))
        card = await self._card(meet)
        if display.card is None or await channel.edit(display.card, card) != "done":
            old, display = display.card, display._replace(card=await channel.send(card))
            await save(display)
            await channel.delete(old)
        return display

    async def _card(self, meet: Meet) -> Panel:
        form = permissions.form_for(permissions.cached(self.client, meet.place), meet.place)
        until = meet.until and self.engine.uptime.to_wall(meet.until)
        people = await self.store.meets.people(meet)
        return await asyncio.to_thread(render.card, meet, people, until, pictured=form.picture)

    def _lock(self, number: int) -> asyncio.Lock:
        return self._locks.setdefault(number, asyncio.Lock())
