"""One face for both machines, and the log from which any game replays."""

from collections.abc import Iterable, Iterator
from typing import NamedTuple

from pydantic import TypeAdapter, ValidationError

from rules import duel, solo
from rules.codec import named_json
from rules.content.schema import Content
from rules.dice import Dice, LoadedDice, Luck, WatchedDice
from rules.duel.state import Duel, Position
from rules.events import Event
from rules.files import BadInput, first_mistake
from rules.moves import Move, find_move
from rules.solo.state import Run

State = Duel | Run
View = Position | Run
_POSITION = TypeAdapter(Position)


class Entry(NamedTuple):
    """A line of the log. The first is the opening, which no seat makes."""

    seat: int | None
    code: str
    luck: Luck


class Step(NamedTuple):
    entry: Entry
    move: Move | None
    state: State
    """After the move and all that it forced."""
    events: list[Event]


class Choice(NamedTuple):
    """A duellist's move, with what they could see when they made it."""

    position: Position
    seat: int
    move: Move


def opening(boss: str | None = None, *, alone: bool) -> str:
    return "duel" if not alone else f"solo/{boss}" if boss else "solo"


def opening_at(position: Position) -> str:
    """A duel that begins in the middle."""
    return f"position/{named_json(position).decode()}"


def begin(content: Content, code: str, dice: Dice) -> Step:
    watched = WatchedDice(dice)
    state, events = _open(content, code, watched)
    return Step(Entry(None, code, watched.luck), None, state, events)


def _open(content: Content, code: str, dice: Dice) -> tuple[State, list[Event]]:
    match code.split("/", 1):
        case ["duel"]:
            return duel.start(content, dice)
        case ["solo", *boss]:
            return solo.start(content, dice, *boss)
        case ["position", written]:
            try:
                return duel.resume(content, _POSITION.validate_json(written), dice)
            except ValidationError as error:
                raise BadInput(f"position: {first_mistake(error)}") from error
    raise BadInput("this is not how a game opens")


def advance(content: Content, state: State, seat: int, code: str, dice: Dice) -> Step:
    move = find_move(code, legal(content, state, seat))
    watched = WatchedDice(dice)
    after, events = (
        duel.apply(content, state, seat, move, watched)
        if isinstance(state, Duel)
        else solo.apply(content, state, move, watched)
    )
    return Step(Entry(seat, code, watched.luck), move, after, events)


def legal(content: Content, state: State, seat: int) -> tuple[Move, ...]:
    if isinstance(state, Duel):
        return duel.legal(content, state, seat)
    return solo.legal(content, state) if seat == 0 else ()


def waiting(state: State) -> tuple[int, ...]:
    if isinstance(state, Duel):
        return duel.waiting(state)
    return () if state.result else (0,)


def view(state: State) -> View:
    return state.position if isinstance(state, Duel) else state


def winner_of(view: View) -> int | None:
    return {"a": 0, "won": 0, "b": 1}.get(view.result or "")


def replay(content: Content, log: Iterable[Entry], dice: Dice | None = None) -> Iterator[Step]:
    """Play a log again, with its own recorded luck unless `dice` are given."""
    step = None
    for entry in log:
        source = dice or LoadedDice(entry.luck)
        if step is None:
            step = begin(content, entry.code, source)
        else:
            step = advance(content, step.state, entry.seat or 0, entry.code, source)
        yield step


def revealed_choices(steps: Iterable[Step]) -> list[Choice]:
    """A duel's real choices in order, without one that is still sealed."""
    choices: list[Choice] = []
    before = None
    for step in steps:
        if isinstance(before, Duel) and step.move and step.entry.seat is not None:
            choices.append(Choice(before.position, step.entry.seat, step.move))
        before = step.state
    if isinstance(before, Duel) and choices and choices[-1].position == before.position:
        choices.pop()
    return choices
