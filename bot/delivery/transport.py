"""How messages are written to a place."""

from contextlib import suppress
from typing import Literal

import discord

from bot.faults import DISCORD_FAILURES
from bot.render.panel import Panel
from bot.requests import permissions
from rules.engine.people import Place

PLACE_IS_GONE = (10003, 160005)
"""An unknown channel, and a locked thread."""
_NEEDS_NEW_MESSAGE = (10008, 30046, 50083)
"""The message is gone, too old to edit, or in an archived thread."""
_HAS_A_THREAD = 160004
_A_WEEK: Literal[10080] = 10080


class Channel:
    def __init__(self, client: discord.Client, place: Place) -> None:
        self._client, self._place = client, place

    @property
    def permissions(self) -> discord.Permissions | None:
        return permissions.cached(self._client, self._place)

    async def send(self, panel: Panel) -> int:
        return (await self._at(self._place.channel).send(**panel.for_send())).id

    async def edit(self, message: int, panel: Panel) -> bool:
        """False if only a new message will do."""
        try:
            await self._at(self._place.channel).get_partial_message(message).edit(**panel.for_edit())
        except discord.HTTPException as error:
            if error.code not in _NEEDS_NEW_MESSAGE:
                raise
            return False
        return True

    async def delete(self, message: int | None) -> None:
        if message is not None:
            with suppress(*DISCORD_FAILURES):
                await self._at(self._place.channel).get_partial_message(message).delete()

    async def open_as_thread(self, name: str) -> None:
        """A thread takes the id of the message that it opens from, so its place is known beforehand."""
        try:
            await self._client.http.start_thread_with_message(
                self._place.parent or 0, self._place.channel, name=name, auto_archive_duration=_A_WEEK
            )
        except discord.HTTPException as error:
            if error.code != _HAS_A_THREAD:
                raise

    def _at(self, channel: int) -> discord.PartialMessageable:
        return self._client.get_partial_messageable(channel, guild_id=self._place.guild)
