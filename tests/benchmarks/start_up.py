"""How long `hoshi --help` takes, how soon a restarted bot answers a click, and its longest stall from cold."""

import asyncio
import subprocess
import sys
import time
from statistics import median

from tests.benchmarks.load import open_tables
from tests.benchmarks.stage import STALL_SECONDS, WATCHED, at_rest, longest_stall, scratch_deployment, verdict

STARTS, GAMES = 5, 45
TARGETS = {"hoshi --help": 0.3, "start-up to the first answered click": 2, "longest stall from cold": STALL_SECONDS}


def _help_seconds():
    start = time.perf_counter()
    subprocess.run(
        [sys.executable, "-c", "from bot.cli import main; main()", "--help"], check=True, capture_output=True
    )
    return time.perf_counter() - start


async def _measure():
    """The first click comes as soon as the gateway is open. Then each live board is drawn again, and gets a click."""
    async with scratch_deployment(**WATCHED) as deployment:
        await deployment.start()
        tables, rows = await open_tables(deployment, GAMES), []
        for _ in range(STARTS):
            await deployment.stop()
            deployment.starts_file.unlink(missing_ok=True)
            asked, start = _help_seconds(), time.perf_counter()
            deployment.bot = await deployment.hoshi("run")
            await tables[0].move()
            answered = time.perf_counter() - start
            for table in tables:
                await table.begin_if_over()
                await table.move()
                await table.begin_if_over()
            await at_rest(deployment.bot)
            rows.append((asked, answered, longest_stall(deployment.bot.output)))
    for (name, target), seconds in zip(TARGETS.items(), map(median, zip(*rows, strict=True)), strict=True):
        print(f"{name}: {seconds:.3f} s, the median of {STARTS} (at most {target} s: {verdict(seconds <= target)})")
    print(f"the longest stall in any start: {max(row[-1] for row in rows):.3f} s")


if __name__ == "__main__":
    asyncio.run(_measure())
