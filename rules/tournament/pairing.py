"""The next round."""

from itertools import combinations

from rules.tournament.state import FEWEST_PLAYERS, Match, Round, Tournament, by_default

_NOBODY = -1
# What a Swiss round gives up last comes first. Each outweighs the sum of all those below it.
_REMATCH, _SECOND_BYE, _UNEARNED_BYE, _BYE_POINT, _GAP = 10**18, 10**16, 10**15, 10**12, 10**6


def start(tournament: Tournament) -> Tournament:
    """Seed the entrants by rating, settle the number of rounds, and pair the first."""
    entrants = sorted(tournament.entrants, key=lambda each: (bool(each.out), -each.rating))
    count = len(tournament.active)
    halvings, everyone = (count - 1).bit_length(), count - 1 + count % 2
    wanted = min(tournament.length, everyone)
    length = {"swiss": wanted or halvings, "knockout": halvings, "round-robin": wanted or everyone}[tournament.format]
    return next_round(tournament._replace(entrants=tuple(entrants), length=length))


def is_over(tournament: Tournament) -> bool:
    if not tournament.is_round_over:
        return False
    too_few = tournament.format != "knockout" and len(tournament.active) < FEWEST_PLAYERS
    return len(tournament.rounds) >= tournament.length or too_few


def next_round(tournament: Tournament) -> Tournament:
    pair = {"swiss": _swiss, "knockout": _knockout, "round-robin": _round_robin}[tournament.format]
    matches = tuple(by_default(match, tournament.active) for match in pair(tournament))
    return tournament._replace(rounds=(*tournament.rounds, matches))


def _swiss(tournament: Tournament) -> Round:
    """A maximum-weight matching. The bye is a match against nobody."""
    import networkx  # it takes a while to load, and most processes never pair a round

    history = {player: list(tournament.matches_of(player)) for player in tournament.active}
    halves = {player: int(2 * sum(match.points(player) for match in matches)) for player, matches in history.items()}
    order = sorted(history, key=lambda player: -halves[player])
    met = {frozenset(match.players) for matches in history.values() for match in matches}
    costs = {}
    for (high, a), (low, b) in combinations(enumerate(order), 2):
        # Within a score, the upper half meets the lower half.
        fold = (low - high - list(halves.values()).count(halves[a]) // 2) ** 2 if halves[a] == halves[b] else 0
        costs[a, b] = _REMATCH * ({a, b} in met) + _GAP * (halves[a] - halves[b]) ** 2 + fold
    for place, player in enumerate(order) if len(order) % 2 else ():
        byes = sum(match.opponent(player) is None for match in history[player])
        # Whoever sat rounds out would otherwise come back for a free point.
        attended = [match for match in history[player] if match.points(player) or not match.by_default]
        missed = len(attended) < len(tournament.rounds)
        costs[player, _NOBODY] = _SECOND_BYE * byes + _UNEARNED_BYE * missed + _BYE_POINT * halves[player] - place
    dearest = max(costs.values())
    graph: networkx.Graph[int] = networkx.Graph()
    graph.add_weighted_edges_from((*pair, dearest + 1 - cost) for pair, cost in costs.items())
    rank = {player: place for place, player in enumerate([*order, _NOBODY])}
    pairs = [sorted(pair, key=rank.__getitem__) for pair in networkx.max_weight_matching(graph, maxcardinality=True)]
    pairs.sort(key=lambda pair: (pair[1] == _NOBODY, rank[pair[0]]))
    return tuple(Match(a, None if b == _NOBODY else b) for a, b in pairs)


def _knockout(tournament: Tournament) -> Round:
    if tournament.rounds:
        line = [match.winner for match in tournament.rounds[-1]]
    else:
        seeds, players = [0], tournament.active
        while len(seeds) < len(players):
            seeds = [each for seed in seeds for each in (seed, 2 * len(seeds) - 1 - seed)]
        line = [players[seed] if seed < len(players) else None for seed in seeds]
    return tuple(map(Match, line[::2], line[1::2]))


def _round_robin(tournament: Tournament) -> Round:
    """One stays in place, and the others move round a circle."""
    first: Round = tournament.rounds[0] if tournament.rounds else ()
    players: list[int | None] = [*sorted((p for match in first for p in match.players), key=tournament.seed)]
    players = players or [*tournament.active]
    fixed, *circle = players + [None] * (len(players) % 2)
    turn = len(circle) - len(tournament.rounds)
    line = [fixed, *circle[turn:], *circle[:turn]]
    return tuple(Match(line[at], line[-1 - at]) for at in range(len(line) // 2))
