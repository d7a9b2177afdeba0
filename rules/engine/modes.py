"""One class for each kind of game. Nothing else compares kinds: it asks the mode.

A mode's fields are what is settled when its game starts. They are stored by name, so a new one needs a default.
"""

import random
from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from typing import Any, ClassVar, NamedTuple

from rules import game, tutorial
from rules.ai.opponents import Level, choose, next_level
from rules.content.library import Library
from rules.content.nights import on_night
from rules.content.pack import builtin
from rules.content.schema import Content, RuleSet
from rules.dice import Dice, LoadedDice, SeededDice
from rules.duel.state import Position, as_seat_0
from rules.engine.climb import Climb
from rules.engine.ending import Unrated
from rules.engine.snapshot import Snapshot
from rules.ratings import Rivalry

OPPOSITE = 1
"""The seat of the computer, the tutor or a boss."""
_NO_SERIES = Rivalry()
MODES: dict[str, type["Mode"]] = {}


class Limits(NamedTuple):
    """Seconds that a seat may be idle."""

    remind: float
    forfeit: float


class Mode:
    __dataclass_fields__: ClassVar[dict[str, Any]]
    kind: ClassVar[str]
    """Its name in the database, in records and in the locale files."""
    opponent: ClassVar[str] = "computer"
    """Names whoever sits opposite, if that is neither a person nor a boss."""
    shared: ClassVar[bool] = False
    """Two people play it, so it is kept when one of them is deleted."""
    private: ClassVar[bool] = False
    """It is played where nobody else looks on."""
    teaches: ClassVar[bool] = False
    """Its dice are scripted, so it has no record, and it is not kept long once it has ended."""
    rates: ClassVar[bool] = False
    """It moves ratings, unless `scoring` finds a reason against."""
    ranks_run: ClassVar[bool] = False
    """Its score and its boss count for the solo records."""
    controls: ClassVar[tuple[str, ...]] = ()
    """Its board's buttons, besides the moves and those that every game has."""
    last_controls: ClassVar[tuple[str, ...]] = ("again",)

    opening: str = "duel"
    limits: tuple[Limits, ...] = ()
    """One for each seat, or none."""
    slow: bool = False
    unrated: Unrated | None = None
    season: int | None = None
    """The one that it began in, and counts for."""
    rules: RuleSet = "classic"
    introduces: bool = False
    """One of its players is new to these rules."""
    pack: str | None = None
    """None for the operator's default."""
    series: Rivalry = _NO_SERIES
    """Seat 0's score in the run of rematches before this one."""
    meet: int | None = None
    """The tournament that it counts for."""
    night: int = 0
    gift: str | None = None
    climb: Climb | None = None
    """Its player's, for choosing a boss and a night before the first move."""
    level: Level | None = None
    day: int | None = None
    closes: float | None = None
    """When it ends, finished or not, and its seed stops being a secret. On the uptime clock."""

    def __init_subclass__(cls) -> None:
        MODES[cls.kind] = cls

    @property
    def is_exclusive(self) -> bool:
        """It has its channel to itself."""
        return False

    def content(self, library: Library) -> Content:
        return library.pack(self.pack).under(self.rules)

    def dice(self, seed: bytes) -> Dice:
        return SeededDice(seed)

    def cue(self, snapshot: Snapshot) -> tutorial.Cue | None:
        """The only move that may come next."""
        return None

    def owes_move(self, snapshot: Snapshot) -> bool:
        """Whether the next move is the mode's own."""
        return False

    def own_move(self, content: Content, snapshot: Snapshot, log: Sequence[game.Entry]) -> tuple[int, str]:
        """A seat and a move's code, while it owes one."""
        raise NotImplementedError

    def again(self) -> "Mode":
        """What "Play again" starts."""
        return self

    def harder(self) -> "Mode | None":
        """What a win offers next."""
        return None


@dataclass(frozen=True)
class Duel(Mode):
    kind = "duel"
    shared = rates = True
    last_controls: ClassVar[tuple[str, ...]] = ("rematch", "review")

    limits: tuple[Limits, ...] = ()
    slow: bool = False
    unrated: Unrated | None = None
    season: int | None = None
    rules: RuleSet = "classic"
    introduces: bool = False
    pack: str | None = None
    series: Rivalry = _NO_SERIES

    @property
    def is_exclusive(self) -> bool:
        """An untimed one could keep everyone else out for ever."""
        return bool(self.limits)


@dataclass(frozen=True)
class Fixture(Duel):
    """A game of a tournament."""

    kind = "event"
    last_controls = ("review",)

    meet: int | None = None

    @property
    def is_exclusive(self) -> bool:
        return False


@dataclass(frozen=True)
class Practice(Mode):
    kind = "practice"
    controls = ("hint",)
    last_controls = ("again", "review")

    level: Level = "normal"
    opening: str = "duel"
    unrated: Unrated | None = None
    rules: RuleSet = "classic"
    introduces: bool = False
    pack: str | None = None

    def owes_move(self, snapshot: Snapshot) -> bool:
        return OPPOSITE in game.waiting(snapshot.state)

    def own_move(self, content: Content, snapshot: Snapshot, log: Sequence[game.Entry]) -> tuple[int, str]:
        position = game.view(snapshot.state)
        assert isinstance(position, Position)
        watches = self.level == "expert" and position.turn
        seen = game.revealed_choices(game.replay(content, log)) if watches else ()
        return OPPOSITE, choose(self.level, content, position, OPPOSITE, seen, random.Random()).code

    def again(self) -> Mode:
        return replace(self, opening="duel", unrated=None)

    def harder(self) -> Mode | None:
        level = next_level(self.level)
        return replace(self, level=level, unrated=None) if level and self.opening == "duel" else None


@dataclass(frozen=True)
class Tutorial(Mode):
    kind = "tutorial"
    opponent = "tutor"
    teaches = True

    script: tutorial.Script

    def content(self, library: Library) -> Content:
        return builtin()

    def dice(self, seed: bytes) -> Dice:
        return LoadedDice(self.script.luck)

    def cue(self, snapshot: Snapshot) -> tutorial.Cue | None:
        return next(iter(self.script.cues[snapshot.moves :]), None)

    def owes_move(self, snapshot: Snapshot) -> bool:
        cue = self.cue(snapshot)
        return cue is not None and cue.lesson is None

    def own_move(self, content: Content, snapshot: Snapshot, log: Sequence[game.Entry]) -> tuple[int, str]:
        return self.script.cues[snapshot.moves][:2]

    def again(self) -> Mode:
        return Practice("easy")


@dataclass(frozen=True)
class Solo(Mode):
    kind = "solo"
    private = ranks_run = True
    controls = ("hint",)
    last_controls = ("again", "review")

    opening: str = "solo"
    pack: str | None = None
    unrated: Unrated | None = None
    night: int = 0
    gift: str | None = None
    climb: Climb | None = None

    def content(self, library: Library) -> Content:
        pack = library.pack(self.pack)
        # The pack may have changed since a button for this was posted.
        return on_night(
            pack, min(self.night, len(pack.ladder.nights)), self.gift if self.gift in pack.ladder.gifts else None
        )

    def again(self) -> Mode:
        return replace(self, unrated="other-pack" if self.pack else None)


@dataclass(frozen=True, kw_only=True)
class Daily(Mode):
    kind = "daily"
    private = True
    last_controls = ("again", "share", "review")

    opening: str = "solo"
    day: int | None = None
    closes: float | None = None

    def again(self) -> Mode:
        return Solo()


def retry(reviewed: Mode, position: Position, seat: int) -> Practice:
    """A moment of a reviewed game, played on against the computer."""
    opening = game.opening_at(as_seat_0(position, seat))
    return Practice(reviewed.level or "expert", opening, "retried", reviewed.rules, pack=reviewed.pack)


def kinds(wanted: Callable[[type[Mode]], bool]) -> list[str]:
    """For finding stored games by what their mode does."""
    return [kind for kind, mode in MODES.items() if wanted(mode)]
