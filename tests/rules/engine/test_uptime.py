import pytest

from bot.store import Store
from rules.engine.daily import DAY, closes_at, last_closed_day, live_streak
from rules.engine.uptime import Uptime


class Wall:
    now = 1000.0

    def __call__(self):
        return self.now


@pytest.fixture
async def heartbeats(tmp_path):
    store = await Store.open(tmp_path / "hoshi.db")
    yield store.heartbeats
    await store.close()


async def running(heartbeats, wall):
    uptime = Uptime(heartbeats, wall)
    await uptime.start()
    await uptime.beat()
    return uptime


async def test_the_clock_stands_while_the_process_is_gone(heartbeats):
    wall = Wall()
    deadline = (await running(heartbeats, wall)).now() + 180
    wall.now += 5000
    assert (await running(heartbeats, wall)).to_wall(deadline) == wall.now + 180


async def test_the_clock_stands_while_the_gateway_is_down(heartbeats):
    wall = Wall()
    uptime = await running(heartbeats, wall)
    wall.now += 10
    uptime.stop()
    wall.now += 60
    await uptime.beat()
    wall.now += 5
    assert uptime.now() == 1015


async def test_the_clock_stands_while_the_process_is_suspended(heartbeats):
    wall = Wall()
    uptime = await running(heartbeats, wall)
    wall.now += 3600
    await uptime.beat()
    assert uptime.now() == 1000


def test_a_day_closes_an_hour_after_it_ends():
    assert closes_at(10) == 11 * DAY + 3600
    assert (last_closed_day(closes_at(10) - 1), last_closed_day(closes_at(10))) == (9, 10)


def test_a_streak_lasts_while_the_next_day_can_still_be_finished():
    assert (live_streak(3, 10, closes_at(11) - 1), live_streak(3, 10, closes_at(11))) == (3, 0)
