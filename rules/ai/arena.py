"""Duels between computer players, on the real rules."""

import random
from collections.abc import Callable, Sequence

from rules import game
from rules.ai.opponents import Player, choose
from rules.content.schema import Content
from rules.dice import SeededDice
from rules.duel import waiting
from rules.duel.state import Duel, Position
from rules.game import Choice, Step
from rules.moves import Move

Chooser = Callable[[Player, Content, Position, int, Sequence[Choice], random.Random], Move]


def play(content: Content, players: Sequence[Player], seed: bytes, chooser: Chooser = choose) -> list[Step]:
    """A whole duel's log. `players` has one entry a seat."""
    dice, rng = SeededDice(seed), random.Random(seed)
    steps = [game.begin(content, "duel", dice)]
    while isinstance(state := steps[-1].state, Duel) and (seats := waiting(state)):
        move = chooser(players[seats[0]], content, state.position, seats[0], game.revealed_choices(steps), rng)
        steps.append(game.advance(content, state, seats[0], move.code, dice))
    return steps
