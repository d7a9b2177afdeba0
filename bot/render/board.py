"""A game's board: text, picture and controls, in the best form that the channel allows."""

from dataclasses import replace
from functools import lru_cache, partial
from typing import NamedTuple

from bot import picture
from bot.render import controls, phone
from bot.render.duel import board as duel_board
from bot.render.panel import ASH, GAP, GOLD, NIGHT, Panel, Upload
from bot.render.solo import board as solo_board
from bot.render.solo import setup
from bot.render.story import quoted
from bot.render.words import Words, escaped, isolated
from rules import game
from rules.content.schema import Language
from rules.duel.state import Position
from rules.engine.games.modes import Tutorial
from rules.engine.games.view import GameView

_LEAST_STORY, _PING_LINES = 2, 2
_TEXT_STORY_LINES = 8
"""Someone who reads the board as text has no picture of the last turn, so theirs may scroll instead."""
_png = lru_cache(maxsize=64)(picture.draw)
"""A sealed move leaves the picture as it was."""


class Form(NamedTuple):
    embed: bool = True
    picture: bool = True
    missing: str | None = None
    """A permission whose absence players should hear of."""


def board(view: GameView, language: Language, form: Form) -> Panel:
    words, state = Words.of(view, language), view.state
    wants_text = [player.preferences.text_board for player in view.players]
    pictured = form.embed and form.picture and not all(wants_text)
    full = not pictured or any(wants_text)
    title = (
        duel_board.title(words, view, state) if isinstance(state, Position) else solo_board.title(words, view, state)
    )
    story, lines = _text(words, view, form, full=full)
    colour = NIGHT if view.ending is None else ASH if view.ending.winner is None else GOLD
    footer = words.text("footer-seed", seed=view.seed) if view.seed else None
    panel = Panel(lines, title, controls.rows(words, view), footer, colour)
    spare, ping = partial(phone.lines_to_spare, pictured=pictured), _PING_LINES * view.mode.slow
    if (room := spare(panel) - ping) < min(_LEAST_STORY, len(story)):
        panel = max(panel, replace(panel, rows=controls.rows(words, view, compact=True)), key=spare)
        room = spare(panel) - ping
    if room < 0 and not full:
        _, panel.lines = _text(words, view, form, full=full, terse=True)
    # What is cut from a run's first board is in its menus, not in History.
    cut = [] if setup.is_open(view) else [words.text("story-cut")]
    panel.lines = [*_fitted(story, max(room, _TEXT_STORY_LINES) if full else room, cut), *panel.lines]
    if not pictured:
        return panel if form.embed else panel.without_embed()
    verdict = picture.Decided(view.ending.winner) if view.ending else None
    panel.upload = Upload(
        "board.png", _png(picture.scene(view.content, state, view.recent, verdict)), alt(words, state)
    )
    return panel


def _text(words: Words, view: GameView, form: Form, *, full: bool, terse: bool = False) -> tuple[list[str], list[str]]:
    """The story, which may be cut to fit, and the lines under it."""
    if isinstance(state := view.state, Position):
        story, lines = duel_board.text(words, view, state, full=full, terse=terse)
    else:
        story, lines = solo_board.text(words, view, state, full=full)
    if unrated := (view.ending or view.mode).unrated:
        lines.append(words.text(f"unrated-{unrated}", kind=view.mode.kind, pack=escaped(view.mode.pack or "")))
    if form.missing:
        lines.append(words.text("board-missing", permission=words.text(f"permission-{form.missing}")))
    if view.cue:
        lines += [GAP, words.text(f"lesson-{view.cue.lesson}")]
    elif isinstance(view.mode, Tutorial) and view.ending and view.ending.reason == "played":
        lines += [GAP, words.text("lesson-done")]
    return story, lines


def _fitted(story: list[str], room: int, cut: list[str]) -> list[str]:
    """As much of the story's end as there is room for."""
    if phone.lines(whole := quoted(story)) <= room:
        return whole
    for start in range(1, len(story) + 1):
        if phone.lines(end := quoted([*cut, *story[start:]])) <= room:
            return end
    return []


def alt(words: Words, state: game.View) -> str:
    fighters = state.fighters if isinstance(state, Position) else (state.hero,)
    cards = [
        words.text("alt-card", name=isolated(name), hp=fighter.hp, card=words.card_line(fighter).replace("`", ""))
        for name, fighter in zip(words.names, fighters, strict=False)
    ]
    return " ".join([words.text("alt-board"), *cards])
