"""Each game's display has one writer at a time, and stays owed until it is delivered or refused for good.

A clock runs only while its player has working controls: a seat that lacked them gets its whole time again, and nobody
forfeits until their board has just been found in place.
"""

import asyncio
import logging
from contextlib import suppress
from dataclasses import dataclass
from functools import partial
from weakref import WeakValueDictionary

import discord
from cachetools import LRUCache

from bot.delivery.transport import PLACE_IS_GONE, Unreachable, transport_to
from bot.delivery.update import Update
from bot.faults import DISCORD_FAILURES, Background, code_of, describe, is_temporary
from bot.render.duel import challenge as render
from bot.render.panel import message_url
from bot.requests.reply import GameState, PrivateMessages, Reply
from rules.engine.daily import DAY
from rules.engine.games.service import Engine
from rules.engine.games.session import Session
from rules.engine.lobby.challenge import Challenge
from rules.engine.refusal import Refusal
from rules.engine.store.displays import Displays
from rules.engine.values import Display

log = logging.getLogger(__name__)

_PROMPT_SECONDS = 2
"""A board that arrives within this leaves the clocks as they are, and a forfeit waits out the delay instead."""
_LONGEST_RETRY = 60 * 60
_STUCK_SECONDS = 60


@dataclass
class _Known:
    display: Display
    seen: tuple[int, ...]
    """Each seat's prompt as last delivered; 0 when that is in doubt."""
    delay: float = 0


@dataclass
class Boards:
    client: discord.Client
    engine: Engine
    displays: Displays
    background: Background
    privates: PrivateMessages

    def __post_init__(self) -> None:
        self._now = self.engine.uptime.now
        self._locks: WeakValueDictionary[int, asyncio.Lock] = WeakValueDictionary()
        self._known: LRUCache[int, _Known] = LRUCache(8192)
        # Written once a sweep, not once a click. What a crash loses here is only drawn again.
        self._shown: dict[int, int] = {}
        self._retry_at: dict[int, float] = {}
        self._failing_since: dict[int, float] = {}
        self._queued: set[int] = set()

    @property
    def stuck(self) -> int:
        """How many boards Discord has been failing to take for some time."""
        return sum(self._now() - since >= _STUCK_SECONDS for since in self._failing_since.values())

    async def show(self, game: int, reply: Reply | None = None, *, afresh: bool = False) -> None:
        """Bring the board and its reminders up to date."""
        lock = self._lock(game)
        if reply and lock.locked():
            await reply.defer()
        async with lock:
            session = await self.engine.get(game)
            if self._shown.get(game) != session.revision or afresh or (reply and not reply.is_answered):
                await self._deliver(session, reply, afresh=afresh)

    async def post(self, game: int, reply: Reply | None = None, *, is_new: bool = False) -> None:
        """Put the board at the foot of its channel. A refusal is raised, and a new game is then taken back."""
        async with self._lock(game):
            errors = []
            for way in (reply, None) if reply else (None,):
                if (error := await self._deliver(await self.engine.get(game), way, afresh=True)) is None:
                    return
                errors.append(error)
            if any(is_temporary(each) for each in errors if not isinstance(each, Unreachable)):
                raise Refusal("board-delayed")
            if is_new:
                await self.engine.discard(game)
            raise errors[0]

    async def show_after(self, session: Session, reply: Reply) -> None:
        """For a change made from a private message. Where the bot cannot edit, the board comes as an answer."""
        if session.place.outside is None:
            await self.show(session.id)
        elif reply.interaction.channel_id == session.place.channel:
            await self.show(session.id, reply, afresh=True)

    def doubt(self, game: int) -> None:
        """A control of this game has failed its player."""
        if known := self._known.get(game):
            known.seen = (0, 0)

    @property
    def next_retry(self) -> float | None:
        return min((moment for moment in self._retry_at.values() if moment > self._now()), default=None)

    def tend_later(self, game: int) -> bool:
        """Draw the board if it is owed, and act on its clock. False while it waits to be tried again."""

        async def tend() -> None:
            try:
                await self._tend(game)
            finally:
                self._queued.discard(game)

        if self._retry_at.get(game, 0) > self._now():
            return False
        if game not in self._queued:
            self._queued.add(game)
            self.background.run(f"game {game}", tend)
        return True

    def show_later(self, game: int, *, afresh: bool = False) -> None:
        self.background.run(f"game {game}", partial(self.show, game, afresh=afresh))

    async def owed(self) -> list[int]:
        """Also records what has been shown."""
        if shown := dict(self._shown):
            await self.displays.settle(shown)
            self._shown = {game: revision for game, revision in self._shown.items() if shown.get(game) != revision}
        owed = await self.displays.owed()
        self._failing_since = {game: self._failing_since[game] for game in self._failing_since.keys() & owed}
        return owed

    async def url(self, session: Session) -> str:
        return message_url(session.place, (await self.displays.load(session.id)).board)

    async def close_challenge(self, closed: Challenge) -> None:
        """A failure is left: the message's buttons will say that it is closed."""
        if message := await self.displays.challenge_message(closed.id):
            with self.background.guarded(f"challenge {closed.id}"), suppress(Unreachable):
                await transport_to(self.client, closed.place).edit(message, render.closed(closed, message))

    async def _tend(self, game: int) -> None:
        async with self._lock(game):
            session = await self.engine.get(game)
            known, is_due = await self._know(session), session.due is not None and session.due <= self._now()
            is_stale = not is_due and self._shown.get(game) != session.revision
            if is_stale or _unseen(session, known) or session.is_out_of_time(self._now()):
                await self._deliver(session, None)
            if not is_due or _unseen(await self.engine.get(game), known):
                return
        await asyncio.sleep(known.delay)
        await self.engine.check_clock(game)
        await self.show(game)

    async def _deliver(self, session: Session, reply: Reply | None, *, afresh: bool = False) -> Exception | None:
        """Returns what stopped it, if anything did."""
        game, known = session.id, await self._know(session)
        self._shown.pop(game, None)
        for private in self.privates.outdated(moment_of(session)):
            self.background.run(f"game {game}", private.delete)
        if self._delay(session, known) > _PROMPT_SECONDS:
            session = await self.engine.restart_clocks(game, _unseen(session, known))
        transport, save = transport_to(self.client, session.place), partial(self._save, game, known)
        update = Update(session, self.engine.view(session), known.display, transport, save)
        try:
            await (update.afresh(reply) if afresh else update.in_place(reply))
        except Unreachable as error:
            self._shown[game] = session.revision
            return error
        except DISCORD_FAILURES as error:
            await self._failed(session, known, error)
            return error
        delay, late = self._delay(session, known), _unseen(session, known)
        self._shown[game], known.seen = session.revision, session.snapshot.prompts
        await self._stop_failing(game, known)
        if session.mode.limits and session.waiting and (update.was_unusable or delay > _PROMPT_SECONDS):
            await self.engine.restart_clocks(game, session.waiting if update.was_unusable else late)
            self.show_later(game)
        else:
            known.delay = max(known.delay, delay)
        return None

    async def _failed(self, session: Session, known: _Known, error: Exception) -> None:
        game, now = session.id, self._now()
        log.warning("game %d: the board could not be drawn (%s)", game, describe(error))
        since = known.display.failing_since or now
        if is_temporary(error):
            known.seen, self._failing_since[game] = (0, 0), since
        if code_of(error) in PLACE_IS_GONE:
            session = await self.engine.close(game, "place-lost")
        elif now - since >= DAY and _unseen(session, known):
            session = await self.engine.close(game, "undelivered")
        elif now - since < DAY and (is_temporary(error) or _unseen(session, known)):
            # Discord bans a bot that repeats many refused requests.
            self._retry_at[game] = now + min(_LONGEST_RETRY, (now - since) / 10 if is_temporary(error) else DAY)
            await self._save(game, known, known.display._replace(failing_since=since))
            await self.displays.owe(game)
            return
        self._shown[game] = session.revision
        await self._stop_failing(game, known)

    async def _stop_failing(self, game: int, known: _Known) -> None:
        if known.display.failing_since is not None:
            self._retry_at.pop(game, None)
            self._failing_since.pop(game, None)
            await self._save(game, known, known.display._replace(failing_since=None))

    def _delay(self, session: Session, known: _Known) -> float:
        """How long a clock has run for someone without their controls."""
        return max((self._now() - session.snapshot.clocks[seat].since for seat in _unseen(session, known)), default=0)

    async def _know(self, session: Session) -> _Known:
        if (known := self._known.get(session.id)) is None:
            seen = (0, 0) if await self.displays.is_owed(session.id) else session.snapshot.prompts
            known = self._known[session.id] = _Known(await self.displays.load(session.id), seen)
        return known

    async def _save(self, game: int, known: _Known, display: Display) -> None:
        if display != known.display:
            known.display = display
            await self.displays.save(game, display)

    def _lock(self, game: int) -> asyncio.Lock:
        return self._locks.setdefault(game, asyncio.Lock())


def moment_of(session: Session) -> GameState:
    return GameState(session.id, (session.view, session.ending))


def _unseen(session: Session, known: _Known) -> list[int]:
    """The seats on a clock that may not have their controls."""
    waiting = session.waiting if session.mode.limits else ()
    return [seat for seat in waiting if known.seen[seat] != session.snapshot.prompts[seat]]
