"""One attempt to make a game's messages match its state."""

import logging
from collections.abc import Awaitable, Callable
from contextlib import suppress

import discord

from bot.delivery.transport import Transport
from bot.faults import DISCORD_FAILURES, describe
from bot.render import notices
from bot.render.board import board
from bot.render.panel import Panel, message_url
from bot.requests import permissions
from bot.requests.reply import Reply
from rules.duel.state import Position
from rules.engine.games.session import Session
from rules.engine.games.view import GameView
from rules.engine.values import Display, Ping

log = logging.getLogger(__name__)

_RESULT_PROMPT, _ACCEPTED_PROMPT = -1, -2


class Update:
    def __init__(
        self,
        session: Session,
        view: GameView,
        display: Display,
        channel: Transport,
        save: Callable[[Display], Awaitable[None]],
    ) -> None:
        self._session, self._view, self._display, self._channel, self._save = session, view, display, channel, save
        self.was_unusable = False
        """The board turned out to be gone, for who knows how long."""

    async def in_place(self, reply: Reply | None) -> None:
        """A click on the board is answered with it."""
        if self._session.mode.slow and self._owed_pings():
            if reply:
                await reply.defer()
            with suppress(discord.Forbidden):  # then an edit is all that is left
                await self.afresh(None)
                return
        if not (reply and await self._answer(reply)) and not await self._edit():
            await self.afresh(None)
        if not self._session.mode.slow:
            await self._remind()

    async def afresh(self, reply: Reply | None) -> None:
        """Put the board at the foot of its channel, as the answer to `reply` if there is one."""
        session, old, panel = self._session, self._display, self._board(reply)
        if old.board is None and old.origin == session.place.channel:
            await self._channel.open_as_thread(*notices.thread_names(session.language, self._view))
        owed = self._owed_pings() if session.mode.slow else {}
        if session.is_shared and old.board is None:  # a mention joins them to a thread
            notices.call(panel, session.language, self._view, "start", range(len(session.players)))
        elif owed:
            notices.call(panel, session.language, self._view, "result" if session.ending else "slow", owed)
        message = await (reply.public(panel) if reply else self._channel.send(panel))
        pings = tuple(Ping(owed[seat], None) if seat in owed else ping for seat, ping in enumerate(old.pings))
        await self._note(old._replace(board=message, pings=pings))
        await self._channel.delete(old.board)
        for seat, ping in enumerate(pings):
            if ping and ping.message and self._wanted_pings().get(seat) == ping.prompt:  # it links to the old board
                with suppress(*DISCORD_FAILURES):
                    await self._channel.edit(ping.message, self._reminder(seat, ping.prompt))

    async def _answer(self, reply: Reply) -> bool:
        clicked = None if reply.from_private else reply.message
        if clicked is None or clicked.channel.id != self._session.place.channel:
            return False
        is_old = clicked.id < (self._display.board or 0)  # it could not be deleted
        if not is_old:
            await self._note(self._display._replace(board=clicked.id))  # it may have been posted just before a crash
        try:
            await reply.update(notices.moved(self._session.language, self._url) if is_old else self._board(reply))
        except DISCORD_FAILURES as error:
            log.warning("game %d: answering with the board failed (%s)", self._session.id, describe(error))
            return False
        return not is_old

    async def _edit(self) -> bool:
        display = self._display
        if display.board is None and display.origin not in (None, self._session.place.channel):
            await self._note(display := display._replace(board=display.origin))
        if display.board is None:
            return False
        outcome = await self._channel.edit(display.board, self._board(None))
        self.was_unusable = outcome == "unusable"
        return outcome == "done"

    async def _remind(self) -> None:
        """An edit notifies nobody, so a reminder is a message of its own, removed when it no longer applies."""
        wanted = self._wanted_pings()
        for seat, ping in enumerate(self._display.pings):
            if (ping and ping.prompt) == wanted.get(seat):
                continue
            await self._channel.delete(ping.message if ping else None)
            pings = list(self._display.pings)
            pings[seat] = Ping(wanted[seat], None) if seat in wanted else None
            if seat in wanted:
                with suppress(discord.Forbidden):  # the board names the missing permission
                    pings[seat] = Ping(wanted[seat], await self._channel.send(self._reminder(seat, wanted[seat])))
            await self._note(self._display._replace(pings=tuple(pings)))

    def _wanted_pings(self) -> dict[int, int]:
        """The seats that should have been pinged, each with the prompt that it is about."""
        session, snapshot = self._session, self._session.snapshot
        if session.ending and session.mode.slow:
            return dict.fromkeys(range(len(session.players)), _RESULT_PROMPT)
        idle = {seat: snapshot.prompts[seat] for seat in session.waiting if snapshot.clocks[seat].idle}
        return ({0: _ACCEPTED_PROMPT} if self._challenger_is_unaware else {}) | idle

    @property
    def _challenger_is_unaware(self) -> bool:
        """A challenge that turns into the board does so by an edit, which tells nobody."""
        session, display = self._session, self._display
        if not (display.origin and display.origin != session.place.channel and session.mode.limits and session.waiting):
            return False
        view = session.view
        return (
            not session.mode.slow and isinstance(view, Position) and not (view.hands[0] or any(view.fighters[0].card))
        )

    def _reminder(self, seat: int, prompt: int) -> Panel:
        notice = notices.accepted if prompt == _ACCEPTED_PROMPT else notices.reminder
        return notice(self._session.language, self._view, seat, self._url)

    def _owed_pings(self) -> dict[int, int]:
        sent = self._display.pings
        return {seat: prompt for seat, prompt in self._wanted_pings().items() if sent[seat] != Ping(prompt, None)}

    def _board(self, reply: Reply | None) -> Panel:
        granted = reply.interaction.app_permissions if reply else self._channel.granted()
        return board(self._view, self._session.language, permissions.form_for(granted, self._session.place))

    @property
    def _url(self) -> str:
        return message_url(self._session.place, self._display.board)

    async def _note(self, display: Display) -> None:
        self._display = display
        await self._save(display)
