import pytest

from rules.engine.store import Store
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
    uptime = Uptime(heartbeats, wall, wall)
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


@pytest.mark.parametrize("step", [-3600, 2 * 86400])
async def test_setting_the_hosts_date_moves_no_deadline(heartbeats, step):
    wall, steady = Wall(), Wall()
    uptime = Uptime(heartbeats, wall, steady)
    await uptime.start()
    await uptime.beat()
    wall.now, steady.now = wall.now + 10 + step, steady.now + 10
    await uptime.beat()
    assert uptime.now() == 1010 and (await running(heartbeats, Wall())).now() == 1010
