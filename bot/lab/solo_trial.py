"""Simulated runs, and the figures that a batch of them gives."""

from collections.abc import Sequence
from random import Random
from typing import NamedTuple

from bot.lab import intervals
from bot.lab.intervals import Estimate
from bot.lab.solo_players import PLAYERS
from rules import solo
from rules.content.schema import Content
from rules.dice import SeededDice
from rules.fighter import Card
from rules.moves import HERB, ROLL
from rules.solo.road import may_walk_on
from rules.solo.score import score


class Trial(NamedTuple):
    won: bool
    died_on_road: bool
    clicks: int
    score: int
    card: Card
    walking_clicks: int = 0
    """With "Walk on"."""


class RunFigures(NamedTuple):
    win_rate: Estimate
    road_death_rate: Estimate
    median_clicks: Estimate
    mean_score: Estimate


def play(content: Content, player: str, boss: str | None, expected: str | None, seed: bytes) -> Trial:
    """One run against `boss`, by a player who is told on the road that `expected` waits. None is face down."""
    dice = SeededDice(seed)
    choose = PLAYERS[player](content, Random(b"player/" + seed))
    run, _ = solo.start(content, dice, boss)
    clicks, walked, is_walking = 0, 0, False
    while not run.result:
        move = choose(run if run.foe else run._replace(boss=expected))
        clicks, walked = clicks + 1, walked + (is_walking and move == ROLL)
        has_stopped = move == HERB and run.phase == "roll"
        run, _ = solo.apply(content, run, move, dice)
        is_walking = not has_stopped and may_walk_on(content, run)
    return Trial(
        run.result == "won", run.foe is None, clicks, score(content, run).total, run.hero.card, clicks - walked
    )


def figures(trials: Sequence[Trial]) -> RunFigures:
    return RunFigures(
        intervals.rate(sum(trial.won for trial in trials), len(trials)),
        intervals.rate(sum(trial.died_on_road for trial in trials), len(trials)),
        intervals.median([trial.clicks for trial in trials]),
        intervals.mean([trial.score for trial in trials]),
    )


def tile_shares(content: Content, trials: Sequence[Trial]) -> dict[str, Estimate]:
    """For each tile, the share of winning cards that hold it."""
    cards = [trial.card for trial in trials if trial.won]
    return {tile: intervals.rate(sum(tile in card for card in cards), len(cards)) for tile in content.tiles}
