"""The one door for every click and command. Whatever happens behind it, the person gets an answer.

Clicks come straight from the gateway: discord.py's views and dynamic items drop, unanswered, one that they do not
recognise.
"""

import asyncio
import secrets
from collections.abc import Awaitable, Callable
from contextlib import suppress
from typing import Any, NamedTuple

from pydantic import TypeAdapter, ValidationError

from bot.faults import DISCORD_FAILURES, Background, timed
from bot.metrics import Metrics
from bot.render.panel import CONTROL_FORMAT
from bot.render.refusal import refusal_panel
from bot.requests.reply import PrivateMessages, Reply
from bot.requests.request import Interaction, Request, place_of, text_for, visitor_of
from bot.requests.throttle import Throttle
from rules.engine.lobby.roster import Roster
from rules.engine.refusal import Refusal
from rules.engine.store import Store
from rules.engine.store.database import StoreUnavailable


class Route(NamedTuple):
    handler: Callable[..., Awaitable[None]]
    arguments: TypeAdapter[tuple[Any, ...]]


class Router:
    def __init__(
        self,
        store: Store,
        roster: Roster,
        background: Background,
        metrics: Metrics,
        privates: PrivateMessages,
        wake: Callable[[], Awaitable[None]],
    ) -> None:
        self._store, self._roster, self._background, self._metrics, self._wake = (
            store,
            roster,
            background,
            metrics,
            wake,
        )
        self._privates, self.throttle = privates, Throttle()
        self.actions: dict[str, Route] = {}
        self.answering: set[asyncio.Task[Any] | None] = set()
        self.stopping = self.one_channel = False

    async def click(self, interaction: Interaction) -> None:
        await self.serve(interaction, self._route)

    async def serve(self, interaction: Interaction, handler: Callable[[Request], Awaitable[None]]) -> None:
        self._metrics.clicks.inc()
        if self.stopping or not self.throttle.admit(interaction.user.id):
            return await self._turn_away(interaction)
        reply, person = Reply(interaction, self._privates, self._metrics.answer_seconds.observe), None
        self.answering.add(asyncio.current_task())
        try:
            await self._wake()
            place = place_of(interaction)
            visitor = visitor_of(interaction.user, place.guild)
            person, settings = await self._roster.recognise(visitor), await self._store.guilds.settings(place.guild)
            text = text_for(interaction, person)
            await handler(Request(reply, visitor, person, text, place, settings, self.one_channel))
        except Exception as error:
            refusal = self._refusal_for(interaction, error)
            with suppress(*DISCORD_FAILURES):
                await reply.private(refusal_panel(text_for(interaction, person), refusal))
        finally:
            await reply.close()
            self.answering.discard(asyncio.current_task())

    async def _route(self, request: Request) -> None:
        data: dict[str, Any] = dict(request.interaction.data or {})
        parts = str(data.get("custom_id")).split(":")
        if "values" in data:
            parts += ",".join(data["values"]).split(":")
        target = self.actions.get(parts[1]) if parts[0] == CONTROL_FORMAT and parts[1:] else None
        if target is None:
            raise Refusal("unknown-control")
        try:
            arguments = target.arguments.validate_python(parts[2:])
        except ValidationError as error:
            raise Refusal("unknown-control") from error
        await target.handler(request, *arguments)

    async def _turn_away(self, interaction: Interaction) -> None:
        """This touches neither a game nor the database."""
        reason = "restarting" if self.stopping else "too-fast"
        self._metrics.refusals.labels(reason).inc()
        with suppress(*DISCORD_FAILURES):
            if self.stopping or interaction.message is None or self.throttle.should_warn(interaction.user.id):
                text = text_for(interaction, self._roster.remembered(interaction.user.id))
                await timed(interaction.response.send_message(text(f"refusal-{reason}"), ephemeral=True))
            else:
                await timed(interaction.response.defer())

    def _refusal_for(self, interaction: Interaction, error: Exception) -> Refusal:
        if isinstance(error, Refusal):
            self._metrics.refusals.labels(error.reason).inc()
            return error
        reference, game = secrets.token_hex(4), interaction.extras.get("game")
        data: dict[str, Any] = dict(interaction.data or {})
        subject = f"game {game}" if game else data.get("custom_id") or f"/{data.get('name')}"
        self._background.report(subject, error, f" (reference {reference})")
        reason = "store-unavailable" if isinstance(error, StoreUnavailable) else "error-in-game" if game else "error"
        return Refusal(reason, reference=reference)
