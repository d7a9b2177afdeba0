"""The evaluator's advice during practice."""

from bot.render.duel import board as duel_board
from bot.render.duel.labels import label
from bot.render.panel import GAP, Panel
from bot.render.words import Words
from rules.ai.coach import percent
from rules.ai.hints import Advice
from rules.duel.state import Position
from rules.engine.games.view import GameView

_HINTS = 4
_WORTH_MIXING = 0.1


def duel_hint(words: Words, view: GameView, position: Position, advice: list[Advice]) -> Panel:
    text, labels = words.text, {each.move: label(words, position, 0, each.move) for each in advice}
    lines = [text("hint-line", move=labels[each.move], chance=percent(each.chance)) for each in advice[:_HINTS]]
    mixed = [each for each in advice if each.share >= _WORTH_MIXING]
    if len(mixed) > 1 and position.turn and len(position.acting) > 1:  # only a sealed move can be read
        shares = [f"{labels[each.move]} {each.share:.0%}" for each in mixed]
        lines += [GAP, text("hint-mix", shares=words.listed(shares))]
    return Panel(lines, text("hint-title", moment=duel_board.title(words, view, position)), footer=text("hint-footer"))
