from typing import NamedTuple

import pytest

from rules.tuples import often_replaced


@often_replaced
class Point(NamedTuple):
    x: int
    y: int
    z: int = 0


def test_replacing_gives_a_copy_of_the_same_type():
    point = Point(1, 2)
    assert repr(point._replace(z=9, x=7)) == "Point(x=7, y=2, z=9)" and point == (1, 2, 0)


def test_a_field_that_does_not_exist_is_an_error():
    with pytest.raises(KeyError, match="w"):
        Point(1, 2)._replace(w=3)
