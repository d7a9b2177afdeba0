"""A tournament as the engine keeps it: where and how it is played, and what each of its tables is doing."""

from typing import Literal, NamedTuple

from rules.content.schema import Language, RuleSet
from rules.engine.people import Place
from rules.tournament.state import Tournament

TournamentStage = Literal["open", "running", "finished", "cancelled"]


class Claim(NamedTuple):
    """Their opponent never came, and nothing shows yet that they did."""

    player: int
    until: float
    """On the uptime clock."""


class Table(NamedTuple):
    """What goes with one match of the present round."""

    place: Place | None = None
    game: int | None = None
    """The one being played."""
    claim: Claim | None = None


class Meet(NamedTuple):
    """Players are the keys of people."""

    place: Place
    language: Language
    organiser: int
    name: str
    tournament: Tournament
    rules: RuleSet = "starfall"
    pack: str | None = None
    slow: bool = False
    seconds: int = 0
    """For a live decision."""
    starts_at: float | None = None
    """A date, unlike the other times."""
    id: int = 0
    stage: TournamentStage = "open"
    tables: tuple[Table, ...] = ()
    until: float | None = None
    """On the uptime clock: when the pause after a round ends, or when one that nobody starts is dropped."""

    @property
    def is_live(self) -> bool:
        return self.stage in ("open", "running")

    @property
    def due(self) -> float | None:
        moments = [self.until, *(table.claim.until for table in self.tables if table.claim)]
        return min((each for each in moments if each is not None), default=None) if self.is_live else None

    @property
    def wanted_tables(self) -> list[int]:
        """Those that need a game."""
        tables = zip(self.tournament.rounds[-1], self.tables, strict=True) if self.stage == "running" else ()
        return [at for at, (match, table) in enumerate(tables) if not (match.verdict or table.game or table.claim)]

    def with_table(self, at: int, table: Table) -> "Meet":
        return self._replace(tables=(*self.tables[:at], table, *self.tables[at + 1 :]))
