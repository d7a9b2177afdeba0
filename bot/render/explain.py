"""The private answer to "?". It opens with the present decision; the cards and the rules are a button away."""

from typing import Literal

from bot.render import outlook, phone
from bot.render.duel import board as duel_board
from bot.render.duel.rule_sets import starfall_in_brief
from bot.render.history import pager
from bot.render.outlook import Block
from bot.render.panel import GAP, Panel, button
from bot.render.solo import board as solo_board
from bot.render.solo import setup
from bot.render.words import Words
from rules.content.schema import GOODS, Outcome
from rules.duel.state import Position, supply
from rules.engine.games.view import GameView
from rules.fighter import UNWORN
from rules.solo.state import Run, in_supply

ExplainPart = Literal["choice", "own", "other", "rules"]
_NAME_COLUMNS = 10


def explain(words: Words, view: GameView, seat: int, part: ExplainPart = "choice", number: int = 1) -> Panel:
    """Told from the side of `seat`, and made from the public view alone."""
    text, state = words.text, view.state
    pages = _pages(*_part(words, view, seat, part))
    number = min(max(1, number), len(pages))
    if isinstance(state, Position):
        title, other = duel_board.title(words, view, state), words.short_name(1 - seat, _NAME_COLUMNS)
    else:
        title, other = solo_board.title(words, view, state), text("button-boss")
    names = {
        "choice": text("button-choice"),
        "own": words.short_name(seat, _NAME_COLUMNS),
        "other": other,
        "rules": text("button-rules"),
    }
    # Page 0 is the first too. It keeps these ids apart from the pager's.
    rows = [[button(name, "explain-page", view.id, each, 0) for each, name in names.items() if each != part]]
    if pages[1:]:
        rows.insert(0, pager(text, number, number < len(pages), "explain-page", view.id, part))
    return Panel(pages[number - 1], title, rows, text("footer-game", game=str(view.id)) if part == "rules" else None)


def _pages(head: list[str], blocks: list[Block]) -> list[list[str]]:
    pages = [[*head]]
    for block in blocks:
        if len(pages[-1]) > len(head) and phone.lines(pages[-1] + block) > phone.PAGE_LINES:
            pages.append([*head])
        pages[-1] += block
    return pages


def _part(words: Words, view: GameView, seat: int, part: ExplainPart) -> tuple[list[str], list[Block]]:
    state = view.state
    if part == "rules":
        commitment = [GAP, words.text("commitment", hash=view.commitment)] if view.commitment else []
        ours = (
            [GAP, *starfall_notes(words, state)]
            if isinstance(state, Position) and view.content.rules.name != "classic"
            else []
        )
        return [], [
            [_advice(words, view)],
            *([line] for line in ours + setup.in_force(words)),
            [GAP, _supply(words, view)],
            commitment,
        ]
    if part != "choice":
        whose = seat if part == "own" else 1 - seat
        return [], [
            [line] for line in (side(words, state, whose) if isinstance(state, Position) else _run(words, state, whose))
        ]
    if (
        isinstance(state, Run)
        and state.phase in ("fork", "roll")
        and not view.ending
        and (state.fork or setup.is_open(view))
    ):
        runs = (state._replace(trail=(*state.trail[:-1], event)) for event in state.fork or [state.event])
        return [], [[f"**{words.pack.events[run.event].name}**", *solo_board.event_faces(words, run)] for run in runs]
    if state.phase in ("adjust", "decide") and not view.ending:
        if isinstance(state, Run):
            return outlook.against_a_boss(words, state)
        return outlook.in_a_duel(words, state, seat if state.follow_up is None else state.follow_up)
    on_offer = (
        []
        if view.ending
        else [*state.table, *state.hands[seat]]
        if isinstance(state, Position)
        else _on_offer(words, state)
    )
    return [], [[_advice(words, view)], *([_in_full(words, item)] for item in dict.fromkeys(on_offer))]


def _advice(words: Words, view: GameView) -> str:
    machine, phase = "duel" if isinstance(view.state, Position) else "solo", "over" if view.ending else view.state.phase
    alternates = int(view.content.rules.first_pick_alternates)
    return words.text(f"explain-{machine}-{phase}", potion=view.content.numbers.potion_heals, alternates=alternates)


def starfall_notes(words: Words, position: Position) -> list[str]:
    ties = position.turn and words.content.rules.one_survives
    return starfall_in_brief(words) + ([words.text("starfall-ties", who=words.who(1 - position.first))] if ties else [])


def _supply(words: Words, view: GameView) -> str:
    if isinstance(state := view.state, Position):
        return words.text("supply", **supply(view.content.numbers, state)._asdict())
    left = {what: in_supply(view.content, state, what) for what in ("convert", "poison", "reroll", "herb", "gold")}
    return words.text("supply-solo", **left)


def _in_full(words: Words, item: str) -> str:
    small_print = [] if item in GOODS else words.small_print(words.content.tiles[item])
    return words.entry(words.item(item), words.text("list-semicolon").join([words.does(item), *small_print]))


def side(words: Words, position: Position, seat: int) -> list[str]:
    fighter = position.fighters[seat]
    hand = [words.text("in-hand", tile=_in_full(words, tile)) for tile in position.hands[seat]]
    return [f"**{words.who(seat)}** {words.status(fighter)}", *words.card_in_full(fighter), *hand]


def _run(words: Words, run: Run, seat: int) -> list[str]:
    if seat == 0:
        status = words.status(run.hero, gold=run.gold, herbs=run.herbs)
        return [f"**{words.who(0)}** {status}", *words.card_in_full(run.hero)]
    if run.foe:
        return solo_board.boss_table(words, run)
    lines = [solo_board.road_line(words, run)]
    if run.boss:
        hp = words.hp(words.content.bosses[run.boss].hp)
        lines += [
            f"**{words.who(1)}** {hp}",
            *solo_board.boss_faces(words, run.boss, UNWORN, words.content.bosses[run.boss]),
        ]
    return lines


def _on_offer(words: Words, run: Run) -> list[str]:
    if run.tile:
        return [run.tile]
    if run.shop:
        return [ware.item for ware in words.content.shops[run.shop].stock]
    sides = run.choice or (words.content.events[run.event].faces if run.phase in ("roll", "keep") else ())
    return [item for side in sides for item in _items(side)]


def _items(outcome: Outcome) -> list[str]:
    return [*filter(None, [outcome.item]), *(item for each in outcome.inner for item in _items(each))]
