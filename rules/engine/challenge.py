"""An offer to duel."""

from typing import Literal, NamedTuple

from rules.content.schema import Language
from rules.engine.session import Place, Player

Status = Literal["open", "accepted", "declined", "withdrawn", "lapsed"]


class Challenge(NamedTuple):
    place: Place
    challenger: Player
    invitee: Player | None
    """None while anyone may accept."""
    language: Language
    slow: bool = False
    threaded: bool = False
    """The duel will be played in a thread opened from the challenge's message."""
    id: int = 0
    expires: float = 0
    """On the uptime clock."""
    status: Status = "open"
    message: int | None = None
    game: int | None = None
