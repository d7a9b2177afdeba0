"""What a duel's move is called on its control, and so in a hint."""

from bot.render import phone
from bot.render.words import Words
from rules.duel.state import Position, supply
from rules.moves import Move


def label(words: Words, position: Position, seat: int, move: Move) -> str:
    return phone.shortened(_whole(words, position, seat, move), phone.LABEL_COLUMNS)


def _whole(words: Words, position: Position, seat: int, move: Move) -> str:
    if move.do == "pick":
        return words.tile(move.item)
    if move.do == "place" and move.number:
        return words.text("move-on-face", face=move.number)
    return words.move(move, position.fighters[seat], marker_left=supply(words.content.numbers, position).convert > 0)


def move_name(words: Words, move: Move, position: Position, seat: int) -> str:
    if move.item:
        return words.text("move-pick", name=words.tile(move.item))
    if move.do == "place" and move.number:
        return words.text("move-place", name=words.tile(position.hands[seat][0]), face=move.number)
    return words.move(move, position.fighters[seat], marker_left=False)
