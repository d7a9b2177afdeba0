"""Whether people are still in a server. Asking about one member needs no privileged intent."""

import asyncio
import logging
import time
from collections.abc import Awaitable, Callable

import discord
from cachetools import TTLCache

from bot.faults import DISCORD_FAILURES, code_of, describe, timed
from bot.requests.request import visitor_of
from rules.engine.lobby.roster import Roster
from rules.engine.people import Person
from rules.engine.values import Page

log = logging.getLogger(__name__)

_UNKNOWN = (10007, 10013)
"""No such member, and no such user."""
_TRUSTED_SECONDS = 60
_PATIENCE = 2
_PAGES_CHECKED = 4


class Presence:
    def __init__(self, client: discord.Client, roster: Roster) -> None:
        self._client, self._roster = client, roster
        self._asked: TTLCache[tuple[int, int], bool] = TTLCache(10_000, _TRUSTED_SECONDS, lambda: time.monotonic())

    async def is_here(self, guild: int, person: Person) -> bool:
        """Also renews their name. Someone is taken to be here unless Discord says that they are not."""
        server, user = self._client.get_guild(guild), person.discord_id
        if server is None or user is None or (guild, user) in self._asked:
            return True
        self._asked[guild, user] = True
        try:
            await self._roster.recognise(visitor_of(await timed(server.fetch_member(user), _PATIENCE), guild))
        except DISCORD_FAILURES as error:
            if code_of(error) in _UNKNOWN:
                self._asked.pop((guild, user), None)
                await self._roster.note_absent(user, guild)
                return False
            log.warning("a member could not be looked up (%s)", describe(error))
        return True

    async def page(self, guild: int, read: Callable[[], Awaitable[Page]]) -> Page:
        """A leaderboard's page, read again until nobody on it has left."""
        for _ in range(_PAGES_CHECKED):
            people = [line.player for line in (await read()).lines]
            if all(await asyncio.gather(*(self.is_here(guild, person) for person in people))):
                break
        return await read()
