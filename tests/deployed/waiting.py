"""Waiting for another process, never for ever."""

import asyncio
import inspect
import time

PATIENCE = 60
"""Seconds. Only a fault takes this long, however busy the machine is."""


class Signal:
    """Wakes those who wait for it, so that they need not look so often."""

    def __init__(self):
        self._waiting = set()

    def set(self):
        for waiter in self._waiting:
            _wake(waiter)

    async def wait(self, seconds):
        """Until it is next set, or for so long."""
        loop = asyncio.get_running_loop()
        self._waiting.add(waiter := loop.create_future())
        timer = loop.call_later(seconds, _wake, waiter)
        try:
            await waiter
        finally:
            timer.cancel()
            self._waiting.discard(waiter)


def _wake(waiter):
    if not waiter.done():
        waiter.set_result(None)


async def until(condition, what, every=0.01, signal=None):
    """The first true value of `condition`, which may be async. A `signal` has it looked at sooner."""
    deadline = time.monotonic() + PATIENCE
    while time.monotonic() < deadline:
        value = condition()
        if value := await value if inspect.isawaitable(value) else value:
            return value
        await (signal.wait(every) if signal else asyncio.sleep(every))
    raise AssertionError(f"gave up waiting for {what}")
