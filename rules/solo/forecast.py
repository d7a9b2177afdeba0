"""What would happen on the road and in a boss fight: the numbers behind a fork's warning and "?"."""

from collections import Counter
from collections.abc import Iterable

from rules.content.schema import Content, Outcome
from rules.dice import FACES
from rules.duel.forecast import Plan, Prospect
from rules.fighter import play_of
from rules.moves import PASS
from rules.solo import boss, road
from rules.solo.state import Run

Risk = dict[str, int]
"""Amounts of `gold` or `hp` lost, or of `poison` taken. The player must suffer one, and chooses which."""


def risks(content: Content, run: Run, event: str) -> list[Risk]:
    """The worst that the dice can force, on this event, on someone who chooses with care."""
    return _worst(risk for face in content.events[event].faces for risk in _forced(content, run, face, Counter()))


def _forced(content: Content, run: Run, outcome: Outcome, lost: Counter[str]) -> list[Risk]:
    lost = lost + +Counter(gold=outcome.pay - outcome.gold, hp=-outcome.hp, poison=outcome.poison)
    run = road.settle(content, run, outcome, [])._replace(choice=outcome.choice)
    if not outcome.inner:
        return [{what: amount} for what, amount in lost.items()]
    if outcome.gamble:
        return _worst(risk for side in outcome.inner for risk in _forced(content, run, side, lost))
    found: list[Risk] = [{}]
    for option in outcome.choice:
        if road.is_open(content, run, option):
            found = _worst(_either(one, other) for other in _forced(content, run, option, lost) for one in found)
    return found


def _either(one: Risk, other: Risk) -> Risk:
    return one | other | {what: min(one[what], other[what]) for what in one.keys() & other.keys()}


def _worst(found: Iterable[Risk]) -> list[Risk]:
    """Without those that go without saying, as "1 HP or 20 G" does beside "2 HP"."""
    kept: list[Risk] = []
    for risk in found:
        if not any(_covers(other, risk) for other in kept):
            kept = [*(other for other in kept if not _covers(risk, other)), risk]
    return kept


def _covers(risk: Risk, milder: Risk) -> bool:
    return all(what in milder and milder[what] <= amount for what, amount in risk.items())


def prospects(content: Content, run: Run, plan: Plan) -> list[Prospect]:
    """One for each face of the boss's die; or only one, if the boss does not get to roll."""
    run, move = run._replace(hero=plan.fighter), plan.decision or PASS
    after = boss.hero_acts(content, run, move, [])
    if not run.follow_up and not boss.ended(after):
        after = boss.boss_suffers_poison(content, after, [])
    if run.follow_up or boss.ended(after):
        return [_prospect(content, run, after, None)]
    play = play_of(content, run.hero, move)
    return [_prospect(content, run, *boss.boss_acts(content, after, play, face, [])) for face in FACES]


def _prospect(content: Content, before: Run, after: Run, need: int | None) -> Prospect:
    (_, was), (_, foe) = boss.opponent(content, before), boss.opponent(content, after)
    end = at_once = boss.ended(after)
    if end is None and need is None:
        end = later if (later := boss.before_the_roll(content, after, [])).result else None
    return Prospect(
        hp=(after.hero.hp, foe.hp),
        winner=None if end is None else boss.HERO if end.result == "won" else boss.BOSS,
        is_over=end is not None,
        is_late=end is not at_once,
        follow_up=need is not None and end is None,
        poisons=after.hero.poison > before.hero.poison or foe.poison > was.poison,
    )
