"""What would happen in a boss fight: the numbers behind "?", from the code that plays real turns."""

from rules.content.schema import Content
from rules.dice import FACES
from rules.duel.forecast import Plan, Prospect
from rules.fighter import play_of
from rules.moves import PASS
from rules.solo import boss
from rules.solo.state import Run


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
