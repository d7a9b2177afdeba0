"""Waiting for another process, never for ever."""

import asyncio
import inspect
import time

PATIENCE = 60
"""Seconds. Only a fault takes this long, however busy the machine is."""


async def until(condition, what, every=0.01):
    """The first true value of `condition`, which may be async."""
    deadline = time.monotonic() + PATIENCE
    while time.monotonic() < deadline:
        value = condition()
        if value := await value if inspect.isawaitable(value) else value:
            return value
        await asyncio.sleep(every)
    raise AssertionError(f"gave up waiting for {what}")
