"""Hints for a run, and the choices that cost it most, by the expert's own values."""

from collections.abc import Sequence
from functools import partial
from itertools import pairwise
from typing import NamedTuple

from rules import solo
from rules.ai.solo.expert import Expert
from rules.content.schema import Content
from rules.game import Step
from rules.moves import HERB, ROLL, Move, Offer
from rules.solo import road
from rules.solo.offers import offer_for
from rules.solo.state import Run

_SHOWN = 3
_CHANCE_AN_HP = 0.07
"""About what one HP at the boss does for the chance to win. It puts the road and the fight on one scale."""
_TRIVIAL = 0.015


class Slip(NamedTuple):
    run: Run
    played: Offer
    better: Offer
    cost: float
    """Roughly, in the chance to win."""


def advise(content: Content, run: Run) -> tuple[Offer, float | None]:
    """The expert's press, and in the fight its chance to win."""
    expert = Expert(content)
    return offer_for(content, run, expert.move), max(expert.values(run).values()) if run.foe else None


def slips(content: Content, steps: Sequence[Step]) -> list[Slip]:
    """The costliest first. Each is judged on what the player could know then."""
    expert, found = Expert(content), dict[tuple[int, int, str], Slip]()
    made = [(before.state, step.move) for before, step in pairwise(steps) if step.move]
    for at, (run, move) in enumerate(made):
        assert isinstance(run, Run)
        if move.do == "back":
            found.pop((run.space, run.turn, "shop" if run.shop else "choice"), None)
        if move == ROLL and (risk := _risk_of_death(content, run)) and HERB in solo.legal(content, run):
            found[run.space, run.turn, "roll"] = Slip(run, (ROLL,), (HERB,), risk)
        if move in (values := expert.values(run)) and (move.do != "face" or made[at + 1 :]):
            cost = min(1, (max(values.values()) - values[move]) * (1 if run.foe else _CHANCE_AN_HP))
            played = offer_for(content, run, dict(made[at : at + 2]).__getitem__)
            better = offer_for(content, run, partial(_best, expert))
            found[run.space, run.turn, run.phase + "+" * run.follow_up] = Slip(run, played, better, cost)
    costly = (each for each in found.values() if each.cost >= _TRIVIAL and each.played != each.better)
    return sorted(costly, key=lambda each: -each.cost)[:_SHOWN]


def _best(expert: Expert, run: Run) -> Move:
    values = expert.values(run)
    return max(values, key=values.__getitem__)


def _risk_of_death(content: Content, run: Run) -> float:
    faces = content.events[run.event].faces
    return sum(road.is_deadly(content, run, face) for face in faces) / len(faces)
