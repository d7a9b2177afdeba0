"""Cutting a board down to a phone's height."""

from dataclasses import replace

from bot.render import phone
from bot.render.panel import Panel, Row
from bot.render.story import quoted
from rules.engine.games.view import GameView

_LEAST_STORY, _PING_LINES = 2, 2
_TEXT_STORY_LINES = 8
"""Someone who reads the board as text has no picture of the last turn, so theirs may scroll instead."""


def fitted(view: GameView, panel: Panel, compact: list[Row], story: list[str], cut: list[str], *, full: bool) -> Panel:
    """The panel under as much of the story as fits, with the `compact` controls if they make room."""

    def spare(panel: Panel) -> int:
        kept = _PING_LINES * (view.mode.slow + bool((view.ending or view.mode).unrated))
        return phone.lines_to_spare(panel, pictured=not full) - kept

    if spare(panel) < min(_LEAST_STORY, len(story)):
        panel = max(panel, replace(panel, rows=compact), key=spare)
    return panel.headed_by(*_fitted(story, max(spare(panel), _TEXT_STORY_LINES) if full else spare(panel), cut))


def _fitted(story: list[str], room: int, cut: list[str]) -> list[str]:
    """As much of the story's end as there is room for."""
    if phone.lines(whole := quoted(story)) <= room:
        return whole
    for start in range(1, len(story) + 1):
        if phone.lines(end := quoted([*cut, *story[start:]])) <= room:
            return end
    return []
