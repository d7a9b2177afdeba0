"""How long `hoshi --help` takes, how soon a restarted bot answers a click, and its longest stall just after."""

import asyncio
import subprocess
import sys
import time
from statistics import median

from tests.benchmarks.stage import scratch_deployment, verdict

STARTS, WATCHED_SECONDS = 5, 4
TARGETS = {"hoshi --help": 0.3, "start-up to the first answered click": 2, "longest stall after that click": 0.05}


def _help_seconds():
    start = time.perf_counter()
    subprocess.run(
        [sys.executable, "-c", "from bot.cli import main; main()", "--help"], check=True, capture_output=True
    )
    return time.perf_counter() - start


async def _longest_stall(deployment):
    """The longest wait for a page that does not exist, which needs nothing but a turn of the event loop."""
    waits, end = [], time.perf_counter() + WATCHED_SECONDS
    while (start := time.perf_counter()) < end:
        async with deployment.request("/nothing"):
            waits.append(time.perf_counter() - start)
    return max(waits)


async def _measure():
    async with scratch_deployment() as deployment:
        await deployment.start()
        table, rows = await deployment.table("duel").begin(), []
        for _ in range(STARTS):
            await deployment.stop()
            deployment.starts_file.unlink(missing_ok=True)
            asked, start = _help_seconds(), time.perf_counter()
            await deployment.start()
            await table.move()
            rows.append((asked, time.perf_counter() - start, await _longest_stall(deployment)))
    for (name, target), seconds in zip(TARGETS.items(), map(median, zip(*rows, strict=True)), strict=True):
        print(f"{name}: {seconds:.2f} s, the median of {STARTS} (at most {target} s: {verdict(seconds <= target)})")


if __name__ == "__main__":
    asyncio.run(_measure())
