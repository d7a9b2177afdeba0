"""What a review's moment and a puzzle have in common: a position, and why one move in it beats another."""

from bot import picture
from bot.picture.duel import scene
from bot.render.board import alt
from bot.render.duel import board as duel_board
from bot.render.duel import outlook
from bot.render.panel import GAP, Panel, Upload
from bot.render.words import Words
from rules.ai.reasons import Reason
from rules.duel.state import BOTH, Position

RIGHT, WRONG = "✅", "❌"


def at_position(words: Words, position: Position, panel: Panel, *, as_text: bool) -> Panel:
    """The panel, with the position above its lines and in its picture."""
    if position.turn:
        lines = [*duel_board.battle(words, position, [], full=as_text), *duel_board.stars(words, position)]
    else:
        lines = [f"**{words.who(seat)}** {words.card_line(position.fighters[seat])}" for seat in BOTH] * as_text
    panel = panel.headed_by(*lines, *[GAP] * bool(lines))
    if not as_text:
        drawn = picture.draw(scene(words.content, position, ()))
        panel.upload = Upload("position.png", drawn, alt(words, position))
    return panel


def why(words: Words, position: Position, seat: int, reason: Reason) -> str:
    """What the better move gains, against the reply that shows it best."""
    text, (kind, better, worse) = words.text, reason
    if better is None or worse is None or kind == "later":
        return text(f"reason-{kind}")
    mine, theirs = better.end.hp[seat], better.end.hp[1 - seat]
    instead = f"{worse.end.hp[seat]}–{worse.end.hp[1 - seat]}"
    gain = text(f"reason-{kind}", hp=mine, both=f"{mine}–{theirs}", instead=instead)
    move = text("reason-move")
    if position.phase == "adjust" and (decision := better.mine.decision):
        move = text("reason-move-then", then=words.move(decision, better.mine.fighter, marker_left=False))
    reply = outlook.opposing(words, better.theirs)
    return text("reason-against" if reply else "reason-unopposed", reply=reply, move=move, gain=gain)
