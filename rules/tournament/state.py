"""A tournament's entrants, rounds and results, and the ways in which they change. Players are numbers."""

from collections.abc import Collection, Iterator
from typing import Literal, NamedTuple

Format = Literal["swiss", "knockout", "round-robin"]
Verdict = Literal["a", "b", "draw", "neither"]
Exit = Literal["left", "removed", "absent"]
FEWEST_PLAYERS, MOST_PLAYERS = 2, 64
REPLAYS = 2
"""Of a drawn knockout match, and of a game with no result. There is a limit, so that two friends cannot stall."""


class Entrant(NamedTuple):
    player: int
    rating: int = 0
    out: Exit | None = None
    has_moved: bool = False
    has_gone: bool = False
    """At some time, even if they came back."""


class Match(NamedTuple):
    a: int | None
    b: int | None
    """Either is None in a bye. In a knockout both can be, where nobody came through."""
    games: tuple[float | None, ...] = ()
    """A's score in each so far; None for one with no result."""
    verdict: Verdict | None = None
    by_default: bool = False
    """It was won without being played out."""

    @property
    def players(self) -> tuple[int, ...]:
        return tuple(each for each in (self.a, self.b) if each is not None)

    @property
    def winner(self) -> int | None:
        return {"a": self.a, "b": self.b}.get(self.verdict or "")

    def opponent(self, player: int) -> int | None:
        return self.b if player == self.a else self.a

    def points(self, player: int) -> float:
        return 0.5 if self.verdict == "draw" else float(self.winner == player)


Round = tuple[Match, ...]
Pair = tuple[int, int]
"""The lower number first. A bye is a pair with `NOBODY`."""
Pairing = tuple[Pair, ...]
NOBODY = -1


class Scoresheet(NamedTuple):
    format: Format = "swiss"
    best_of: int = 1
    length: int = 0
    """In rounds. Until the start, 0 stands for the usual number."""
    entrants: tuple[Entrant, ...] = ()
    """From the start on, in the order of their seeds."""
    rounds: tuple[Round, ...] = ()
    asked: int = 0
    """From the start on, the length that was asked for. It is more than `length` if the starters were too few."""
    reserve: tuple[Pairing, ...] = ()
    """One way to play the rest of a Swiss with no repeat and no second bye."""

    @property
    def starters(self) -> list[int]:
        """Those of the first round, by seed."""
        first = self.rounds[0] if self.rounds else ()
        return sorted((player for match in first for player in match.players), key=self.seed) or self.active

    @property
    def active(self) -> list[int]:
        return [each.player for each in self.entrants if not each.out]

    @property
    def removable(self) -> list[int]:
        """Whoever left could still come back, or take a trophy."""
        return [each.player for each in self.entrants if each.out != "removed"]

    @property
    def is_round_over(self) -> bool:
        return bool(self.rounds) and all(match.verdict for match in self.rounds[-1])

    def entrant(self, player: int) -> Entrant | None:
        return next((each for each in self.entrants if each.player == player), None)

    def seed(self, player: int) -> int:
        return next(number for number, each in enumerate(self.entrants, 1) if each.player == player)

    def matches_of(self, player: int) -> Iterator[Match]:
        return (match for matches in self.rounds for match in matches if player in (match.a, match.b))

    def with_entrant(self, entrant: Entrant) -> "Scoresheet":
        entrants = {each.player: each for each in self.entrants} | {entrant.player: entrant}
        return self._replace(entrants=tuple(entrants.values()))

    def with_match(self, table: int, match: Match) -> "Scoresheet":
        *earlier, last = self.rounds
        return self._replace(rounds=(*earlier, (*last[:table], match, *last[table + 1 :])))


def withdraw(sheet: Scoresheet, player: int, why: Exit) -> Scoresheet:
    """Before the start they simply go, unless they were removed, which has to be remembered."""
    if (entrant := sheet.entrant(player)) is None or entrant.out == "removed":
        return sheet
    if sheet.rounds or why == "removed":
        return sheet.with_entrant(entrant._replace(out=why, has_gone=True))
    return sheet._replace(entrants=tuple(each for each in sheet.entrants if each != entrant))


def with_movers(sheet: Scoresheet, players: Collection[int]) -> Scoresheet:
    entrants = (each._replace(has_moved=each.has_moved or each.player in players) for each in sheet.entrants)
    return sheet._replace(entrants=tuple(entrants))


def with_game(sheet: Scoresheet, table: int, score: float | None) -> Scoresheet:
    """Add a game to a match of the present round, and decide the match if that was enough."""
    match = sheet.rounds[-1][table]
    match = match._replace(games=(*match.games, score))
    played = [each for each in match.games if each is not None]
    lead, left = 2 * sum(played) - len(played), max(0, sheet.best_of - len(played))
    is_knockout = sheet.format == "knockout"
    is_spent = match.games.count(None) > REPLAYS or len(played) >= sheet.best_of + REPLAYS * is_knockout
    if abs(lead) > left or (is_spent and lead):
        match = match._replace(verdict="a" if lead > 0 else "b")
    elif is_spent:
        better_seed = min(match.players, key=sheet.seed)
        match = match._replace(verdict="draw" if not is_knockout else "a" if better_seed == match.a else "b")
    return sheet.with_match(table, match)


def by_default(match: Match, present: list[int]) -> Match:
    """The match, if both are among those present; otherwise it goes to whoever is."""
    if match.verdict or (match.a in present and match.b in present):
        return match
    return match._replace(
        verdict="a" if match.a in present else "b" if match.b in present else "neither", by_default=True
    )
