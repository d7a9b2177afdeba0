"""A board's controls: each seat's buttons, one menu for the moves that have none, and a row of utilities."""

from discord import ButtonStyle

from bot.render.labels import label
from bot.render.panel import BUTTONS_A_ROW, OPTIONS_A_SELECT, Control, Option, Row, button, in_rows, option, select
from bot.render.solo import setup
from bot.render.words import SEAT_MARKS, Words, level_name
from rules import duel
from rules.duel.state import Position
from rules.engine.games.view import GameView, Prompt
from rules.fighter import Fighter, working_tile
from rules.moves import Move
from rules.solo.road import may_walk_on
from rules.solo.state import Run

_SEAT_STYLES = (ButtonStyle.primary, ButtonStyle.success)
_QUIET = ("pass", "leave", "herb", "back")
_EMOJI = {"review": "📈"}
_FACES_AS_BUTTONS = 3
"""On a board that two share. With more ways to move the die than this, they go into the menu."""


def rows(words: Words, view: GameView, *, compact: bool = False) -> list[Row]:
    """`compact` is for a board that would not fit otherwise."""
    if view.ending:
        return _after_the_game(words, view)
    prompts = sorted([*view.prompts, *_answered(view)])
    listed = {prompt: _in_the_menu(view, prompt, compact=compact) for prompt in prompts}
    # Only one seat picks at a time, and the board says which.
    named = view.is_shared and not (compact and view.state.phase == "pick")
    buttons = [row for prompt in prompts for row in in_rows(_buttons(words, view, prompt, listed[prompt], named=named))]
    leave = button(words.text("button-leave", kind=view.mode.kind), "resign", view.id, style=ButtonStyle.danger)
    draw = ("draw",) if view.is_shared and view.state.turn else ()
    utilities = [*_readers(words, view), *_own_controls(words, view, view.mode.controls + draw), leave]
    if isinstance(run := view.state, Run) and prompts:
        if len(buttons[-1]) < BUTTONS_A_ROW:
            buttons[-1] += _walking(words, view, run)
        if setup.is_open(view):
            suggested = setup.suggestion(words, view, run)
            return [buttons[0], *setup.menus(words, view, run), [*suggested, utilities[0], leave]]
    return [*buttons, *_menus(words, view, listed), utilities]


def _walking(words: Words, view: GameView, run: Run) -> Row:
    if view.walking:
        stop = button(words.text("button-stop-walking"), "stop-walking", view.id)
        return [stop] if run.phase in ("choice", "keep") else []
    walk = button(words.text("button-walk"), "walk", view.id, view.prompts[0].number, style=ButtonStyle.primary)
    return [walk] if may_walk_on(view.content, run) else []


def _own_controls(words: Words, view: GameView, actions: tuple[str, ...]) -> Row:
    return [
        button(words.text(f"button-{action}", kind=view.mode.kind), action, view.id, emoji=_EMOJI.get(action))
        for action in actions
    ]


def _answered(view: GameView) -> list[Prompt]:
    """A sealed seat keeps all its controls, greyed, so that the other's do not jump away from under a finger."""
    if not view.is_shared or not isinstance(view.state, Position):
        return []
    sealed = set(view.state.acting) - {prompt.seat for prompt in view.prompts}
    return [Prompt(seat, 0, duel.options(view.content, view.state, seat), None) for seat in sealed]


def _readers(words: Words, view: GameView) -> Row:
    return [
        button(words.text("button-explain"), "explain", view.id),
        button(words.text("button-history"), "history", view.id, 0),
    ]


def _after_the_game(words: Words, view: GameView) -> list[Row]:
    text, (first, *others) = words.text, view.mode.last_controls
    lead = button(text(f"button-{first}", kind=view.mode.kind), first, view.id, style=ButtonStyle.primary)
    if view.ending and view.ending.winner == 0 and (harder := view.mode.harder()):
        name, others = text("button-harder", level=level_name(text, harder)), [first, *others]
        lead = button(name, "harder", view.id, style=ButtonStyle.primary)
    onward = [lead, *_own_controls(words, view, tuple(others))]
    record = [button(text("button-record"), "record", view.id)] if view.commitment else []
    return [onward, [*_readers(words, view), *record]]


def _in_the_menu(view: GameView, prompt: Prompt, *, compact: bool) -> list[Move]:
    moves = prompt.moves
    if view.state.phase == "shop":
        return [move for move in moves if move.do == "buy"] if compact else []
    if view.state.phase == "adjust":
        die = _fighter(view, prompt.seat).die
        is_crowded = compact or len(moves) > _FACES_AS_BUTTONS + (not view.is_shared)
        return [move for move in moves if move.number not in (None, die)] if is_crowded else []
    is_roomy = not (view.is_shared or (compact and not view.cue)) and len(moves) <= BUTTONS_A_ROW
    return [move for move in moves if (move.do == "use" and move.number) or (move.potion and not is_roomy)]


def _fighter(view: GameView, seat: int) -> Fighter:
    return view.state.fighters[seat] if isinstance(view.state, Position) else view.state.hero


def _buttons(words: Words, view: GameView, prompt: Prompt, listed: list[Move], *, named: bool) -> Row:
    seat, shared = prompt.seat, view.is_shared
    same_names = shared and words.short_name(0) == words.short_name(1)
    buttons: list[Control] = []
    for move in prompt.moves:
        if move not in listed:
            quiet = not shared and move.do in _QUIET
            buttons.append(
                button(
                    _named(words, view, seat, move) if named else label(words, view.state, seat, move),
                    "move",
                    *(view.id, seat, prompt.number, move.code),
                    style=ButtonStyle.secondary if quiet else _SEAT_STYLES[seat],
                    emoji=SEAT_MARKS[seat] if same_names else None,
                    disabled=prompt not in view.prompts or (view.cue is not None and move.code != view.cue.code),
                )
            )
    return buttons


def _named(words: Words, view: GameView, seat: int, move: Move) -> str:
    """Two seats' buttons must fit a phone, so these leave out what the board says just above them."""
    text, name, fighter = words.text, words.short_name(seat), _fighter(view, seat)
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
        brief = label(words, view.state, seat, move)
    return text("move-of", name=name, move=brief)


def _menus(words: Words, view: GameView, listed: dict[Prompt, list[Move]]) -> list[Row]:
    """One for both seats, unless a pack gives them more moves than a menu holds."""
    prompts = [prompt for prompt, moves in listed.items() if moves]
    is_long = sum(map(len, listed.values())) > OPTIONS_A_SELECT
    menus = []
    for group in [[prompt] for prompt in prompts] if is_long else [prompts] * bool(prompts):
        moves = [(prompt, move) for prompt in group for move in listed[prompt]]
        is_open = [(p, move) for p, move in moves if p in view.prompts and (not view.cue or view.cue.code == move.code)]
        kinds = {"potion" if move.potion else "copy" if move.do == "use" else move.do for _, move in moves}
        placeholder = words.text(f"menu-{'both' if len(kinds) > 1 else kinds.pop()}")
        # A move's arguments are split between the menu's id and the option's value.
        own = (group[0].seat, group[0].number) if len(group) == 1 else ()
        options = [_option(words, view, prompt, move, len(own)) for prompt, move in is_open or moves]
        menus.append(select(placeholder, options, "move", view.id, *own, disabled=not is_open))
    return menus


def _option(words: Words, view: GameView, prompt: Prompt, move: Move, in_the_id: int) -> Option:
    seat, fighter = prompt.seat, _fighter(view, prompt.seat)
    name = label(words, view.state, seat, move)
    if view.is_shared:
        name = f"{SEAT_MARKS[seat]} {words.text('move-of', name=words.short_name(seat), move=name)}"
    description, tile = None, working_tile(words.content, fighter, move.number or fighter.die or 1)
    if move.item:
        description = words.does(move.item)
    elif tile and move.do != "pass":
        does = words.does(fighter.tile_at(move.number or fighter.die) or "")
        description = words.effect(tile.modes[move.mode]) if move.mode else does
    return option(name, ":".join([str(seat), str(prompt.number), move.code][in_the_id:]), description)
