"""What `solo_rules = 2` corrects, and that the first reading stands without it."""

from dataclasses import replace

import pytest

from rules.content.schema import Outcome
from tests.rules.solo.table import hero, on_road

WALK_ON = Outcome()


def first_reading(table):
    table.content = replace(table.content, numbers=replace(table.content.numbers, solo_rules=1))
    return table


def test_a_poisoned_player_on_one_hp_can_eat_in_the_last_shop():
    table = on_road(who=hero(hp=1, poison=1), gold=0, space=24, herbs=2)
    table.play("roll", "visit/smith", dice=[1])
    assert table.moves == ["leave", "herb"]
    assert table.play("herb", "leave", dice=[1]).hero.hp == 2
    old = first_reading(on_road(who=hero(hp=1, poison=1), gold=0, space=24, herbs=2))
    assert old.play("roll", "visit/smith", dice=[1]).result == "lost"


def test_a_herb_at_a_choice_asks_the_same_question_again():
    table = on_road(Outcome(choice=(Outcome(hp=-3, gold=50), WALK_ON)), who=hero(hp=2), herbs=1)
    table.play("roll", "herb", dice=[1])
    assert (table.run.hero.hp, table.moves) == (4, ["choose/1", "choose/2"])


@pytest.mark.parametrize("price", [Outcome(pay=10, next="here"), Outcome(hp=-1, next="here")])
def test_the_extra_space_sells_no_next_stop(price):
    face = Outcome(choice=(price, Outcome(gold=10), WALK_ON))
    for table, closed in (
        (on_road(face, space=25), True),
        (on_road(face, space=24), False),
        (first_reading(on_road(face, space=25)), False),
    ):
        table.play("roll", dice=[1])
        assert ("choose/1" not in table.moves) == closed


def test_an_events_tile_is_paid_for_only_when_it_is_placed():
    face = Outcome(choice=(Outcome(pay=10, item="earth"), WALK_ON))
    assert on_road(face).play("roll", "choose/1", "leave", dice=[1]).gold == 10
    assert on_road(face).play("roll", "choose/1", "place/1", dice=[1]).gold == 0
    assert on_road(face).play("roll", "choose/1", "back", "choose/2", dice=[1]).gold == 10
    assert first_reading(on_road(face)).play("roll", "choose/1", "leave", dice=[1]).gold == 0


def test_a_purchase_can_be_taken_back_but_not_for_ever():
    table = on_road(Outcome(shop="smith"), gold=50)
    table.play("roll", *["buy/longsword", "back"] * 40, "buy/fire", dice=[1])
    assert "back" not in table.moves
    assert (table.play("place/1").gold, table.run.hero.card[0]) == (0, "fire")
