"""The private answer to "?": the present decision, where each choice leads, both cards and the supply."""

from bot.render.panel import GAP, Panel, clip
from bot.render.solo_board import boss_faces, boss_table, road_line
from bot.render.words import Words, inert, signed
from rules.content.schema import GOODS, Outcome
from rules.dice import FACES
from rules.duel.forecast import Forecast, forecasts
from rules.duel.state import BOTH, Position, supply
from rules.engine.view import GameView
from rules.fighter import UNWORN, Fighter, decisions, play_of
from rules.solo import boss
from rules.solo.state import Run, in_supply


def explain(words: Words, view: GameView, seat: int) -> Panel:
    """Told from the side of `seat`, and made from the public view alone."""
    state, numbers = view.state, view.content.numbers
    phase = "over" if view.ending else state.phase
    mode = "duel" if isinstance(state, Position) else "solo"
    lines = [words.text(f"explain-{mode}-{phase}", potion=numbers.potion_heals)]
    lines += _duel(words, state, seat, phase) if isinstance(state, Position) else _solo(words, state, phase)
    lines += [words.text("commitment", hash=view.commitment)] if view.commitment else []
    return Panel(lines, words.text("explain-title"), footer=words.text("footer-game", game=str(view.id)))


def _section(heading: str, lines: list[str]) -> list[str]:
    return [GAP, f"**{heading}**", *lines] if lines else []


def _in_full(words: Words, item: str) -> str:
    small_print = [] if item in GOODS else words.small_print(words.content.tiles[item])
    return words.entry(words.item(item), words.text("list-semicolon").join([words.does(item), *small_print]))


def _duel(words: Words, position: Position, seat: int, phase: str) -> list[str]:
    text = words.text
    lines = _section(text("heading-table"), [_in_full(words, tile) for tile in position.table])
    if phase == "decide":
        lines += _outcomes(words, position, seat if seat in position.acting else position.acting[0])
    for each in (seat, 1 - seat):
        fighter = position.fighters[each]
        hand = [text("in-hand", tile=_in_full(words, tile)) for tile in position.hands[each]]
        lines += [GAP, f"**{words.who(each)}** {words.status(fighter)}", *words.card_in_full(fighter), *hand]
    return [*lines, GAP, text("supply", **supply(words.content.numbers, position)._asdict())]


def _outcomes(words: Words, position: Position, seat: int) -> list[str]:
    lines, current = [], None
    for forecast in sorted(forecasts(words.content, position), key=lambda each: _order(each, seat)):
        mine, theirs = forecast.moves[seat], forecast.moves[1 - seat]
        if mine and mine != current:
            lines += [GAP, f"**{words.text('told', who=words.who(seat), what=words.duel_move(mine, position, seat))}**"]
            current = mine
        result = _changes(words, position, forecast)
        against = theirs and words.duel_move(theirs, position, 1 - seat)
        lines.append(words.text("against", move=against, result=result) if against else result)
    return lines


def _order(forecast: Forecast, seat: int) -> tuple[bool, str]:
    move = forecast.moves[seat]
    return (move.do == "pass", move.code) if move else (False, "")


def _changes(words: Words, position: Position, forecast: Forecast) -> str:
    sides = []
    for seat in BOTH:
        parts = _differences(words, position.fighters[seat], forecast.after[seat])
        if forecast.blocker == seat:
            parts.append(_block(words, forecast.need))
        if parts:
            sides.append(f"{words.mark(seat)} {inert(clip(words.names[seat], 10))} {words.listed(parts)}")
    return " · ".join(sides) or words.text("no-change")


def _differences(words: Words, before: Fighter, after: Fighter) -> list[str]:
    parts = [
        words.text(f"change-{what}", amount=signed(change))
        for what in ("hp", "poison", "convert", "reroll")
        if (change := getattr(after, what) - getattr(before, what))
    ]
    return parts + [words.text("change-wear")] * (after.wear != before.wear)


def _block(words: Words, need: int | None) -> str:
    needs = need and words.text("follow-up-need", need=need)
    return words.text("change-block-follow-up", needs=needs) if needs else words.text("change-block")


def _solo(words: Words, run: Run, phase: str) -> list[str]:
    text, content = words.text, words.content
    lines = _boss_outcomes(words, run) if phase == "decide" else []
    if run.shop:
        on_offer = [ware.item for ware in content.shops[run.shop].wares]
    else:
        sides = run.choice or (content.events[run.event].faces if phase in ("roll", "keep") else ())
        on_offer = [item for side in sides for item in _items(side)]
    on_offer = [run.tile] if run.tile else on_offer
    lines += _section(text("heading-items"), [_in_full(words, item) for item in dict.fromkeys(on_offer)])
    if run.foe:
        lines += [GAP, *boss_table(words, run)]
    else:
        lines += [GAP, road_line(words, run)]
        if run.boss:
            hp = words.hp(content.bosses[run.boss].hp)
            lines += [f"**{words.who(1)}** {hp}", *boss_faces(words, run.boss, UNWORN)]
    status = words.status(run.hero, gold=run.gold, herbs=run.herbs)
    lines += [GAP, f"**{words.who(0)}** {status}", *words.card_in_full(run.hero)]
    left = {what: in_supply(content, run, what) for what in ("convert", "poison", "reroll", "herb", "gold")}
    return [*lines, GAP, text("supply-solo", **left)]


def _items(outcome: Outcome) -> list[str]:
    return [*filter(None, [outcome.item]), *(item for each in outcome.inner for item in _items(each))]


def _boss_outcomes(words: Words, run: Run) -> list[str]:
    content, lines = words.content, []
    _, foe = boss.opponent(content, run)
    for move in (move for move in decisions(content, run.hero) if not move.potion):
        after = boss.hero_acts(content, run, move, [])
        _, hurt = boss.opponent(content, after)
        sides = (
            _differences(words, run.hero, after.hero),
            _differences(words, Fighter(foe.hp, poison=foe.poison), Fighter(hurt.hp, poison=hurt.poison)),
        )
        now = " · ".join(f"{words.who(seat)} {words.listed(parts)}" for seat, parts in enumerate(sides) if parts)
        lines += [GAP, words.entry(words.move(move, run.hero, marker_left=False), now or words.text("no-change"))]
        if hurt.hp > bool(hurt.poison) and after.hero.hp and not run.follow_up:
            answers = []
            for face in FACES:
                answered, need = boss.boss_acts(content, after, play_of(content, run.hero, move), face, [])
                answers.append(f"`{face}`{signed(answered.hero.hp - after.hero.hp)}{'🛡️' * bool(need)}")
            lines.append(words.text("boss-answers", answers=" ".join(answers)))
    return lines
