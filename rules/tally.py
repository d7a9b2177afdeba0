"""What a seat has to show for a game."""

from typing import NamedTuple


class Tally(NamedTuple):
    card: tuple[str, ...]
    points: int | None = None
    """Only a game against a boss has these two."""
    boss: str | None = None
