"""A session as anyone may see it. Renderers get this and never the session: it has no sealed move and no live seed."""

from typing import NamedTuple

from rules import game
from rules.ai.opponents import Level
from rules.content.schema import Content
from rules.dice import commitment
from rules.engine import daily
from rules.engine.session import Ending, Kind, Player, Session, Unrated
from rules.engine.uptime import Uptime
from rules.events import Event
from rules.moves import Move
from rules.tutorial import Cue


class Prompt(NamedTuple):
    seat: int
    number: int
    moves: tuple[Move, ...]
    deadline: int | None


class GameView(NamedTuple):
    id: int
    kind: Kind
    players: tuple[Player, ...]
    content: Content
    state: game.View
    recent: tuple[Event, ...]
    prompts: tuple[Prompt, ...]
    """One for each seat that the game waits for."""
    ending: Ending | None = None
    commitment: str | None = None
    """None where the dice are scripted."""
    seed: str | None = None
    """Given at the end, or for a daily run once nobody can still be playing it."""
    unrated: Unrated | None = None
    level: Level | None = None
    day: int | None = None
    cue: Cue | None = None


def view_of(session: Session, uptime: Uptime) -> GameView:
    setup, snapshot = session.setup, session.snapshot
    prompts = tuple(
        Prompt(
            seat,
            snapshot.prompts[seat],
            session.legal(seat),
            round(uptime.to_wall(session.deadline(seat))) if setup.limits else None,
        )
        for seat in session.waiting
    )
    fair = setup.script is None
    revealed = session.ending and (setup.day is None or uptime.wall() >= daily.closes_at(setup.day))
    return GameView(
        id=session.id,
        kind=session.kind,
        players=session.players,
        content=session.content,
        state=session.view,
        recent=snapshot.recent,
        prompts=prompts,
        ending=session.ending,
        commitment=commitment(session.seed) if fair else None,
        seed=session.seed.hex() if fair and revealed else None,
        unrated=session.ending.unrated if session.ending else setup.unrated,
        level=setup.level,
        day=setup.day,
        cue=None if session.ending else session.cue,
    )
