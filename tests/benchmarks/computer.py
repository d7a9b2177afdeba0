"""Decision time, review time and calibration: `python -m tests.benchmarks.computer`."""

import os

# As in the `hoshi` command. It must be set before NumPy loads.
os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")

import time
from itertools import count

import click
import numpy as np

from rules.ai import arena
from rules.ai.opponents import choose
from rules.ai.review import chances, review
from rules.ai.timeline import timeline
from rules.content.pack import builtin
from rules.duel import options

BINS = 10
REVIEWS = 100


def calibration_error(predicted, scored):
    """The gap between chance and score in ten equal bins, weighted by how many positions each holds."""
    bins = np.minimum((predicted * BINS).astype(int), BINS - 1)
    return np.abs(np.bincount(bins, predicted - scored)).sum() / len(bins)


def stall(level, content, position, seat, seen, rng):
    """Two players who hoard markers and never finish, which makes the longest game to review."""
    moves = options(content, position, seat)
    if position.phase == "decide" and min(fighter.hp for fighter in position.fighters) < 7:
        return next(move for move in moves if move.do == "pass")
    return rng.choice([move for move in moves if not move.potion and move.do != "reroll"])


def cpu_seconds(work, *arguments):
    start = time.process_time()
    result = work(*arguments)
    return time.process_time() - start, result


@click.command()
@click.option("--positions", default=20_000, show_default=True)
@click.option("--seed", default="benchmark", show_default=True)
def main(positions, seed):
    content = builtin()
    decisions, reviews, predicted, scored = [], [], [], []

    def timed(*arguments):
        seconds, move = cpu_seconds(choose, *arguments)
        decisions.append(seconds * 1000)
        return move

    for games in count(1):
        steps = arena.play(content, ("expert", "expert"), f"{seed}/{games}".encode(), timed)
        *graph, result = chances(content, timeline(content, steps))
        predicted += graph
        scored += [result] * len(graph)
        if games <= REVIEWS:
            reviews.append(cpu_seconds(review, content, steps)[0])
        if len(predicted) >= positions:
            break

    stalled = [arena.play(content, ("random", "random"), f"{seed}/stall/{n}".encode(), stall) for n in range(10)]
    longest = [steps for steps in stalled if steps[-1].state.position.turn == content.numbers.turn_limit]
    slowest = max(cpu_seconds(review, content, steps)[0] for steps in longest)

    predicted, scored = np.array(predicted[:positions]), np.array(scored[:positions])
    median, p99, most = np.percentile(decisions, [50, 99, 100])
    print(f"expert's decision, CPU ms: median {median:.1f}, p99 {p99:.1f}, max {most:.1f} ({len(decisions)} decisions)")
    print(f"review, CPU s: median {np.median(reviews):.2f}, max {max(reviews):.2f} ({len(reviews)} expert games)")
    print(f"review of a {content.numbers.turn_limit}-turn game, CPU s: max {slowest:.2f} ({len(longest)} games)")
    print(f"calibration error: {calibration_error(predicted, scored):.4f} ({positions} positions of {games} games)")
    print(f"Brier score: {np.mean((predicted - scored) ** 2):.3f} (always 50%: {np.mean((0.5 - scored) ** 2):.3f})")


if __name__ == "__main__":
    main()
