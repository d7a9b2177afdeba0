"""The people who are stored. Every change to one goes through here, so that their games learn of it."""

import asyncio
from collections.abc import Awaitable, Callable
from contextlib import suppress
from weakref import WeakValueDictionary

from cachetools import LRUCache

from rules.engine.daily import DAY, day_of
from rules.engine.games.service import Engine
from rules.engine.lobby.challenge import Challenge
from rules.engine.lobby.service import Lobby
from rules.engine.people import Person, Preferences, Visitor
from rules.engine.refusal import Refusal


class Roster:
    def __init__(self, engine: Engine, lobby: Lobby) -> None:
        self._engine, self._lobby, self._store = engine, lobby, engine.store
        self._seen: LRUCache[int, tuple[Visitor, Person]] = LRUCache(10_000)
        self._locks: WeakValueDictionary[int, asyncio.Lock] = WeakValueDictionary()

    def remembered(self, discord_id: int) -> Person | None:
        """Without asking the store."""
        return self._seen.get(discord_id, (None, None))[1]

    async def recognise(self, visitor: Visitor) -> Person | None:
        """Keeps a stored person's name current, and stores nobody new."""
        seen, person = self._seen.get(visitor.discord_id, (None, None))
        if seen == visitor:
            return person
        async with self._lock(visitor.discord_id):
            known = await self._store.people.find(visitor.discord_id, visitor.guild)
            return known and await self._meet(visitor, known, to_play=False)

    async def meet(self, visitor: Visitor) -> Person:
        async with self._lock(visitor.discord_id):
            known = await self._store.people.find(visitor.discord_id, visitor.guild)
            return await self._meet(visitor, known, to_play=True)

    async def _meet(self, visitor: Visitor, known: Person | None, *, to_play: bool) -> Person:
        person = await self._store.people.meet(visitor, to_play=to_play)
        self._seen[visitor.discord_id] = visitor, person
        if known and known != person:
            await self._engine.reload(person)
        return person

    async def prefer(self, visitor: Visitor, preferences: Preferences) -> None:
        async with self._lock(visitor.discord_id):
            person = await self._store.people.meet(visitor)
            await self._store.people.set_preferences(person, preferences)
            self._seen.pop(visitor.discord_id, None)
        await self._engine.reload(person)

    async def note_absent(self, discord_id: int, guild: int) -> None:
        """They leave that server's leaderboards until they are next seen there."""
        async with self._lock(discord_id):
            if person := await self._store.people.find(discord_id):
                await self._store.people.leave(person, guild)
            self._seen.pop(discord_id, None)

    async def erase(self, person: Person, farewell: Callable[[list[Challenge], list[int]], Awaitable[None]]) -> None:
        """Close their challenges and resign their games, tell `farewell` which, and then delete them."""
        user, today = person.discord_id or 0, day_of(self._engine.uptime.wall()) * DAY
        async with self._lobby.lock:
            closed = await self._close_all(person)
        await farewell(*closed)
        async with self._lobby.lock, self._lock(user):
            await self._close_all(person)  # whatever began during the farewell
            await self._store.people.erase(person, today)
            self._seen.pop(user, None)

    async def _close_all(self, person: Person) -> tuple[list[Challenge], list[int]]:
        lapsed = [await self._lobby.end(each, "lapsed") for each in await self._store.challenges.open_with(person)]
        games = await self._store.games.live_of(person)
        for game in games:
            with suppress(Refusal):  # it ended by itself in the meantime
                await self._engine.resign(game, person.discord_id or 0)
        return lapsed, games

    def _lock(self, discord_id: int) -> asyncio.Lock:
        return self._locks.setdefault(discord_id, asyncio.Lock())

    async def tidy(self) -> None:
        await self._store.people.forget_strangers()
        self._seen.clear()
