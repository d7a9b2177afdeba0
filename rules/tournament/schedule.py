"""Choosing a round so that the rounds after it can still be played with no pair meeting twice."""

import heapq
import random
from collections.abc import Collection, Iterator, Mapping
from itertools import islice

from rules.tournament.state import Pair, Pairing

Costs = Mapping[Pair, int]
# Effort is counted, not timed, so that a round is paired alike on every machine.
_EFFORT, _STEPS_A_SEAT = 30_000, 60


def choose(costs: Costs, unmet: Collection[Pair], rounds: int, reserve: Collection[Pairing]) -> list[Pairing]:
    """The cheapest pairing that is found to leave the other `rounds` possible, and then those as proof.

    The search can give up, so the proof from the round before is kept in `reserve`, and is always there to be played.
    Only a change of players can spoil it. If nothing is found then, the cheapest pairing stands alone.
    """

    def cost(pairing: Pairing) -> int:
        return sum(costs[pair] for pair in pairing)

    seats = {seat for pair in costs for seat in pair}
    rounds = min(rounds, *(sum(seat in pair for pair in unmet) for seat in seats))
    kept = sorted((each for each in reserve if 2 * len(each) == len(seats) and set(each) <= set(unmet)), key=cost)
    tries = 1 + _EFFORT // (len(unmet) * len(seats) + 1)
    for pairing in islice(_cheapest_first({pair: costs[pair] for pair in unmet}, len(seats) // 2), tries):
        if len(kept) >= rounds and cost(pairing) >= cost(kept[0]):
            break
        if (later := _rounds_from(set(unmet) - set(pairing), seats, rounds - 1)) is not None:
            return [pairing, *later]
    return kept or [_cheapest(costs)]


def _cheapest(costs: Costs) -> Pairing:
    import networkx  # it takes a while to load, and most processes never pair a round

    graph: networkx.Graph[int] = networkx.Graph()
    dearest = max(costs.values(), default=0)
    graph.add_weighted_edges_from((*pair, dearest + 1 - cost) for pair, cost in costs.items())
    return tuple(sorted((min(pair), max(pair)) for pair in networkx.max_weight_matching(graph, maxcardinality=True)))


def _cheapest_first(costs: Costs, tables: int) -> Iterator[Pairing]:
    """Every full pairing, by Murty's method: the rest are split by the first pair in which they differ from this."""
    queue: list[tuple[int, Pairing, Pairing, Costs]] = []

    def consider(fixed: Pairing, allowed: Costs) -> None:
        if len(fixed + (free := _cheapest(allowed))) == tables:
            heapq.heappush(queue, (sum(costs[pair] for pair in fixed + free), fixed, free, allowed))

    consider((), costs)
    while queue:
        _, fixed, free, allowed = heapq.heappop(queue)
        yield fixed + free
        for at, pair in enumerate(free):
            consider(fixed + free[:at], {each: costs[each] for each in allowed if each != pair})
            allowed = {each: costs[each] for each in allowed if not set(each) & set(pair)}


def _rounds_from(pairs: Collection[Pair], seats: Collection[int], count: int) -> list[Pairing] | None:
    """Full pairings that share no pair, by Dinitz and Stinson's hill climb. None if it gives up."""
    rng = random.Random(0)
    spare = {seat: {a + b - seat for a, b in pairs if seat in (a, b)} for seat in seats}
    allowed = {seat: set(others) for seat, others in spare.items()}
    opponents: list[dict[int, int]] = [{} for _ in range(count)]
    waiting = {number: set(seats) for number in range(count)}
    round_of: dict[Pair, int] = {}

    def part(number: int, a: int) -> None:
        b = opponents[number].pop(a)
        del opponents[number][b], round_of[a, b], round_of[b, a]
        waiting.setdefault(number, set()).update((a, b))
        spare[a].add(b)
        spare[b].add(a)

    for _ in range(_STEPS_A_SEAT * count * len(seats)):
        if not waiting:
            return [tuple((a, b) for a, b in each.items() if a < b) for each in opponents]
        number = rng.choice([*waiting])
        a = rng.choice([*waiting[number]])
        # Best is a pair that parts no other, and next one that parts one. Now and then any will do, to get unstuck.
        others = spare[a] & waiting[number] or spare[a] | (allowed[a] & waiting[number])
        b = rng.choice([*(others if rng.random() > 0.002 else allowed[a])])
        if (a, b) in round_of:
            part(round_of[a, b], a)
        if b in opponents[number]:
            part(number, b)
        for one, other in (a, b), (b, a):
            opponents[number][one], round_of[one, other] = other, number
            spare[one].remove(other)
            waiting[number].remove(one)
        if not waiting[number]:
            del waiting[number]
    return None if count else []
