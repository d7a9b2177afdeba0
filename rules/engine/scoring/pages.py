"""Leaderboards without those who have left their server."""

import asyncio
from collections.abc import Awaitable, Callable

from rules.engine.people import Attendance
from rules.engine.values import Page

_PAGES_CHECKED = 4


async def of_those_here(is_here: Attendance, guild: int, read: Callable[[], Awaitable[Page]]) -> Page:
    """A leaderboard's page, read again until nobody on it has left."""
    for _ in range(_PAGES_CHECKED):
        people = [person for line in (await read()).lines for person in line.people]
        if all(await asyncio.gather(*(is_here(guild, person) for person in people))):
            break
    return await read()
