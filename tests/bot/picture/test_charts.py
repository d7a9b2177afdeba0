import pytest
from PIL import ImageColor

from bot.picture import chance_chart, rating_chart
from bot.picture.palette import COBALT, GOLD, MOSS


def rows_with(image, colour, x):
    column = image.convert("RGB")
    return [y for y in range(image.height) if column.getpixel((x, y)) == ImageColor.getrgb(colour)]


def test_a_lead_for_seat_0_fills_upward_and_one_for_seat_1_downward(opened):
    image = opened(chance_chart((0.9, 0.9, 0.1, 0.1)))
    early, late = 170, 490
    assert not rows_with(image, MOSS, early) and not rows_with(image, COBALT, late)
    assert max(rows_with(image, COBALT, early)) < min(rows_with(image, MOSS, late))


def test_a_rising_rating_climbs(opened):
    image = opened(rating_chart((1400, 1500, 1600)))
    assert max(rows_with(image, GOLD, 450)) < min(rows_with(image, GOLD, 200))


@pytest.mark.parametrize("ratings", [[1500], [0, 0], [-300, 4000], [1500 + n % 7 for n in range(100)]])
def test_any_ratings_draw_a_line_across(opened, ratings):
    image = opened(rating_chart(tuple(ratings)))
    assert any(rows_with(image, GOLD, x) for x in (120, 121)) and any(rows_with(image, GOLD, x) for x in (530, 531))


@pytest.mark.parametrize("chances", [[1.0], [0.6 + n / 250 for n in range(101)]])
def test_the_shortest_and_longest_duels_fill_the_chart(opened, chances):
    image = opened(chance_chart(tuple(chances)))
    assert rows_with(image, COBALT, 120) and rows_with(image, COBALT, 530)
