"""The people who are stored. Every change to one goes through here, so that their games learn of it."""

from collections.abc import Awaitable, Callable
from contextlib import suppress

from cachetools import LRUCache

from rules.engine import modes
from rules.engine.challenge import Challenge
from rules.engine.games import Engine
from rules.engine.lobby import Lobby
from rules.engine.people import Person, Preferences, Visitor
from rules.engine.refusal import Refusal


class Roster:
    def __init__(self, engine: Engine, lobby: Lobby) -> None:
        self._engine, self._lobby, self._store = engine, lobby, engine.store
        self._seen: LRUCache[int, tuple[Visitor, Person]] = LRUCache(10_000)

    async def recognise(self, visitor: Visitor) -> Person | None:
        """Keeps a stored person's name current, and stores nobody new."""
        seen, person = self._seen.get(visitor.discord_id, (None, None))
        if seen == visitor:
            return person
        return await self.meet(visitor) if await self._store.people.find(visitor.discord_id) else None

    async def meet(self, visitor: Visitor) -> Person:
        before = await self._store.people.find(visitor.discord_id)
        person = await self._store.people.meet(visitor)
        self._seen[visitor.discord_id] = visitor, person
        if before and before != person:
            await self._engine.reload(person)
        return person

    async def prefer(self, visitor: Visitor, preferences: Preferences) -> None:
        person = await self.meet(visitor)
        await self._store.people.set_preferences(person, preferences)
        self._seen.pop(visitor.discord_id, None)
        await self._engine.reload(person)

    async def erase(self, person: Person, farewell: Callable[[list[Challenge], list[int]], Awaitable[None]]) -> None:
        """Close their challenges and resign their games, tell `farewell` which, and then delete them."""
        assert person.discord_id is not None
        async with self._lobby.lock:
            pending = await self._store.challenges.open_with(person)
            lapsed = [await self._lobby.end(challenge, "lapsed") for challenge in pending]
        games = await self._store.games.live_of(person)
        for game in games:
            with suppress(Refusal):  # it ended by itself in the meantime
                await self._engine.resign(game, person.discord_id)
        await farewell(lapsed, games)
        await self._store.people.erase(person, modes.kinds(lambda mode: mode.shared))
        self._seen.pop(person.discord_id, None)

    async def tidy(self) -> None:
        await self._store.people.forget_strangers()
        self._seen.clear()
