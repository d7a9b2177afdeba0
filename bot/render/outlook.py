"""Where each choice of a battle leads: the HP that both sides would have, and who would have won."""

from bot.render.words import Words, escaped
from rules.duel.forecast import Plan, Prospect, duel_plans, plans, prospect
from rules.duel.state import Position
from rules.solo.forecast import prospects
from rules.solo.state import Run

Block = list[str]
"""One move's lines, which stay together on a page."""


def in_a_duel(words: Words, position: Position, seat: int) -> tuple[list[str], list[Block]]:
    """The lines that head every page, and a block for each of the seat's moves."""
    content, other = words.content, 1 - seat
    theirs = duel_plans(content, position, other)
    blocks = []
    for mine in duel_plans(content, position, seat):
        # Their move with the potion shares a line with the same move without it.
        cells: dict[str, list[str]] = {}
        for plan in theirs:
            cell = _cell(words, prospect(content, position, *((plan, mine) if seat else (mine, plan))), seat)
            drinks = plan.decision is not None and plan.decision.potion
            cells.setdefault(opposing(words, plan), []).append(f"🧪 {cell}" if drinks else cell)
        lines = [(words.text("against", move=name) if name else "") + " · ".join(each) for name, each in cells.items()]
        blocks.append([f"**{plan_name(words, mine, position.fighters[seat].die)}**", *lines])
    head = [_head(words, position.phase, seat)]
    if any(plan.decision and plan.decision.potion for plan in theirs):
        head.append(words.text("outlook-their-potion"))
    return head, blocks + _reroll(words, position.phase == "adjust" and bool(position.fighters[seat].reroll))


def against_a_boss(words: Words, run: Run) -> tuple[list[str], list[Block]]:
    blocks, adjusting = [], run.phase == "adjust"
    for plan in plans(words.content, run.hero, adjusting=adjusting, deciding=not adjusting):
        cells = [_cell(words, each, 0) for each in prospects(words.content, run, plan)]
        faces: dict[str, str] = {}
        for face, cell in enumerate(cells, 1):
            faces[cell] = f"{faces.get(cell, '')} {face}"
        lines = [words.text("boss-rolls", faces=rolled.strip()) + cell for cell, rolled in faces.items()]
        blocks.append([f"**{plan_name(words, plan, run.hero.die)}**", *(lines if cells[1:] else cells)])
    head = [_head(words, run.phase, 0), *[words.text("outlook-boss-follow-up")] * run.follow_up]
    return head, blocks + _reroll(words, adjusting and bool(run.hero.reroll))


def _head(words: Words, phase: str, seat: int) -> str:
    mine, theirs = (escaped(words.names[each]) for each in (seat, 1 - seat))
    return words.text(f"outlook-{phase}", mine=mine, theirs=theirs)


def plan_name(words: Words, plan: Plan, die: int) -> str:
    assert plan.decision is not None
    decision = words.move(plan.decision, plan.fighter, marker_left=False)
    if plan.adjustment is None:
        return decision
    adjustment = words.move(plan.adjustment, plan.fighter._replace(die=die))
    is_plain = plan.decision.do == "use" and not (plan.decision.mode or plan.decision.number)
    return adjustment if is_plain else words.text("outlook-then", first=adjustment, then=decision)


def opposing(words: Words, plan: Plan) -> str:
    if (move := plan.decision) is None:
        return ""
    name = words.tile(plan.fighter.tile_at(move.number or plan.fighter.die))
    name = words.text("move-copy", name=name) if move.number else name
    name = words.text(f"move-mode-{move.mode}", move=name) if move.mode else name
    name = words.text("move-pass") if move.do == "pass" else name
    return f"`{plan.fighter.die}` {name}" if plan.adjustment else name


def _cell(words: Words, outcome: Prospect, seat: int) -> str:
    cell = f"**{outcome.hp[seat]}**–{outcome.hp[1 - seat]}"
    if outcome.is_over:
        verdict = "draw" if outcome.winner is None else "win" if outcome.winner == seat else "loss"
        marked = words.text(f"outlook-{verdict}")
        return f"{cell} {words.text('outlook-late', verdict=marked) if outcome.is_late else marked}"
    extras = {"poison": outcome.poisons, "follow-up": outcome.follow_up}
    return " ".join([cell, *(words.text(f"outlook-{name}") for name, happens in extras.items() if happens)])


def _reroll(words: Words, is_offered: bool) -> list[Block]:
    return [[f"**{words.text('move-reroll')}**", words.text("outlook-reroll")]] if is_offered else []
