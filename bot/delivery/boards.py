"""Each game's display has one writer at a time, and stays owed until it is delivered or refused for good."""

import asyncio
import logging
from functools import partial
from weakref import WeakValueDictionary

import discord
from cachetools import LRUCache

from bot.delivery.transport import PLACE_IS_GONE, Channel
from bot.delivery.update import Update
from bot.faults import DISCORD_FAILURES, Background, describe, may_pass
from bot.render import challenge as render
from bot.render.panel import message_url
from bot.requests.reply import Reply
from bot.store.displays import Displays
from bot.values import Display
from rules.engine.challenge import Challenge
from rules.engine.games import Engine
from rules.engine.session import Session

log = logging.getLogger(__name__)


class Boards:
    def __init__(self, client: discord.Client, engine: Engine, displays: Displays, background: Background) -> None:
        self._client, self._engine, self._displays, self._background = client, engine, displays, background
        self._locks: WeakValueDictionary[int, asyncio.Lock] = WeakValueDictionary()
        self._known: LRUCache[int, Display] = LRUCache(4096)
        # Written once a sweep, not once a click. What a crash loses here is only drawn again.
        self._shown: dict[int, int] = {}

    async def show(self, game: int, reply: Reply | None = None, *, afresh: bool = False) -> None:
        """Bring the board and its reminders up to date."""
        lock = self._locks.setdefault(game, asyncio.Lock())
        if reply and lock.locked():
            await reply.defer()
        async with lock:
            session = await self._engine.get(game)
            if self._shown.get(game) == session.revision and not (afresh or (reply and not reply.is_answered)):
                return
            try:
                update = await self._update(session)
                await (update.afresh(None) if afresh else update.in_place(reply))
            except DISCORD_FAILURES as error:
                log.warning("game %d: the board could not be drawn (%s)", game, describe(error))
                if may_pass(error):
                    return
                if getattr(error, "code", 0) in PLACE_IS_GONE:
                    session = await self._engine.close(game, "place-lost")
            self._shown[game] = session.revision

    def show_later(self, game: int, *, afresh: bool = False) -> None:
        self._background.run(f"game {game}", partial(self.show, game, afresh=afresh))

    async def post(self, game: int, reply: Reply | None = None, *, is_new: bool = False) -> None:
        """Put the board at the foot of its channel. A failure is raised, and a new game is then taken back."""
        async with self._locks.setdefault(game, asyncio.Lock()):
            session = await self._engine.get(game)
            try:
                await (await self._update(session)).afresh(reply)
            except discord.HTTPException:
                if is_new:
                    await self._engine.discard(game)
                raise
            self._shown[game] = session.revision

    async def owed(self) -> list[int]:
        """Also records what has been shown."""
        if shown := dict(self._shown):
            await self._displays.settle(shown)
            self._shown = {game: revision for game, revision in self._shown.items() if shown.get(game) != revision}
        return await self._displays.owed()

    async def url(self, session: Session) -> str:
        return message_url(session.place, (await self._displays.load(session.id)).board)

    async def close_challenge(self, closed: Challenge) -> None:
        """A failure is left: the message's buttons will say that it is closed."""
        if message := await self._displays.challenge_message(closed.id):
            with self._background.guarded(f"challenge {closed.id}"):
                await Channel(self._client, closed.place).edit(message, render.closed(closed, message))

    async def _update(self, session: Session) -> Update:
        async def save(display: Display) -> None:
            self._known[session.id] = display
            await self._displays.save(session.id, display)

        self._shown.pop(session.id, None)  # after a failure, nobody knows what the message shows
        display = self._known[session.id] = self._known.get(session.id) or await self._displays.load(session.id)
        return Update(session, self._engine.view(session), display, Channel(self._client, session.place), save)
