"""A daily run's story as a grid. No event, tile or boss is named."""

from collections.abc import Sequence

from bot.render.words import Words
from rules.engine.daily import date_of
from rules.events import Exchange
from rules.game import Step
from rules.solo.score import score
from rules.solo.state import STAGES, Run

_HEALTH = "🟥🟧🟨🟩💚"
"""By the share of HP left; the last is for all of it."""
_TURNS = {(True, False): "⚔️", (True, True): "💥", (False, True): "🩸", (False, False): "▫️"}
"""By whether the boss was hurt, and the hero."""
_TURNS_SHOWN = 16


def daily_share(words: Words, day: int, steps: Sequence[Step], streak: int) -> str:
    runs = [step.state for step in steps if isinstance(step.state, Run)]
    points, streak_line = score(words.content, runs[-1]).total, words.text("daily-share-streak", streak=streak)
    return words.text(
        "daily-share", date=str(date_of(day)), marks=grid(words.content.numbers.max_hp, steps), points=points
    ) + streak_line * bool(streak)


def grid(max_hp: int, steps: Sequence[Step]) -> str:
    """The lowest HP of each stage, and then how each turn of the fight went."""
    runs = [step.state for step in steps if isinstance(step.state, Run)]
    lowest = [
        min((run.hero.hp for run in runs if run.stage == stage and not run.foe), default=None)
        for stage in range(1, STAGES + 1)
    ]
    road = "".join("⬛" if hp is None else _HEALTH[4 * hp // max_hp] if hp else "💀" for hp in lowest)
    turns: dict[int, tuple[bool, bool]] = {}
    for event in (event for step in steps for event in step.events if isinstance(event, Exchange)):
        hit, hurt = turns.get(event.turn, (False, False))
        turns[event.turn] = (
            hit or event.hp_after[1] < event.hp_before[1],
            hurt or event.hp_after[0] < event.hp_before[0],
        )
    fight = "…" * (len(turns) > _TURNS_SHOWN) + "".join(_TURNS[each] for each in list(turns.values())[-_TURNS_SHOWN:])
    return f"{road}\n{fight}{ {'won': '🌠', 'lost': '💀'}.get(runs[-1].result or '', '🏳️') }" if runs[-1].foe else road
