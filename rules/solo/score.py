"""A run's score."""

from typing import NamedTuple

from rules.content.schema import Content
from rules.solo.state import SPACES, Run

POINTS_A_SPACE = 10
POINTS_FOR_ALL_BOSS_HP = 300
POINTS_AN_HP = 20


class Score(NamedTuple):
    road: int
    damage: int
    bounty: int
    hp: int
    gold: int

    @property
    def total(self) -> int:
        return sum(self)


def score(content: Content, run: Run) -> Score:
    """Points for the spaces left behind and the share of the boss's HP taken; the rest only for a win."""
    road = POINTS_A_SPACE * (SPACES if run.road_done else min(SPACES, run.space - 1))
    if run.boss is None or run.foe is None or run.monster:
        return Score(road, 0, 0, 0, 0)
    boss = content.bosses[run.boss]
    damage = POINTS_FOR_ALL_BOSS_HP * (boss.hp - run.foe.hp) // boss.hp
    if run.result != "won":
        return Score(road, damage, 0, 0, 0)
    return Score(road, damage, boss.bounty, POINTS_AN_HP * run.hero.hp, run.gold)
