"""What would happen: the numbers behind "?" and `/tile`, from the code that resolves real turns."""

from itertools import product
from typing import NamedTuple

from rules import duel
from rules.content.schema import Content
from rules.duel.battle import resolve
from rules.duel.state import BOTH, Position
from rules.events import Event
from rules.fighter import Fighter, with_tile
from rules.moves import Move


class Forecast(NamedTuple):
    moves: tuple[Move | None, ...]
    after: tuple[Fighter, Fighter]
    blocker: int | None
    need: int | None
    events: list[Event]


def forecasts(content: Content, position: Position) -> list[Forecast]:
    """Every pair of decisions in a decide step. The potion only adds its healing, so it is left out."""
    offered: list[list[Move | None]] = [
        [move for move in duel.options(content, position, seat) if not move.potion] for seat in BOTH
    ]
    found = []
    for moves in product(*(options or [None] for options in offered)):
        events: list[Event] = []
        found.append(Forecast(moves, *resolve(content, position, moves, events), events))
    return found


def meeting(content: Content, a: str, b: str) -> tuple[Position, list[Forecast]]:
    """Two new tiles used against each other at half HP. There is none for a copy, which has nothing to copy."""
    fighter = Fighter((content.numbers.max_hp + 1) // 2, die=1)
    position = Position("decide", (with_tile(fighter, 1, a), with_tile(fighter, 1, b)), BOTH, turn=1)
    return position, [each for each in forecasts(content, position) if all(m and m.do == "use" for m in each.moves)]
