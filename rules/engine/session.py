"""A game as the engine keeps it: who plays where, how far it has come, and how it ended."""

from dataclasses import dataclass
from typing import Literal, NamedTuple

from rules import game
from rules.ai.opponents import Level
from rules.content.schema import Content, Language
from rules.dice import Dice, LoadedDice, SeededDice
from rules.engine.snapshot import Limits, Snapshot
from rules.moves import Move
from rules.tutorial import Cue, Script

Kind = Literal["duel", "practice", "tutorial", "solo", "daily"]
Unrated = Literal["daily-limit", "left-early"]
Reason = Literal["played", "resigned", "timeout", "idle", "stopped", "place-lost", "expired", "damaged"]
DECISIVE: tuple[Reason, ...] = ("played", "resigned", "timeout")
"""The endings that have a result."""


class Player(NamedTuple):
    key: int
    discord_id: int | None
    """This and the name are None once the person has had their data deleted."""
    name: str | None
    text_board: bool = False


class Place(NamedTuple):
    guild: int | None
    channel: int
    parent: int | None = None
    """The channel that holds this thread."""


@dataclass(frozen=True)
class Setup:
    """What is settled when a game starts."""

    opening: str = "duel"
    limits: tuple[Limits, ...] = ()
    """One a seat, or none for a game with no clock."""
    slow: bool = False
    unrated: Unrated | None = None
    level: Level | None = None
    script: Script | None = None
    day: int | None = None

    def dice(self, seed: bytes) -> Dice:
        return LoadedDice(self.script.luck) if self.script else SeededDice(seed)


@dataclass(frozen=True)
class Ending:
    reason: Reason
    winner: int | None = None
    unrated: Unrated | None = None
    ratings: tuple[tuple[int, int], ...] = ()
    """Each seat's rating before and after, if the game was rated."""


class Ping(NamedTuple):
    prompt: int
    message: int | None
    """None if there is no message of its own to remove."""


class Shown(NamedTuple):
    """The game's messages."""

    board: int | None = None
    pings: tuple[Ping | None, Ping | None] = (None, None)


class Session(NamedTuple):
    id: int
    kind: Kind
    place: Place
    language: Language
    players: tuple[Player, ...]
    """The people, by seat. The computer, the tutor and a boss sit in seat 1 and are not listed."""
    content: Content
    seed: bytes
    setup: Setup
    snapshot: Snapshot
    revision: int = 0
    """Rises on every write to the game, and guards it."""
    shown: Shown = Shown()
    ending: Ending | None = None

    @property
    def view(self) -> game.View:
        return game.view(self.snapshot.state)

    @property
    def waiting(self) -> tuple[int, ...]:
        return () if self.ending else game.waiting(self.snapshot.state)

    @property
    def cue(self) -> Cue | None:
        """The next line of a tutorial's script."""
        cues = self.setup.script.cues if self.setup.script else ()
        return cues[self.snapshot.moves] if self.snapshot.moves < len(cues) else None

    def legal(self, seat: int) -> tuple[Move, ...]:
        return () if self.ending else game.legal(self.content, self.snapshot.state, seat)

    def seat_of(self, discord_id: int) -> int | None:
        return next((seat for seat, player in enumerate(self.players) if player.discord_id == discord_id), None)

    def deadline(self, seat: int) -> float:
        """When this seat runs out of time, on the uptime clock."""
        return self.snapshot.clocks[seat].since + self.setup.limits[seat].forfeit

    @property
    def due(self) -> float | None:
        """When the clock next needs attention. Nobody forfeits while the other player, idle too, still has time."""
        waiting, clocks, limits = self.waiting, self.snapshot.clocks, self.setup.limits
        if not (limits and waiting):
            return None
        reminders = [clocks[seat].since + limits[seat].remind for seat in waiting if not clocks[seat].reminded]
        return min([*reminders, max(map(self.deadline, waiting))])
