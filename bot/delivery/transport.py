"""How messages are written to a place, where no click is there to be answered."""

import logging
from contextlib import suppress
from typing import Literal

import discord

from bot.faults import DISCORD_FAILURES, describe, timed
from bot.render.panel import Panel
from bot.requests import permissions
from rules.engine.people import Place

log = logging.getLogger(__name__)

Edit = Literal["done", "too-old", "unusable"]
PLACE_IS_GONE = (10003, 160005)
"""An unknown channel, and a locked thread."""
TOO_MANY_THREADS = (160006, 160007)
_FAILED_EDITS: dict[int, Edit] = {30046: "too-old", 10008: "unusable", 50083: "unusable"}
"""A message is unusable when it has been deleted, or its thread archived. A new one mends all three."""
_HAS_A_THREAD = 160004
_QUEUE_SECONDS = 60
"""A round's threads all wait on one rate limit."""
_PUBLIC_THREAD: Literal[11] = 11
_A_WEEK: Literal[10080] = 10080


class Unreachable(Exception):
    pass


class Transport:
    """For a place where the bot is no member. It makes no request, so a board there changes only when it is clicked."""

    def granted(self) -> discord.Permissions | None:
        return None

    async def send(self, panel: Panel) -> int:
        raise Unreachable

    async def edit(self, message: int, panel: Panel) -> Edit:
        raise Unreachable

    async def delete(self, message: int | None) -> None:
        pass

    async def open_as_thread(self, name: str, plain_name: str) -> None:
        raise Unreachable


class Channel(Transport):
    def __init__(self, client: discord.Client, place: Place) -> None:
        self._client, self._place = client, place

    def granted(self) -> discord.Permissions | None:
        return permissions.cached(self._client, self._place)

    async def send(self, panel: Panel) -> int:
        return (await timed(self._messageable.send(**panel.for_send()))).id

    async def edit(self, message: int, panel: Panel) -> Edit:
        try:
            await timed(self._messageable.get_partial_message(message).edit(**panel.for_edit()))
        except discord.HTTPException as error:
            if error.code not in _FAILED_EDITS:
                raise
            return _FAILED_EDITS[error.code]
        return "done"

    async def delete(self, message: int | None) -> None:
        if message is not None:
            with suppress(*DISCORD_FAILURES):
                await timed(self._messageable.get_partial_message(message).delete())

    async def open_as_thread(self, name: str, plain_name: str) -> None:
        """A thread takes the id of the message that it opens from, so its place is known beforehand."""
        start = self._client.http.start_thread_with_message
        try:
            await timed(start(self._place.parent or 0, self._place.channel, name=name, auto_archive_duration=_A_WEEK))
        except discord.HTTPException as error:
            if error.code == _HAS_A_THREAD:
                return
            if not _is_name_refused(error) or name == plain_name:
                raise
            await self.open_as_thread(plain_name, plain_name)

    async def open_thread(self, name: str, plain_name: str) -> Place:
        """A new one within this channel."""
        start = self._client.http.start_thread_without_message
        try:
            thread = await timed(
                start(self._place.channel, name=name, auto_archive_duration=_A_WEEK, type=_PUBLIC_THREAD),
                _QUEUE_SECONDS,
            )
        except discord.HTTPException as error:
            if not _is_name_refused(error) or name == plain_name:
                raise
            return await self.open_thread(plain_name, plain_name)
        return Place(self._place.guild, int(thread["id"]), self._place.channel)

    @property
    def _messageable(self) -> discord.PartialMessageable:
        return self._client.get_partial_messageable(self._place.channel, guild_id=self._place.guild)


def _is_name_refused(error: discord.HTTPException) -> bool:
    if is_refused := error.status == 400 and error.code not in TOO_MANY_THREADS:
        log.warning("a thread's name was refused (%s)", describe(error))
    return is_refused


def transport_to(client: discord.Client, place: Place) -> Transport:
    return Channel(client, place) if place.outside is None else Transport()
