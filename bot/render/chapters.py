"""Events sorted into the draft rounds, spaces and turns that they belong to."""

from collections.abc import Iterable
from typing import Literal, NamedTuple

from rules import game
from rules.duel.state import Position
from rules.events import BossAppeared, Dealt, Event, Exchange, Landed
from rules.solo.state import Run

_LEAD_INS = ("poison", "stars", "moved", "rerolled", "herb", "boss")
"""These belong with whatever follows them."""


class Mark(NamedTuple):
    what: Literal["round", "space", "turn"]
    number: int


Chapters = dict[Mark, list[Event]]


def chapters(events: Iterable[Event], now: game.View) -> Chapters:
    found: Chapters = {}
    events, lead_in = list(events), list[Event]()
    # A walk's news opens with the end of the space before its first roll.
    mark = next((Mark("space", event.space - 1) for event in events if isinstance(event, Landed)), None)
    if mark is None and isinstance(now, Run) and any(isinstance(event, BossAppeared) for event in events):
        mark = Mark("space", now.space)
    for event in events:
        lead_in.append(event)
        # A survivor is told of with whatever would have felled both.
        if event.type not in _LEAD_INS and not (event.type == "survived" and lead_in[1:]):
            mark = _mark_of(event) or mark or present(now)
            found.setdefault(mark, []).extend(lead_in)
            lead_in = []
    if lead_in:
        found.setdefault(present(now), []).extend(lead_in)
    return found


def present(now: game.View) -> Mark:
    if now.turn:
        return Mark("turn", now.turn)
    return Mark("round", now.round) if isinstance(now, Position) else Mark("space", now.space)


def _mark_of(event: Event) -> Mark | None:
    if isinstance(event, Exchange):
        return Mark("turn", event.turn)
    if isinstance(event, Landed):
        return Mark("space", event.space)
    return Mark("round", event.round) if isinstance(event, Dealt) else None
