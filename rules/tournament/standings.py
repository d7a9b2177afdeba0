"""Who stands where."""

from typing import NamedTuple

from rules.tournament.state import Entrant, Tournament


class Row(NamedTuple):
    rank: int
    """Those whom nothing separates share one."""
    entrant: Entrant
    points: float
    """In a knockout, the rounds won."""
    buchholz: float


def standings(tournament: Tournament) -> list[Row]:
    """By points, then Buchholz, then the games among those still level. The removed and the no-shows come last."""
    entrants = [each for each in tournament.entrants if tournament.rounds or not each.out]
    is_knockout = tournament.format == "knockout"
    matches = {each.player: list(tournament.matches_of(each.player)) for each in entrants}
    # In a round robin everyone has the same bye, so it earns nothing.
    points = {
        player: sum(match.points(player) for match in own if tournament.format != "round-robin" or match.players[1:])
        for player, own in matches.items()
    }
    buchholz = {
        player: 0 if is_knockout else sum(points.get(match.opponent(player) or 0, 0) for match in own)
        for player, own in matches.items()
    }
    level = {
        each.player: (each.out != "removed", took_part(each), points[each.player], buchholz[each.player])
        for each in entrants
    }

    def merit(player: int) -> tuple[float, ...]:
        direct = (match for match in matches[player] if level.get(match.opponent(player) or 0) == level[player])
        return *level[player], 0 if is_knockout else sum(match.points(player) for match in direct)

    merits = {each.player: merit(each.player) for each in entrants}
    rows = [
        Row(1 + sum(other > merits[each.player] for other in merits.values()), each, *level[each.player][-2:])
        for each in entrants
    ]
    return sorted(rows, key=lambda row: row.rank)


def took_part(entrant: Entrant) -> bool:
    return entrant.has_moved or not (entrant.out or entrant.has_gone)


def podium(tournament: Tournament) -> list[Row]:
    """Nobody is honoured who was removed, or who went without a move. A final that nobody won crowns nobody."""
    is_void = tournament.format == "knockout" and tournament.rounds[-1][0].winner is None
    return [
        row
        for row in standings(tournament)
        if is_void < row.rank <= 3 and row.entrant.out != "removed" and took_part(row.entrant)
    ]
