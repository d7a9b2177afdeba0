import asyncio

import pytest

from bot.requests.throttle import LONGEST_REST, REST_A_CLICK, Throttle

ASKER, OTHER = 1, 2


@pytest.fixture
def rests(monkeypatch):
    """Each wait that the throttle imposes. None takes any time."""
    asked = []

    async def note(seconds):
        asked.append(seconds)

    monkeypatch.setattr("bot.requests.throttle.asyncio.sleep", note)
    return asked


async def work(throttle, user, clicks_meanwhile=0):
    async with throttle.heavy(user, counts=False):
        for _ in range(clicks_meanwhile):
            throttle.admit(OTHER)


@pytest.mark.parametrize(("clicks", "expected"), [(0, []), (2, [2 * REST_A_CLICK]), (100, [LONGEST_REST])])
async def test_slow_work_waits_only_if_the_same_persons_last_held_clicks_up(rests, clicks, expected):
    throttle = Throttle(lambda: 0)
    await work(throttle, ASKER, clicks)
    await work(throttle, OTHER)
    await work(throttle, ASKER)
    assert rests == expected


async def test_nobody_queues_behind_someone_who_asks_again_at_once(rests):
    throttle = Throttle(lambda: 0)
    await work(throttle, ASKER, clicks_meanwhile=1)
    async with throttle.heavy(ASKER, counts=False), asyncio.timeout(60):
        await work(throttle, OTHER)
    assert rests == [REST_A_CLICK]
