"""Which board a game shows."""

from collections.abc import Sequence
from typing import NamedTuple

from bot.picture import duel, result, shop
from bot.picture.boss import boss_fight
from bot.picture.road import road
from bot.picture.sprites import Layer, Scene
from rules.content.schema import Content
from rules.duel.state import Position
from rules.events import Event
from rules.game import winner_of
from rules.solo.state import Run


class Decided(NamedTuple):
    """That a game has ended, by its rules or otherwise."""

    winner: int | None
    """None for a draw or no result, and for a run that was lost or abandoned."""


def scene(content: Content, view: Position | Run, recent: Sequence[Event], verdict: Decided | None = None) -> Scene:
    """Exactly what would be drawn. `recent` holds the events since the last move that opened a chapter."""
    if verdict is None and view.result:
        verdict = Decided(winner_of(view))
    if isinstance(view, Run):
        return tuple(_solo(content, view, recent, verdict))
    if verdict is not None:
        return tuple(result.duel_result(content, view, recent, verdict.winner))
    if view.phase in ("pick", "place"):
        return tuple(duel.draft(content, view))
    return tuple(duel.battle(content, view, recent))


def _solo(content: Content, run: Run, recent: Sequence[Event], verdict: Decided | None) -> list[Layer]:
    if verdict is not None:
        return result.run_result(content, run, recent, verdict.winner == 0)
    if run.foe:
        return boss_fight(content, run, recent)
    if run.shop:
        return shop.shop(content, run, run.shop)
    if run.phase == "last_shop":
        return shop.last_shop(content, run)
    return road(content, run, recent)
