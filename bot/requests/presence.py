"""Whether people are still in a server. Asking about one member needs no privileged intent."""

import logging
import time
from collections.abc import Awaitable, Callable

import discord
from cachetools import TTLCache

from bot.faults import DISCORD_FAILURES, code_of, describe, timed
from bot.requests.request import visitor_of
from rules.engine.lobby.roster import Roster
from rules.engine.people import Person
from rules.engine.scoring.pages import of_those_here
from rules.engine.values import Page

log = logging.getLogger(__name__)

_UNKNOWN = (10007, 10013)
"""No such member, and no such user."""
_TRUSTED_SECONDS = 60
_PATIENCE = 2


class Presence:
    def __init__(self, client: discord.Client, roster: Callable[[], Roster]) -> None:
        self._client, self._roster = client, roster
        self._found: TTLCache[tuple[int, int], bool] = TTLCache(10_000, _TRUSTED_SECONDS, lambda: time.monotonic())

    async def is_here(self, guild: int, person: Person) -> bool:
        """Ask Discord, and renew their name. Someone is taken to be here unless Discord says that they are not."""
        server, user = self._client.get_guild(guild), person.discord_id
        if server is None or user is None:
            return True
        self._found[guild, user] = True
        try:
            await self._roster().recognise(visitor_of(await timed(server.fetch_member(user), _PATIENCE), guild))
        except DISCORD_FAILURES as error:
            if code_of(error) in _UNKNOWN:
                self._found.pop((guild, user), None)
                await self._roster().note_absent(user, guild)
                return False
            log.warning("a member could not be looked up (%s)", describe(error))
        return True

    async def was_here(self, guild: int, person: Person) -> bool:
        """As `is_here`, but a recent answer will do."""
        return (guild, person.discord_id) in self._found or await self.is_here(guild, person)

    async def page(self, guild: int, read: Callable[[], Awaitable[Page]]) -> Page:
        return await of_those_here(self.was_here, guild, read)
