"""A duel's controls."""

from bot.render import controls
from bot.render.duel.labels import label
from bot.render.panel import Row, in_rows
from bot.render.words import Words
from rules import duel
from rules.duel.state import Position
from rules.engine.games.view import GameView, Prompt
from rules.moves import Move


def rows(words: Words, view: GameView, position: Position, *, compact: bool = False) -> list[Row]:
    """`compact` is for a board that would not fit otherwise."""
    if view.ending:
        return controls.after_the_game(words, view)
    # Only one seat picks at a time, and the board says which.
    name = _named if view.is_shared and not (compact and position.phase == "pick") else label
    same_names = view.is_shared and words.short_name(0) == words.short_name(1)
    buttons, listed = [], {}
    for prompt in sorted([*view.prompts, *_answered(view, position)]):
        seat = prompt.seat
        moves = controls.in_the_menu(view, prompt, position.fighters[seat].die, compact=compact)
        listed[prompt] = {move: _listed(words, view, position, seat, move) for move in moves}
        labels = {move: name(words, position, seat, move) for move in prompt.moves if move not in moves}
        buttons += in_rows(controls.move_buttons(view, prompt, labels, words.mark(seat) if same_names else None))
    draw = ("draw",) if view.is_shared and position.turn else ()
    return [*buttons, *controls.menus(words, view, listed, position.fighters), controls.utilities(words, view, *draw)]


def _listed(words: Words, view: GameView, position: Position, seat: int, move: Move) -> str:
    name = label(words, position, seat, move)
    return (
        f"{words.mark(seat)} {words.text('move-of', name=words.short_name(seat), move=name)}"
        if view.is_shared
        else name
    )


def _answered(view: GameView, position: Position) -> list[Prompt]:
    """A sealed seat keeps all its controls, greyed, so that the other's do not jump away from under a finger."""
    if not view.is_shared:
        return []
    sealed = set(position.acting) - {prompt.seat for prompt in view.prompts}
    return [Prompt(seat, 0, duel.options(view.content, position, seat), None) for seat in sealed]


def _named(words: Words, position: Position, seat: int, move: Move) -> str:
    """Two seats' buttons must fit a phone, so these leave out what the board says just above them."""
    text, name, fighter = words.text, words.short_name(seat), position.fighters[seat]
    if move.do == "place":
        return text("move-on-face-of", name=name, face=move.number or 0)
    if move.do == "face" and move.number:
        brief = text(
            "brief-keep" if move.number == fighter.die else "brief-face",
            face=move.number,
            pips=abs(move.number - fighter.die),
        )
    elif move.do in ("use", "pass"):
        brief = text(f"brief-{move.mode or move.do}")
    else:
        brief = label(words, position, seat, move)
    return text("move-of", name=name, move=brief)
