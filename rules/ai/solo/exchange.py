"""What a tile and a boss's face do to each other, in the few numbers that the expert plans with.

Poison counts as damage, since it all bites in the end.
"""

from functools import cache
from typing import NamedTuple

from rules.combat import as_met, strike
from rules.content.schema import Effect, Tile


class Blow(NamedTuple):
    """The HP that an action takes from its target, and that it gives its maker."""

    harm: int
    mend: int
    guard: int = 0
    """What the maker stands behind afterwards."""


@cache
def hero_blow(effect: Effect | None, boss_guard: int) -> Blow:
    own = strike(effect, Effect(guard=boss_guard), clash=False)
    return Blow(own.dealt + own.poison, own.heal - own.cost)


@cache
def boss_blow(effect: Effect | None, stance: Effect | None) -> Blow:
    own = strike(effect, stance, clash=False)
    return Blow(own.dealt + own.poison, own.heal - own.cost, as_met(effect, stance).guard)


def effects_of(tile: Tile) -> tuple[Effect, ...]:
    return tuple(tile.modes.values()) or (tile.effect,)


def chance_of(need: int | None) -> float:
    """Of rolling at least `need`. None is a roll that is never offered."""
    return 0.0 if need is None else (7 - need) / 6
