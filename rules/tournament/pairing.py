"""The next round."""

from itertools import combinations

from rules.tournament import schedule
from rules.tournament.state import FEWEST_PLAYERS, NOBODY, Match, Pair, Round, Scoresheet, by_default

# What a Swiss round gives up last comes first. Each outweighs the sum of all those below it.
_REMATCH, _SECOND_BYE, _UNEARNED_BYE, _BYE_POINT, _GAP = 10**18, 10**16, 10**15, 10**12, 10**6


def start(sheet: Scoresheet) -> Scoresheet:
    """Seed the entrants by rating, settle the number of rounds, and pair the first."""
    entrants = sorted(sheet.entrants, key=lambda each: (bool(each.out), -each.rating))
    count = len(sheet.active)
    halvings, everyone = (count - 1).bit_length(), count - 1 + count % 2
    wanted = min(sheet.length, everyone)
    length = {"swiss": wanted or halvings, "knockout": halvings, "round-robin": wanted or everyone}[sheet.format]
    return next_round(sheet._replace(entrants=tuple(entrants), length=length, asked=sheet.length))


def is_over(sheet: Scoresheet) -> bool:
    if not sheet.is_round_over:
        return False
    too_few = sheet.format != "knockout" and len(sheet.active) < FEWEST_PLAYERS
    return len(sheet.rounds) >= sheet.length or too_few


def next_round(sheet: Scoresheet) -> Scoresheet:
    if sheet.format == "swiss":
        matches, sheet = _swiss(sheet)
    elif sheet.format == "knockout":
        matches = _knockout(sheet)
    else:
        matches = _round_robin(sheet.starters, len(sheet.rounds))
    matches = tuple(by_default(match, sheet.active) for match in matches)
    return sheet._replace(rounds=(*sheet.rounds, matches))


def _swiss(sheet: Scoresheet) -> tuple[Round, Scoresheet]:
    """The closest round by score that leaves the later ones possible, and the tournament with those in reserve."""
    history = {player: list(sheet.matches_of(player)) for player in sheet.active}
    halves = {player: int(2 * sum(match.points(player) for match in matches)) for player, matches in history.items()}
    order = sorted(history, key=lambda player: -halves[player])
    met = {_pair(match) for matches in history.values() for match in matches}
    costs = {}
    for (high, a), (low, b) in combinations(enumerate(order), 2):
        # Within a score, the upper half meets the lower half.
        fold = (low - high - list(halves.values()).count(halves[a]) // 2) ** 2 if halves[a] == halves[b] else 0
        pair = _pair(Match(a, b))
        costs[pair] = _REMATCH * (pair in met) + _GAP * (halves[a] - halves[b]) ** 2 + fold
    for place, player in enumerate(order) if len(order) % 2 else ():
        byes = sum(match.opponent(player) is None for match in history[player])
        # Whoever sat rounds out would otherwise come back for a free point.
        attended = [match for match in history[player] if match.points(player) or not match.by_default]
        missed = len(attended) < len(sheet.rounds)
        costs[NOBODY, player] = _SECOND_BYE * byes + _UNEARNED_BYE * missed + _BYE_POINT * halves[player] - place
    left = sheet.length - len(sheet.rounds)
    reserve = sheet.reserve
    if not sheet.rounds:
        reserve = tuple(tuple(map(_pair, _round_robin(order, number))) for number in range(left))
    pairing, *later = schedule.choose(costs, costs.keys() - met, left, reserve)
    rank = {player: place for place, player in enumerate([*order, NOBODY])}
    pairs = [sorted(pair, key=rank.__getitem__) for pair in pairing]
    pairs.sort(key=lambda pair: (pair[1] == NOBODY, rank[pair[0]]))
    return tuple(Match(a, None if b == NOBODY else b) for a, b in pairs), sheet._replace(reserve=tuple(later))


def _pair(match: Match) -> Pair:
    *_, low, high = sorted((NOBODY, *match.players))
    return low, high


def _knockout(sheet: Scoresheet) -> Round:
    if sheet.rounds:
        line = [match.winner for match in sheet.rounds[-1]]
    else:
        seeds, players = [0], sheet.active
        while len(seeds) < len(players):
            seeds = [each for seed in seeds for each in (seed, 2 * len(seeds) - 1 - seed)]
        line = [players[seed] if seed < len(players) else None for seed in seeds]
    return tuple(map(Match, line[::2], line[1::2]))


def _round_robin(players: list[int], number: int) -> Round:
    """One stays in place, and the others move round a circle."""
    seats: list[int | None] = [*players]
    fixed, *circle = seats + [None] * (len(seats) % 2)
    turn = len(circle) - number
    line = [fixed, *circle[turn:], *circle[:turn]]
    return tuple(Match(line[at], line[-1 - at]) for at in range(len(line) // 2))
