"""Where each choice of a duel's turn leads, against each of the other side's."""

from bot.render.outlook import heading, hp_cell, plan_name, reroll_block
from bot.render.screens import Block
from bot.render.words import Words
from rules.duel.forecast import Plan, duel_plans, prospect
from rules.duel.state import Position


def in_a_duel(words: Words, position: Position, seat: int) -> tuple[list[str], list[Block]]:
    """The lines that head every page, and a block for each of the seat's moves."""
    content, other = words.content, 1 - seat
    theirs = duel_plans(content, position, other)
    blocks = []
    for mine in duel_plans(content, position, seat):
        # Their move with the potion shares a line with the same move without it.
        cells: dict[str, list[str]] = {}
        for plan in theirs:
            cell = hp_cell(words, prospect(content, position, *((plan, mine) if seat else (mine, plan))), seat, other)
            drinks = plan.decision is not None and plan.decision.potion
            cells.setdefault(opposing(words, plan), []).append(f"🧪 {cell}" if drinks else cell)
        lines = [(words.text("against", move=name) if name else "") + " · ".join(each) for name, each in cells.items()]
        blocks.append([f"**{plan_name(words, mine, position.fighters[seat].die)}**", *lines])
    head = [heading(words, position.phase, seat, other)]
    if any(plan.decision and plan.decision.potion for plan in theirs):
        head.append(words.text("outlook-their-potion"))
    return head, blocks + reroll_block(words, position.phase == "adjust" and bool(position.fighters[seat].reroll))


def opposing(words: Words, plan: Plan) -> str:
    if (move := plan.decision) is None:
        return ""
    name = words.tile(plan.fighter.tile_at(move.number or plan.fighter.die))
    name = words.text("move-copy", name=name) if move.number else name
    name = words.text(f"move-mode-{move.mode}", move=name) if move.mode else name
    name = words.text("move-pass") if move.do == "pass" else name
    return f"`{plan.fighter.die}` {name}" if plan.adjustment else name
