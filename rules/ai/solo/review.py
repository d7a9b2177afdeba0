"""Hints for a run, and the choices that cost it most, by the expert's own values."""

from collections.abc import Sequence
from itertools import pairwise
from typing import NamedTuple

from rules import solo
from rules.ai.solo.expert import Expert
from rules.content.schema import Content
from rules.game import Step
from rules.moves import HERB, ROLL, Move
from rules.solo import road
from rules.solo.state import Run

_SHOWN = 3
_CHANCE_AN_HP = 0.07
"""About what one HP at the boss does for the chance to win. It puts the road and the fight on one scale."""
_TRIVIAL = 0.015


class Slip(NamedTuple):
    run: Run
    played: Move
    better: Move
    cost: float
    """Roughly, in the chance to win."""


def advise(content: Content, run: Run) -> tuple[Move, float | None]:
    """The expert's move, and in the fight its chance to win."""
    expert = Expert(content)
    return expert.move(run), max(expert.values(run).values()) if run.foe else None


def slips(content: Content, steps: Sequence[Step]) -> list[Slip]:
    """The costliest first. Each is judged on what the player could know then."""
    expert, found = Expert(content), dict[tuple[int, int, str], Slip]()
    for before, step in pairwise(steps):
        run = before.state
        assert isinstance(run, Run)
        if step.move and step.move.do == "back":
            found.pop((run.space, run.turn, "shop" if run.shop else "choice"), None)
        if step.move == ROLL and (risk := _risk_of_death(content, run)) and HERB in solo.legal(content, run):
            found[run.space, run.turn, "roll"] = Slip(run, ROLL, HERB, risk)
        if step.move in (values := expert.values(run)) and step.move:
            better = max(values, key=values.__getitem__)
            cost = min(1, (values[better] - values[step.move]) * (1 if run.foe else _CHANCE_AN_HP))
            found[run.space, run.turn, run.phase + "+" * run.follow_up] = Slip(run, step.move, better, cost)
    return sorted((each for each in found.values() if each.cost >= _TRIVIAL), key=lambda each: -each.cost)[:_SHOWN]


def _risk_of_death(content: Content, run: Run) -> float:
    faces = content.events[run.event].faces
    return sum(road.is_deadly(content, run, face) for face in faces) / len(faces)
