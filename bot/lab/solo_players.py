"""Simulated solo players. A `Run` holds only what a player sees, and they are given nothing else."""

from collections.abc import Callable
from random import Random

from bot.lab.plain_player import plain_move
from rules import solo
from rules.ai.solo.expert import Expert
from rules.content.schema import Content
from rules.moves import Move
from rules.solo.state import Run

Strategy = Callable[[Run], Move]


def _with_random_forks(content: Content, whim: Random) -> Strategy:
    expert = Expert(content)
    return lambda run: Move("go", whim.choice(run.fork)) if run.fork else expert.move(run)


PLAYERS: dict[str, Callable[[Content, Random], Strategy]] = {
    "random": lambda content, whim: lambda run: whim.choice(solo.legal(content, run)),
    "plain": lambda content, _: lambda run: plain_move(content, run),
    "expert": lambda content, _: Expert(content).move,
    "random-forks": _with_random_forks,
}
"""Each makes a player for one run."""
