"""Plain values that the store reports and the rest of the bot uses, so that neither imports the other."""

from typing import NamedTuple

from rules.ai.opponents import Level
from rules.content.schema import Language, RuleSet
from rules.engine.people import Person
from rules.engine.scoring.climb import Climb
from rules.puzzles.progress import Progress
from rules.ratings import Rivalry, Standing
from rules.tally import Tally

LIVE_SECONDS = 3 * 60
RETENTION_DAYS = 30
"""How long a server's data outlives the bot's removal."""
BACKUP_DAYS = 30
ROLE_PING_SECONDS = 15 * 60


class ServerSettings(NamedTuple):
    language: Language | None = None
    channels: tuple[int, ...] = ()
    """Where games may start; none means anywhere."""
    live_seconds: int = LIVE_SECONDS
    season: int = 1
    rules: RuleSet = "classic"
    pack: str | None = None
    role: int | None = None
    """Pinged for open challenges and events."""
    daily_channel: int | None = None


class Ping(NamedTuple):
    prompt: int
    message: int | None
    """None if there is no message of its own to remove."""


class Display(NamedTuple):
    """A game's messages."""

    board: int | None = None
    pings: tuple[Ping | None, ...] = (None, None)
    origin: int | None = None
    """Its challenge's message, which becomes the first board or opens the game's thread."""
    failing_since: float | None = None
    """On the uptime clock."""


class MeetDisplay(NamedTuple):
    """A tournament's messages."""

    card: int | None = None
    claims: tuple[float, ...] = ()
    """The claims that have been asked for, by their deadlines."""
    has_podium: bool = False


class DailyPost(NamedTuple):
    guild: int
    day: int
    channel: int
    message: int | None
    revision: int


class ShownRun(NamedTuple):
    player: Person
    points: int
    won: bool
    streak: int


class Result(NamedTuple):
    """What a finished game adds to one player's history."""

    score: float | None
    """1, 0.5 or 0; None without a result."""
    rolls: tuple[int, ...]
    """How often the player's own die showed each face."""
    tally: Tally


class Streak(NamedTuple):
    days: int = 0
    last_day: int | None = None


class Trophy(NamedTuple):
    rank: int
    name: str | None
    season: int | None


class NightScore(NamedTuple):
    night: int
    points: int


class Ranked(NamedTuple):
    rank: int
    player: Person
    value: Standing | NightScore | int


class Page(NamedTuple):
    """Of a leaderboard."""

    number: int
    has_next: bool
    lines: list[Ranked]
    own: Ranked | None


class PastGame(NamedTuple):
    id: int
    opponent: Person | None
    """None for the computer."""
    score: float | None
    finished_at: float
    counts: bool
    """For this season's rating."""


class Profile(NamedTuple):
    standing: Standing | None
    rank: int | None
    ratings: list[int]
    """After each of the season's latest rated duels, oldest first."""
    rivalry: Rivalry | None
    tiles: list[tuple[str, int]]
    rolls: list[int]
    climb: Climb
    solo_best: int | None
    recent: list[PastGame]
    trophies: list[Trophy]
    accuracies: list[int]
    """Of the latest games that were reviewed."""
    beaten: Level | None
    puzzles: Progress
