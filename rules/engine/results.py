"""What a finished game adds to each player's record."""

from collections.abc import Sequence
from typing import NamedTuple

from rules.dice import FACES, SEAT_NAMES
from rules.duel.state import Position
from rules.engine.session import DECISIVE, Ending, Reason, Session
from rules.game import Entry, View
from rules.solo.score import score


class Tally(NamedTuple):
    score: float | None
    """1, 0.5 or 0; None without a result."""
    card: tuple[str, ...]
    rolls: tuple[int, ...]
    """How often the player's own die showed each face."""
    points: int | None = None
    boss: str | None = None


def winner_of(view: View) -> int | None:
    return {"a": 0, "won": 0, "b": 1}.get(view.result or "")


def natural_ending(session: Session) -> Ending | None:
    return ending_for(session, "played", winner_of(session.view)) if session.view.result else None


def ending_for(session: Session, reason: Reason, winner: int | None = None) -> Ending:
    view, unrated = session.view, session.setup.unrated
    if session.kind == "duel" and isinstance(view, Position) and winner is not None:
        has_picked = view.hands[1 - winner] or any(view.fighters[1 - winner].card)
        unrated = unrated if has_picked else unrated or "left-early"
    return Ending(reason, winner, unrated)


def is_rated(session: Session) -> bool:
    ending = session.ending
    return session.kind == "duel" and ending is not None and ending.reason in DECISIVE and not ending.unrated


def tally(session: Session, seat: int, log: Sequence[Entry]) -> Tally:
    view, ending = session.view, session.ending
    assert ending is not None
    own = [face for entry in log for purpose, face in entry.luck.items() if purpose.startswith(f"{SEAT_NAMES[seat]}/")]
    rolls = tuple(own.count(face) for face in FACES)
    if isinstance(view, Position):
        scored = None if ending.reason not in DECISIVE else 0.5 if ending.winner is None else int(ending.winner == seat)
        return Tally(scored, tuple(filter(None, view.fighters[seat].card)), rolls)
    points = score(session.content, view).total
    return Tally(int(ending.winner == 0), tuple(filter(None, view.hero.card)), rolls, points, view.boss)
