"""A run's controls."""

from discord import ButtonStyle

from bot.render import controls
from bot.render.panel import BUTTONS_A_ROW, Row, button, in_rows
from bot.render.solo import setup
from bot.render.solo.labels import label
from bot.render.words import Words
from rules.engine.games.view import GameView
from rules.solo.road import may_walk_on
from rules.solo.state import Run


def rows(words: Words, view: GameView, run: Run, *, compact: bool = False) -> list[Row]:
    """`compact` is for a board that would not fit otherwise."""
    if view.ending:
        return controls.after_the_game(words, view)
    (prompt,), utilities = view.prompts, controls.utilities(words, view)
    listed = controls.in_the_menu(view, prompt, run.hero.die, compact=compact)
    listed += [move for move in prompt.moves if compact and move.do == "buy"]
    labels = {move: label(words, run, move) for move in prompt.moves}
    in_a_menu = {move: labels.pop(move) for move in listed}
    buttons = in_rows(controls.move_buttons(view, prompt, labels))
    if len(buttons[-1]) < BUTTONS_A_ROW:
        buttons[-1] += _walking(words, view, run)
    if setup.is_open(view):
        suggested = setup.suggestion(words, view, run)
        return [buttons[0], *setup.menus(words, view, run), [*suggested, utilities[0], utilities[-1]]]
    return [*buttons, *controls.menus(words, view, {prompt: in_a_menu}, [run.hero]), utilities]


def _walking(words: Words, view: GameView, run: Run) -> Row:
    if view.walking:
        stop = button(words.text("button-stop-walking"), "stop-walking", view.id)
        return [stop] if run.phase in ("choice", "keep") else []
    walk = button(words.text("button-walk"), "walk", view.id, view.prompts[0].number, style=ButtonStyle.primary)
    return [walk] if may_walk_on(view.content, run) else []
