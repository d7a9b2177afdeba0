"""Saying no to a player."""


class Refusal(Exception):
    """Nothing was changed. `reason` names a sentence in the locale files, and `details` fill it in."""

    def __init__(self, reason: str, **details: str | int) -> None:
        super().__init__(reason)
        self.reason = reason
        self.details = details


class Stale(Refusal):
    """The click came from a board that no longer shows the game."""
