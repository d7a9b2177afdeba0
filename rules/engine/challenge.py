"""An offer to duel."""

from typing import Literal, NamedTuple

from rules.content.schema import Language
from rules.engine.people import Person, Place

Status = Literal["open", "accepted", "declined", "withdrawn", "lapsed"]


class Challenge(NamedTuple):
    place: Place
    challenger: Person
    invitee: Person | None
    """None while anyone may accept."""
    language: Language
    slow: bool = False
    apart: bool = False
    """The duel will have a place of its own."""
    id: int = 0
    expires: float = 0
    """On the uptime clock."""
    status: Status = "open"
    game: int | None = None
