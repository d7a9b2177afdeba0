"""What the expert says of a run: a hint on the way, and its costliest choices afterwards."""

from discord import ButtonStyle

from bot.render.panel import GAP, Panel, button, relative
from bot.render.solo import board as solo_board
from bot.render.solo.labels import label
from bot.render.solo.words import shop_name
from bot.render.words import Words
from rules.ai.coach import percent
from rules.ai.solo.review import Slip
from rules.engine.games.view import GameView
from rules.moves import Move
from rules.solo.state import Run


def hint(words: Words, view: GameView, run: Run, move: Move, chance: float | None) -> Panel:
    text = words.text
    lines = [text("solo-hint", move=label(words, run, move))]
    lines += [] if chance is None else [text("solo-hint-chance", chance=percent(chance))]
    return Panel(lines, text("hint-title", moment=solo_board.title(words, view, run)), footer=text("solo-hint-footer"))


def review(words: Words, view: GameView, slips: list[Slip]) -> Panel:
    text, flawless = words.text, "solo-review-flawless" if view.state.result else "solo-review-unfinished"
    lines = [line for slip in slips for line in (_slip(words, slip), GAP)] or [text(flawless), GAP]
    if view.seed is None and view.closes:
        return Panel([*lines, text("same-road-later", when=relative(view.closes))], text("solo-review-title"))
    again = button(text("button-same-road"), "same-road", view.id, style=ButtonStyle.primary)
    return Panel([*lines, text("same-road-is")], text("solo-review-title"), [[again]], text("solo-hint-footer"))


def _slip(words: Words, slip: Slip) -> str:
    text, run = words.text, slip.run
    spot = (
        shop_name(words, run.shop)
        if run.shop
        else text("last-shop")
        if run.road_done
        else text("fork")
        if run.fork
        else None
    )
    when = text("history-space", space=run.space) + " · " + (spot or words.pack.events[run.event].name)
    when = text("title-turn", turn=run.turn) if run.foe else f"{when} · {words.tile(run.tile)}" if run.tile else when
    played, better = (label(words, run, move) for move in (slip.played, slip.better))
    return text(
        "solo-slip",
        when=when,
        status=words.status(run.hero, gold=None if run.foe else run.gold),
        played=played,
        better=better,
    )
