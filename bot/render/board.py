"""A game's board: text, picture and controls, in the best form that the channel allows."""

from functools import lru_cache
from typing import NamedTuple

from bot import picture
from bot.render import controls, duel_board, solo_board
from bot.render.panel import ASH, GAP, GOLD, NIGHT, Panel, Upload
from bot.render.words import Words, isolated
from rules.content.schema import Language
from rules.duel.state import Position
from rules.engine.view import GameView

_SHOWN_DIGITS = 32
"""Of the seed's hash: what fits a phone's line. "?" has all of it."""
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
    if isinstance(state, Position):
        title, lines = duel_board.title(words, view, state), duel_board.lines(words, view, state, full=full)
    else:
        title, lines = solo_board.title(words, view, state), solo_board.lines(words, view, state, full=full)
    if unrated := (view.ending or view.mode).unrated:
        lines.append(words.text(f"unrated-{unrated}"))
    if form.missing:
        lines.append(words.text("board-missing", permission=words.text(f"permission-{form.missing}")))
    if view.cue:
        lines += [GAP, words.text(f"lesson-{view.cue.lesson}")]
    elif view.mode.teaches and view.ending and view.ending.reason == "played":
        lines += [GAP, words.text("lesson-done")]
    colour = NIGHT if view.ending is None else ASH if view.ending.winner is None else GOLD
    panel = Panel(lines, title, controls.rows(words, view), _footer(words, view), colour)
    if not pictured:
        return panel if form.embed else panel.without_embed()
    verdict = picture.Verdict(view.ending.winner) if view.ending else None
    panel.upload = Upload(
        "board.png", _png(picture.scene(view.content, state, view.recent, verdict)), _alt(words, view)
    )
    return panel


def _footer(words: Words, view: GameView) -> str | None:
    if view.seed:
        return words.text("footer-seed", seed=view.seed)
    state = view.state
    starting = state.round == 1 if isinstance(state, Position) else state.space == 1
    return (
        words.text("footer-commitment", hash=view.commitment[:_SHOWN_DIGITS]) if view.commitment and starting else None
    )


def _alt(words: Words, view: GameView) -> str:
    state = view.state
    fighters = state.fighters if isinstance(state, Position) else (state.hero,)
    cards = [
        words.text("alt-card", name=isolated(name), hp=fighter.hp, card=words.card_line(fighter).replace("`", ""))
        for name, fighter in zip(words.names, fighters, strict=False)
    ]
    return " ".join([words.text("alt-board"), *cards])
