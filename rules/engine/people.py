"""Who plays, and where."""

from collections.abc import Awaitable, Callable
from typing import NamedTuple

from rules.content.schema import Language


class Preferences(NamedTuple):
    language: Language | None = None
    text_board: bool = False
    unavailable: bool = False
    """Does not want to be challenged."""


class Person(NamedTuple):
    key: int
    discord_id: int | None
    """This and the name are None once they have had their data deleted."""
    name: str | None
    """As the server in question knows them."""
    preferences: Preferences = Preferences()


class Visitor(NamedTuple):
    """Someone as Discord presents them just now, whether or not they are stored."""

    discord_id: int
    name: str
    guild: int | None = None
    nickname: str | None = None


class Place(NamedTuple):
    guild: int | None
    channel: int
    parent: int | None = None
    """The channel that this one lies within."""
    outside: int | None = None
    """Set where the bot can only answer, to the server's id or 0. Such a place counts as no server's."""


Attendance = Callable[[int, Person], Awaitable[bool]]
"""Tells whether someone is still in a server."""


async def everyone_is_here(guild: int, person: Person) -> bool:
    return True
