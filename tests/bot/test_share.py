from random import Random

from bot.render.share import grid
from rules import game
from rules.ai.solo import PLAYERS
from rules.content.nights import on_day
from rules.content.pack import builtin
from rules.dice import SeededDice


def grids(day, runs):
    """Players who follow the expert, the plain player or a whim, each in shares of their own."""
    content, dice = on_day(builtin(), day), SeededDice(b"day %d" % day)
    for number in range(runs):
        rng, steps = Random(number), [game.begin(content, "solo", dice)]
        players = [PLAYERS[name](content, rng) for name in ("expert", "plain", "random")]
        shares = rng.random(), rng.random(), rng.random() / 4
        while not (run := steps[-1].state).result:
            steps.append(game.advance(content, run, 0, rng.choices(players, shares)[0](run).code, dice))
        yield grid(content.numbers.max_hp, steps)


def test_one_days_runs_have_different_grids_that_name_nothing():
    found = list(grids(20_000, 100))
    assert len(set(found)) >= 60
    assert not any(sign.isalnum() for each in found for sign in each)
