"""A tournament as the engine keeps it: where and how it is played, and what each of its tables is doing."""

from typing import Literal, NamedTuple

from rules.content.schema import Language, RuleSet
from rules.engine.people import Place
from rules.tournament.start_time import Start
from rules.tournament.state import Scoresheet

TournamentStage = Literal["open", "running", "finished", "cancelled"]


class Claim(NamedTuple):
    """A win that its player must ask for: their opponent never came, and nothing shows yet that they did."""

    player: int
    until: float
    """On the uptime clock."""
    seconds: float = 0
    """The time that they will have once they have been asked; 0 after that."""


class MatchTable(NamedTuple):
    """What goes with one match of the present round."""

    place: Place | None = None
    game: int | None = None
    """The one being played."""
    claim: Claim | None = None


class Weekly(NamedTuple):
    first: Start
    """Each later start is a whole number of weeks after this on the clock of its zone."""
    empty_weeks: int = 0
    """How many in a row have been held with nobody playing."""


class Tournament(NamedTuple):
    """Players are the keys of people."""

    place: Place
    language: Language
    organiser: int
    name: str
    sheet: Scoresheet
    rules: RuleSet = "starfall"
    pack: str | None = None
    content: str | None = None
    """The digest of what all its games are played with."""
    slow: bool = False
    seconds: int = 0
    """For a live decision."""
    starts_at: float | None = None
    """A date, unlike the other times."""
    id: int = 0
    stage: TournamentStage = "open"
    tables: tuple[MatchTable, ...] = ()
    until: float | None = None
    """On the uptime clock: when the pause after a round ends, or when one that nobody starts is dropped."""
    recalled: tuple[int, ...] = ()
    """Those who had joined when its start was missed, and were asked to join again."""
    weekly: Weekly | None = None
    week_of: float = 0
    """When this week's should start, even if it is started early or put off."""
    is_casual: bool = False
    """A member started it, so its winner is not the server's champion."""

    @property
    def is_live(self) -> bool:
        return self.stage in ("open", "running")

    @property
    def is_joinable(self) -> bool:
        sheet = self.sheet
        takes_latecomers = self.stage == "running" and sheet.format == "swiss" and len(sheet.rounds) < sheet.length
        return self.stage == "open" or takes_latecomers

    @property
    def due(self) -> float | None:
        """When it next needs attention, apart from its start."""
        moments = [self.until, *(table.claim.until for table in self.tables if table.claim)]
        moments += [0] if self.wanted_tables else []
        return min((each for each in moments if each is not None), default=None) if self.is_live else None

    @property
    def wanted_tables(self) -> list[int]:
        """Those that need a game."""
        tables = zip(self.sheet.rounds[-1], self.tables, strict=True) if self.stage == "running" else ()
        return [at for at, (match, table) in enumerate(tables) if not (match.verdict or table.game or table.claim)]

    def table_of(self, game: int) -> int | None:
        return next((at for at, table in enumerate(self.tables) if table.game == game), None)

    def with_table(self, at: int, table: MatchTable) -> "Tournament":
        return self._replace(tables=(*self.tables[:at], table, *self.tables[at + 1 :]))
