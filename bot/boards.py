"""Keeping each game's messages true: one writer at a time, always from the latest committed state."""

import asyncio
import logging
from collections import deque
from collections.abc import Iterable
from contextlib import suppress
from typing import NamedTuple
from weakref import WeakValueDictionary

import discord
from cachetools import LRUCache

from bot import permissions
from bot.picture import Scene
from bot.render import challenge
from bot.render.board import Board, board
from bot.render.panel import Panel, message_url, relative
from bot.reply import DISCORD_FAILURES, Reply, describe
from bot.text import Text
from rules.engine.challenge import Challenge
from rules.engine.games import Engine
from rules.engine.session import Ping, Session, Shown
from rules.engine.view import view_of

log = logging.getLogger(__name__)

UNKNOWN_CHANNEL, THREAD_LOCKED = 10003, 160005
# The message is gone, too old to edit, or in an archived thread. A new one mends all three.
_NEEDS_NEW_MESSAGE = (10008, 30046, 50083)
_RESULT_PROMPT = -1
_RETRIES = 5
_ENDED_KEPT = 32
"""A finished board is remembered only for the late clicks that follow its last move."""


class _Drawn(NamedTuple):
    message: int
    revision: int
    scene: Scene | None


class Boards:
    def __init__(self, client: discord.Client, engine: Engine) -> None:
        self._client, self._engine = client, engine
        self._locks: WeakValueDictionary[int, asyncio.Lock] = WeakValueDictionary()
        self._drawn: LRUCache[int, _Drawn] = LRUCache(4096)
        self._ended: deque[int] = deque()
        self.behind: dict[int, int] = {}
        """Games whose last draw met a passing fault, with the tries so far."""

    async def show(self, game: int, reply: Reply | None = None, *, afresh: bool = False) -> None:
        """Bring the board and its reminders up to date. A click on the board is answered with it."""
        lock = self._locks.setdefault(game, asyncio.Lock())
        queued = lock.locked()
        if reply and queued:
            await reply.defer()
        async with lock:
            session = await self._engine.get(game)
            drawn = None if afresh else self._drawn.get(game)
            if drawn and drawn.revision == session.revision and (queued or reply is None) and game not in self.behind:
                return
            try:
                await (self._post(session, None) if afresh else self._sync(session, reply))
                self.behind.pop(game, None)
            except DISCORD_FAILURES as error:
                await self._failed(session, error)

    async def post(self, game: int, reply: Reply | None = None) -> Session:
        """Put the board at the foot of its channel, as the answer to `reply` if there is one. Failures are raised."""
        lock = self._locks.setdefault(game, asyncio.Lock())
        async with lock:
            return await self._post(await self._engine.get(game), reply)

    async def close_challenge(self, closed: Challenge) -> None:
        if closed.message is not None:
            channel = self._client.get_partial_messageable(closed.place.channel)
            with suppress(*DISCORD_FAILURES):  # its buttons will say that it is closed
                await channel.get_partial_message(closed.message).edit(**challenge.closed(closed).for_edit())

    async def _sync(self, session: Session, reply: Reply | None) -> None:
        if session.setup.slow and _owed_pings(session):
            if reply:
                await reply.defer()
            with suppress(discord.Forbidden):  # then an edit is all that is left
                await self._post(session, None)
                return
        session = await self._edit(session, reply)
        if not session.setup.slow:
            await self._remind(session)

    async def _edit(self, session: Session, reply: Reply | None) -> Session:
        message = session.shown.board
        clicked = reply.message if reply and not reply.from_private else None
        if reply and clicked and clicked.channel.id == session.place.channel:
            if clicked.id < (message or 0):
                await self._retire(reply, session)
            else:
                if clicked.id != message:  # a newer board, posted just before a crash
                    message = clicked.id
                    session = await self._engine.note_shown(session.id, session.shown._replace(board=message))
                drawing = self._render(session, reply, message)
                try:
                    await reply.update(drawing.panel)
                    return self._note_drawn(session, clicked.id, drawing)
                except DISCORD_FAILURES as error:
                    log.warning("game %d: answering with the board failed (%s)", session.id, describe(error))
        if message is not None:
            drawing = self._render(session, None, message)
            try:
                await self._channel(session).get_partial_message(message).edit(**drawing.panel.for_edit())
                return self._note_drawn(session, message, drawing)
            except discord.HTTPException as error:
                if error.code not in _NEEDS_NEW_MESSAGE:
                    raise
        return await self._post(session, None)

    async def _post(self, session: Session, reply: Reply | None) -> Session:
        drawing, old = self._render(session, reply, None), session.shown
        pings = list(old.pings)
        if session.kind == "duel" and old.board is None and not session.setup.slow:
            _call(drawing.panel, session, "ping-start", range(len(session.players)))  # a mention joins them to a thread
        if session.setup.slow and (owed := _owed_pings(session)):
            _call(drawing.panel, session, "ping-result" if session.ending else "ping-slow", owed)
            for seat, prompt in owed.items():
                pings[seat] = Ping(prompt, None)
        if reply:
            message = await reply.public(drawing.panel)
        else:
            message = (await self._channel(session).send(**drawing.panel.for_send())).id
        # Noted first: `note_shown` returns the latest revision, and a move may have come in during the request.
        self._note_drawn(session, message, drawing)
        session = await self._engine.note_shown(session.id, Shown(message, (pings[0], pings[1])))
        await self._delete(session, old.board)
        return session

    async def _remind(self, session: Session) -> None:
        """An edit notifies nobody, so a reminder is a message of its own, removed when it no longer applies."""
        wanted = _wanted_pings(session)
        for seat, ping in enumerate(session.shown.pings):
            if (ping and ping.prompt) == wanted.get(seat):
                continue
            await self._delete(session, ping.message if ping else None)
            pings = list(session.shown.pings)
            pings[seat] = Ping(wanted[seat], await self._send_reminder(session, seat)) if seat in wanted else None
            session = await self._engine.note_shown(session.id, session.shown._replace(pings=(pings[0], pings[1])))

    async def _send_reminder(self, session: Session, seat: int) -> int | None:
        user, place = session.players[seat].discord_id, session.place
        if user is None:
            return None
        line = Text(session.language)(
            "ping-idle",
            who=f"<@{user}>",
            when=relative(self._engine.uptime.to_wall(session.deadline(seat))),
            url=message_url(place.guild, place.channel, session.shown.board),
        )
        try:
            return (await self._channel(session).send(**Panel([line], pinged=[user]).for_send())).id
        except discord.Forbidden:
            return None  # the board names the missing permission

    async def _retire(self, reply: Reply, session: Session) -> None:
        """An older board that could not be deleted points to the present one."""
        url = message_url(session.place.guild, session.place.channel, session.shown.board)
        with suppress(*DISCORD_FAILURES):
            await reply.update(Panel([Text(session.language)("board-moved", url=url)]))

    async def _delete(self, session: Session, message: int | None) -> None:
        if message is not None:
            with suppress(*DISCORD_FAILURES):
                await self._channel(session).get_partial_message(message).delete()

    async def _failed(self, session: Session, error: Exception) -> None:
        log.warning("game %d: the board could not be drawn (%s)", session.id, describe(error))
        tries = self.behind.pop(session.id, 0) + 1
        if not isinstance(error, discord.HTTPException) or error.status >= 500 or error.status == 429:
            if tries < _RETRIES:
                self.behind[session.id] = tries
        elif error.code in (UNKNOWN_CHANNEL, THREAD_LOCKED):
            await self._engine.close(session.id, "place-lost")

    def _render(self, session: Session, reply: Reply | None, message: int | None) -> Board:
        granted = reply.interaction.app_permissions if reply else permissions.cached(self._client, session.place)
        # Forgotten until the request succeeds, because after a failure nobody knows what the message shows.
        drawn = self._drawn.pop(session.id, None)
        uploaded = drawn.scene if drawn and drawn.message == message else None
        view = view_of(session, self._engine.uptime)
        return board(view, session.language, permissions.form_for(granted, session.place), uploaded)

    def _note_drawn(self, session: Session, message: int, drawing: Board) -> Session:
        self._drawn[session.id] = _Drawn(message, session.revision, drawing.scene)
        if session.ending:
            self._ended.append(session.id)
            if len(self._ended) > _ENDED_KEPT:
                self._drawn.pop(self._ended.popleft(), None)
        return session

    def _channel(self, session: Session) -> discord.PartialMessageable:
        return self._client.get_partial_messageable(session.place.channel, guild_id=session.place.guild)


def _call(panel: Panel, session: Session, key: str, seats: Iterable[int]) -> None:
    panel.pinged = [user for seat in seats if (user := session.players[seat].discord_id)]
    panel.call = Text(session.language)(key, who=" ".join(f"<@{user}>" for user in panel.pinged))


def _wanted_pings(session: Session) -> dict[int, int]:
    """The seats that should have been pinged, each with the prompt that it is about."""
    if session.ending and session.setup.slow:
        return dict.fromkeys(range(len(session.players)), _RESULT_PROMPT)
    snapshot = session.snapshot
    return {seat: snapshot.prompts[seat] for seat in session.waiting if snapshot.clocks[seat].reminded}


def _owed_pings(session: Session) -> dict[int, int]:
    sent = session.shown.pings
    return {seat: prompt for seat, prompt in _wanted_pings(session).items() if sent[seat] != Ping(prompt, None)}
