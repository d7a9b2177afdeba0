"""Boards and private replies, measured in the demo's page at a phone's width."""

from heapq import nlargest

import pytest

from bot.delivery.transport import Channel
from bot.ops.demo import demo
from bot.render import phone
from bot.render.board import Form, board
from bot.render.explain import explain
from bot.render.screens import words_of
from bot.render.solo.screens import SCREENS
from rules.engine.games import modes
from rules.engine.people import Person, Place
from rules.engine.scoring.climb import Climb
from rules.ratings import Rivalry
from tests.browser.page import CHROMIUM, open_page, refresh
from tests.support import reach
from tests.support.runs import walked
from tests.support.views import played

pytestmark = pytest.mark.skipif(CHROMIUM is None, reason="no Chromium on PATH (Debian: apt-get install chromium)")

NAMES = {"en": ("Christopher_92", "Wilhelmina Moon"), "ja": ("ほしぞらのたびびと", "さくら＠夜ふかし")}
MODES = (
    modes.Versus(),
    modes.Versus(rules="starfall", introduces=True, series=Rivalry(1, 1, 1)),
    modes.Versus(rules="starfall", series=Rivalry(1, 1, 1)),
    modes.Practice(level="expert"),
    modes.Solo(climb=Climb()),
    modes.Solo(opening="solo/eclipse_dragon", night=10, gift="gambler", climb=Climb(gifts=("gambler",))),
    modes.Daily(day=20_000),
)
RUNS = (
    modes.Solo(climb=Climb()),
    modes.Solo(opening="solo/moon_wolf", night=6, unrated="hinted"),
    modes.Solo(opening="solo/eclipse_dragon", night=10, gift="gambler", climb=Climb(gifts=("gambler",))),
    modes.Daily(day=20_000),
)


def tallest(language, games=25, each=1):
    """For each mode and phase, the boards that the estimate puts tallest; and the tallest answers to "?"."""
    people = tuple(Person(key, key, name) for key, name in enumerate(NAMES[language], 1))
    found = {}
    for mode in MODES:
        for view, _ in (moment for seed in range(games) for moment in played(mode, seed, people)):
            found.setdefault((mode, view.state.phase), []).append(view)
    panels = []
    for views in found.values():
        boards = [(board(view, language, Form(picture=True)), view) for view in views[:: len(views) // 150 + 1]]
        boards.sort(key=lambda pair: -phone.height(pair[0], pictured=True))
        panels += [panel for panel, _ in boards[:each]]
    answers = [explain(words_of(view, language), view, 0) for views in found.values() for view in views[::9]]
    return panels + sorted(answers, key=lambda panel: -phone.height(panel, pictured=False))[:4]


async def heights(language, panels):
    async with demo(language=language) as opened, open_page(opened.preview.url) as page:
        channel, found = Channel(opened.env.bot, Place(opened.channel.guild.id, opened.channel.id)), []
        for panel in panels:
            message = await reach.as_bot(opened.env, channel.send(panel))
            await refresh(page)
            found.append((await page.locator("#channel-message-list > *").last.bounding_box())["height"])
            await reach.as_bot(opened.env, channel.delete(message))
        return found


@pytest.mark.parametrize("language", NAMES)
async def test_the_tallest_boards_and_answers_fit_a_phone(language):
    panels = tallest(language)
    measured = await heights(language, panels)
    height, panel = max(zip(measured, panels, strict=True), key=lambda pair: pair[0])
    assert 600 < height <= phone.TALLEST_BOARD, (panel.title, panel.lines)


@pytest.mark.parametrize("language", NAMES)
async def test_the_tallest_boards_of_a_run_fit_a_phone(language):
    found, person = {}, Person(1, 1, NAMES[language][0])
    for view in (view for mode in RUNS for seed in range(25) for view in walked(mode, seed, person=person)):
        found.setdefault(view.state.phase, []).append(view)

    def estimate(view):
        panel = SCREENS.board(words_of(view, language), view, view.state, full=False)
        return phone.height(panel, pictured=True) + 38 * bool(view.mode.unrated)

    panels = [board(view, language, Form()) for views in found.values() for view in nlargest(2, views, key=estimate)]
    measured = await heights(language, panels)
    height, panel = max(zip(measured, panels, strict=True), key=lambda pair: pair[0])
    assert 500 < height <= 600, (panel.title, panel.lines)
