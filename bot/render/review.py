"""What the evaluator says: a hint during practice, and a review afterwards."""

from bot import picture
from bot.render import duel_board
from bot.render.labels import label
from bot.render.panel import GAP, Panel, Upload, button
from bot.render.words import Words, signed
from rules.ai.review import PARTS, Advice, Edge, Mistake, Review
from rules.duel.state import Position
from rules.engine.view import GameView

_HINTS = 4
_WORTH_MIXING = 0.1


def hint(words: Words, view: GameView, position: Position, advice: list[Advice]) -> Panel:
    text, labels = words.text, {each.move: label(words, position, 0, each.move) for each in advice}
    lines = [text("hint-line", move=labels[each.move], chance=round(100 * each.chance)) for each in advice[:_HINTS]]
    mixed = [each for each in advice if each.share >= _WORTH_MIXING]
    if len(mixed) > 1 and position.turn and len(position.acting) > 1:  # only a sealed move can be read
        shares = [f"{labels[each.move]} {each.share:.0%}" for each in mixed]
        lines += [GAP, text("hint-mix", shares=words.listed(shares))]
    return Panel(lines, text("hint-title", moment=duel_board.title(words, view, position)), footer=text("hint-footer"))


def review(words: Words, game: int, found: Review) -> Panel:
    text = words.text
    lines = [_verdict(words, found.biggest_edge), text("review-intro", a=words.who(0), b=words.who(1))]
    for seat, account in enumerate(found.players):
        parts = {part: signed(round(100 * getattr(account, part))) for part in PARTS}
        lines += [GAP, f"**{words.who(seat)}**", text("review-account", **parts)]
        lines += [_mistake(words, seat, mistake) for mistake in account.mistakes] or [text("review-flawless")]
    alt = text("alt-chances", name=words.names[0], chances=", ".join(f"{chance:.0%}" for chance in found.chances))
    upload = Upload("review.png", picture.chance_chart(found.chances), alt)
    # The board has this button too, but may be gone with its channel.
    rows = [[button(text("button-record"), "record", game)]]
    return Panel(lines, text("review-title"), rows, footer=text("review-footer"), upload=upload)


def _verdict(words: Words, edge: Edge | None) -> str:
    if edge is None:
        return words.text("review-level")
    return words.text(f"review-edge-{edge.part}", who=words.who(edge.seat), points=round(100 * edge.worth))


def _mistake(words: Words, seat: int, mistake: Mistake) -> str:
    position = mistake.position
    return words.text(
        "review-mistake",
        when=words.text("title-turn", turn=position.turn)
        if position.turn
        else words.text("review-draft", round=position.round),
        played=words.duel_move(mistake.played, position, seat),
        better=words.duel_move(mistake.better, position, seat),
        cost=f"{100 * mistake.cost:.1f}",
    )
