"""A board's controls: at most two rows a seat, and one of utilities."""

from discord import ButtonStyle

from bot.render.panel import Control, Row, button, clip, in_rows, option, select
from bot.render.solo_board import OPTION_LETTERS
from bot.render.words import SEAT_MARKS, Words
from rules import duel
from rules.duel.state import Position, supply
from rules.engine.view import GameView, Prompt
from rules.fighter import Fighter
from rules.moves import Move
from rules.solo.state import Run, in_supply

_SEAT_STYLES = (ButtonStyle.primary, ButtonStyle.success)
_PHONE_LABEL = 38
_EMOJI = {"hint": "💡", "review": "📈"}


def rows(words: Words, view: GameView) -> list[Row]:
    if view.ending:
        return _after_the_game(words, view)
    prompts = sorted([*view.prompts, *_answered(view)])
    seat_rows = [row for prompt in prompts for row in _seat_rows(words, view, prompt)]
    leave = button(words.text("button-leave", kind=view.mode.kind), "resign", view.id, style=ButtonStyle.danger)
    return [*seat_rows, [*_readers(words, view), *_own_controls(words, view, view.mode.controls), leave]]


def _own_controls(words: Words, view: GameView, actions: tuple[str, ...]) -> Row:
    return [
        button(words.text(f"button-{action}", kind=view.mode.kind), action, view.id, emoji=_EMOJI.get(action))
        for action in actions
    ]


def _answered(view: GameView) -> list[Prompt]:
    """A sealed seat keeps all its controls, greyed, so that the other's do not jump away from under a finger."""
    if not view.mode.shared or not isinstance(view.state, Position):
        return []
    sealed = set(view.state.acting) - {prompt.seat for prompt in view.prompts}
    return [Prompt(seat, 0, duel.options(view.content, view.state, seat), None) for seat in sealed]


def _readers(words: Words, view: GameView) -> Row:
    return [
        button(words.text("button-explain"), "explain", view.id),
        button(words.text("button-history"), "history", view.id, 0, emoji="📜"),
    ]


def _after_the_game(words: Words, view: GameView) -> list[Row]:
    text, (first, *others) = words.text, view.mode.last_controls
    again = button(text(f"button-{first}", kind=view.mode.kind), first, view.id, style=ButtonStyle.primary)
    onward = [again, *_own_controls(words, view, tuple(others))]
    record = [button(text("button-record"), "record", view.id)] if view.commitment else []
    return [onward, [*_readers(words, view), *record]]


def _seat_rows(words: Words, view: GameView, prompt: Prompt) -> list[Row]:
    """Buttons for the plain moves; a select for the Drop's targets and the potion."""
    seat, state = prompt.seat, view.state
    fighter = state.fighters[seat] if isinstance(state, Position) else state.hero
    name = words.short_name(seat)
    shared, answered = len(view.players) > 1, prompt not in view.prompts
    buttons: list[Control] = []
    listed = []
    for move in prompt.moves:
        label = (
            _duel_label(words, state, seat, move) if isinstance(state, Position) else _solo_label(words, state, move)
        )
        off_script = view.cue is not None and move.code != view.cue.code
        if move.potion or (move.do == "use" and move.number):
            if not off_script:
                listed.append((move, option(label, move.code, _description(words, fighter, move))))
            continue
        if shared and move.do == "place":  # twelve of these must fit a phone
            label = words.text("move-on-face-of", name=name, face=move.number or 0)
        elif shared:
            label = words.text("move-of", name=name, move=label)
        quiet = not shared and move.do in ("pass", "leave", "herb")
        buttons.append(
            button(
                label,
                "move",
                *(view.id, seat, prompt.number, move.code),
                style=ButtonStyle.secondary if quiet else _SEAT_STYLES[seat],
                emoji=SEAT_MARKS[seat] if shared and name == words.short_name(1 - seat) else None,
                disabled=off_script or answered,
            )
        )
    if not listed:
        return in_rows(buttons)
    copies, drinks = any(move.number for move, _ in listed), any(move.potion for move, _ in listed)
    menu = words.text("menu-both" if copies and drinks else "menu-copy" if copies else "menu-potion")
    menu = f"{SEAT_MARKS[seat]} {words.text('move-of', name=name, move=menu)}" if shared else menu
    options = [each for _, each in listed]
    return [*in_rows(buttons), select(menu, options, "move", view.id, seat, prompt.number, disabled=answered)]


def _description(words: Words, fighter: Fighter, move: Move) -> str | None:
    tile_id = fighter.tile_at(move.number or fighter.die)
    if move.do != "use" or tile_id is None:
        return None
    tile = words.content.tiles[tile_id]
    return words.effect(tile.modes[move.mode] if move.mode else tile.effect)


def _duel_label(words: Words, position: Position, seat: int, move: Move) -> str:
    if move.do == "pick":
        return words.tile(move.item)
    if move.do == "place" and move.number:
        return words.text("move-on-face", face=move.number)
    return words.move(move, position.fighters[seat], marker_left=supply(words.content.numbers, position).convert > 0)


def _solo_label(words: Words, run: Run, move: Move) -> str:
    text = words.text
    match move:
        case Move("choose", number=int(number)):
            return clip(f"{OPTION_LETTERS[number - 1]}: {words.option(run.choice[number - 1])}", _PHONE_LABEL)
        case Move("visit", str(shop)):
            return words.pack.shops[shop].name
        case Move("buy", str(item)) if run.shop:
            ware = next(ware for ware in words.content.shops[run.shop].wares if ware.item == item)
            return text("move-buy", name=words.item(item, ware.amount), price=ware.price)
        case Move("place", number=int(face)) if run.hero.tile_at(face):
            return text("move-replace", face=face, name=words.face(run.hero, face))
        case Move("place", number=int(face)):
            return text("move-on-face", face=face)
        case Move("leave"):
            return text("move-leave-shop" if run.shop else "move-leave-tile")
        case Move("keep"):
            return text("move-keep-roll", face=run.hero.die)
        case Move("herb"):
            return text("move-herb", amount=words.content.numbers.herb_heals)
    return words.move(move, run.hero, marker_left=in_supply(words.content, run, "convert") > 0)
