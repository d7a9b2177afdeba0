"""A board's controls: each seat's buttons, one menu for the moves that have none, and a row of utilities."""

from collections.abc import Sequence

from discord import ButtonStyle

from bot.render.panel import BUTTONS_A_ROW, OPTIONS_A_SELECT, Option, Panel, Row, button, option, select
from bot.render.words import Words, level_name
from rules.engine.games.view import GameView, Prompt
from rules.fighter import Fighter, working_tile
from rules.moves import Move

_SEAT_STYLES = (ButtonStyle.primary, ButtonStyle.success)
_QUIET = ("pass", "leave", "herb", "back")
_EMOJI = {"review": "📈"}
_FACES_AS_BUTTONS = 3
"""On a board that two share. With more ways to move the die than this, they go into the menu."""


def utilities(words: Words, view: GameView, *actions: str) -> Row:
    """The row under the moves. What is seldom needed is behind its last button."""
    own = () if view.ending else view.mode.controls
    return _own_controls(words, view, ("explain", *own, *actions, "more"))


def more(words: Words, view: GameView, seat: int | None) -> Panel:
    """The private panel behind "More…". `seat` is None for someone who only watches."""
    text, row = words.text, [button(words.text("button-history"), "history", view.id, 0)]
    if view.ending and view.commitment:
        row.append(button(text("button-record"), "record", view.id))
    if not view.ending and seat is not None:
        if view.is_shared and view.state.turn and view.draw_offer is None:
            row.append(button(text("button-draw-offer"), "draw", view.id))
        row.append(button(text("button-leave", kind=view.mode.kind), "resign", view.id, style=ButtonStyle.danger))
    seed = [text("dice-seed", seed=view.seed)] if view.seed else []
    return Panel([text("footer-game", game=str(view.id)), *seed], rows=[row])


def _own_controls(words: Words, view: GameView, actions: tuple[str, ...]) -> Row:
    return [
        button(words.text(f"button-{action}", kind=view.mode.kind), action, view.id, emoji=_EMOJI.get(action))
        for action in actions
    ]


def after_the_game(words: Words, view: GameView) -> list[Row]:
    text, (first, *others) = words.text, view.mode.last_controls
    lead = button(text(f"button-{first}", kind=view.mode.kind), first, view.id, style=ButtonStyle.primary)
    if view.ending and view.ending.winner == 0 and (harder := view.mode.harder()):
        name, others = text("button-harder", level=level_name(text, harder)), [first, *others]
        lead = button(name, "harder", view.id, style=ButtonStyle.primary)
    onward = [lead, *_own_controls(words, view, tuple(others))]
    return [onward, utilities(words, view)]


def in_the_menu(view: GameView, prompt: Prompt, die: int, *, compact: bool) -> list[Move]:
    moves = prompt.moves
    if view.state.phase == "adjust":
        is_crowded = compact or len(moves) > _FACES_AS_BUTTONS + (not view.is_shared)
        return [move for move in moves if move.number not in (None, die)] if is_crowded else []
    is_roomy = not (view.is_shared or (compact and not view.cue)) and len(moves) <= BUTTONS_A_ROW
    return [move for move in moves if (move.do == "use" and move.number) or (move.potion and not is_roomy)]


def move_buttons(view: GameView, prompt: Prompt, labels: dict[Move, str], mark: str | None = None) -> Row:
    own = _SEAT_STYLES[prompt.seat % len(_SEAT_STYLES)]
    return [
        button(
            label,
            "move",
            *(view.id, prompt.seat, prompt.number, move.code),
            style=ButtonStyle.secondary if not view.is_shared and move.do in _QUIET else own,
            emoji=mark,
            disabled=prompt not in view.prompts or (view.cue is not None and move.code != view.cue.code),
        )
        for move, label in labels.items()
    ]


def menus(
    words: Words, view: GameView, listed: dict[Prompt, dict[Move, str]], fighters: Sequence[Fighter]
) -> list[Row]:
    """One for all seats, unless a pack gives them more moves than a menu holds."""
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
        options = [_option(words, p, move, listed[p][move], fighters[p.seat], len(own)) for p, move in is_open or moves]
        menus.append(select(placeholder, options, "move", view.id, *own, disabled=not is_open))
    return menus


def _option(words: Words, prompt: Prompt, move: Move, name: str, fighter: Fighter, in_the_id: int) -> Option:
    description, tile = None, working_tile(words.content, fighter, move.number or fighter.die or 1)
    if move.item:
        description = words.does(move.item)
    elif tile and move.do != "pass":
        does = words.does(fighter.tile_at(move.number or fighter.die) or "")
        description = words.effect(tile.modes[move.mode]) if move.mode else does
    return option(name, ":".join([str(prompt.seat), str(prompt.number), move.code][in_the_id:]), description)
