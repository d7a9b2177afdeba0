"""The expert looks ahead on a copy of the road's rules. It must agree with playing them."""

from dataclasses import fields, replace
from random import Random
from statistics import fmean

import pytest

from rules import solo
from rules.ai.solo.expert import Expert
from rules.ai.solo.plan import RoadPlan
from rules.content.schema import Gamble, Outcome
from rules.dice import FACES, OutOfDice, ScriptedDice
from rules.moves import HERB, ROLL
from rules.solo import road
from rules.solo.state import SPACES, Run
from tests.rules.solo.table import NOTHING, event, hero
from tests.rules.solo.test_players import CONTENT as SMALL
from tests.support.battles import CONTENT


class Fingerprinter(Expert):
    """Gives every position a value of its own, so that any difference shows."""

    def _wealth(self, run, card):
        # The plan does not care which face holds a tile.
        held = run.hero._replace(die=0, card=sorted(filter(None, card))), run.gold, run.herbs, run.named
        return Random(repr(held)).random()

    def _condition(self, run):
        return 0


def best_by_the_rules(judge, run, move, rolls=()):
    try:
        after, _ = solo.apply(CONTENT, run, move, ScriptedDice(rolls))
    except OutOfDice:
        return fmean(best_by_the_rules(judge, run, move, (*rolls, face)) for face in FACES)
    onward = [each for each in solo.legal(CONTENT, after) if each != HERB and each.do != "back"]
    if None in after.hero.card:  # the expert covers no tile while a face is empty
        onward = [each for each in onward if not (each.do == "place" and after.hero.tile_at(each.number))]
    return max(best_by_the_rules(judge, after, each) for each in onward) if onward else judge._worth(after)


@pytest.mark.parametrize("name", CONTENT.events)
def test_every_face_of_every_card_leads_where_the_rules_say(name, monkeypatch):
    monkeypatch.setattr(road, "move_on", lambda content, run, dice, events: run._replace(phase="over"))
    rng, judge = Random(name), Fingerprinter(CONTENT)
    for space in (1, 12, SPACES, SPACES + 1) * 3:
        who = hero(*rng.sample(list(CONTENT.tiles), rng.randint(0, 6)), hp=rng.randint(1, 10), poison=rng.randint(0, 4))
        run = Run("roll", who, rng.choice((0, 10, 30, 340)), trail=(name,) * space, had_potion=rng.random() < 0.5)
        for face, outcome in zip(FACES, CONTENT.events[name].faces, strict=True):
            assert judge._outcome(run, outcome) == pytest.approx(best_by_the_rules(judge, run, ROLL, (face,)))


GIFTS = {
    "pay": Outcome(pay=10, gold=30),
    "gold": Outcome(gold=30),
    "hp": Outcome(hp=-1),
    "poison": Outcome(poison=1),
    "next": Outcome(next="cave"),
    "item": Outcome(item="fire"),
    "amount": Outcome(item="herb", amount=2),
    "shop": Outcome(shop="smith"),
    "gamble": Outcome(gamble=Gamble(4, Outcome(gold=30), NOTHING)),
    "choice": Outcome(choice=(Outcome(gold=30), NOTHING)),
}


@pytest.mark.parametrize("part", [field.name for field in fields(Outcome)])
def test_the_plan_counts_every_part_of_an_outcome(part):
    def outlook(outcome):
        content = replace(SMALL, events=SMALL.events | {"mine": event(*[outcome] * 6)})
        plan = RoadPlan(content, list(content.bosses.values()))
        return [plan.wealth(SPACES, None, (), gold) for gold in (0, 50)], plan.health(SPACES, None, 5)

    without = replace(GIFTS[part], **{part: getattr(NOTHING, part)})
    assert outlook(GIFTS[part]) != outlook(without)
