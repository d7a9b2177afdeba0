"""A duel's boards, measured in the demo's page at a phone's width."""

from functools import partial
from heapq import nlargest

import pytest

from bot.render import phone
from bot.render.board import Form, board
from rules.engine.games import modes
from rules.engine.people import Person
from rules.ratings import Rivalry
from tests.browser.boards import shown
from tests.browser.page import CHROMIUM
from tests.browser.test_fit import NAMES
from tests.support.views import pressed

pytestmark = pytest.mark.skipif(CHROMIUM is None, reason="no Chromium on PATH (Debian: apt-get install chromium)")
MODES = (
    modes.Versus(),
    modes.Versus(rules="starfall", introduces=True, series=Rivalry(1, 1, 1)),
    modes.Practice(level="expert"),
    modes.Practice(rules="starfall"),
)


@pytest.mark.parametrize("language", NAMES)
async def test_the_tallest_boards_of_each_phase_fit_a_phone(language):
    people = tuple(Person(key, key, name) for key, name in enumerate(NAMES[language], 1))
    phases = {}
    for view in (view for mode in MODES for seed in range(20) for view in pressed(mode, seed, people, "random")):
        phases.setdefault(view.state.phase, []).append(board(view, language, Form()))
    panels = [each for found in phases.values() for each in nlargest(4, found, partial(phone.height, pictured=True))]
    heights = [(await element.bounding_box())["height"] async for element in shown(language, panels)]
    assert max(heights) > 550
    assert [(panel.lines, panel.rows) for panel, height in zip(panels, heights, strict=True) if height > 600] == []
