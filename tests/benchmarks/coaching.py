"""Everyone else's answers, while ten people ask for hints and reviews as fast as the bot lets them."""

import asyncio
import time
from collections import Counter

import numpy as np

from bot.requests.throttle import PER_SECOND
from tests.benchmarks.load import A_NIGHTS_BOSS, open_tables, stream
from tests.benchmarks.stage import running_bot, verdict

GAMES, RATE, ASKERS, TARGET = 300, 75, 10, 2
ROUNDS, SECONDS_A_ROUND = 3, 20


async def _ask(table, stop, answered):
    """A hint before each move, and a review after each game, so that no answer is one that the bot remembers."""
    while not stop.is_set():
        start, action = time.perf_counter(), "hinted" if table.prompts else "review"
        exchange = await table.read(action)
        answered["refused" if exchange.is_refusal else action] += 1
        await (table.move() if table.prompts else table.begin())
        await asyncio.sleep(start + 2 / PER_SECOND - time.perf_counter())


async def _measure():
    async with running_bot() as bot:
        tables, askers = await open_tables(bot, GAMES), []
        for number in range(ASKERS):
            table = bot.table("solo" if number % 2 else "practice")
            table.options = {"boss": A_NIGHTS_BOSS} if number % 2 else {"level": "normal"}
            askers.append(await table.begin())
        await stream(bot.bot, tables, RATE, SECONDS_A_ROUND)  # this rasterises the common sprites
        quiet, crowded, answered = [], [], Counter()
        for _ in range(ROUNDS):
            quiet += (await stream(bot.bot, tables, RATE, SECONDS_A_ROUND)).answers
            stop = asyncio.Event()
            async with asyncio.TaskGroup() as group:
                for table in askers:
                    group.create_task(_ask(table, stop, answered))
                crowded += (await stream(bot.bot, tables, RATE, SECONDS_A_ROUND)).answers
                stop.set()
    before, during = (1000 * np.percentile(each, (50, 99), method="higher") for each in (quiet, crowded))
    print(f"{GAMES} games at {RATE} clicks a second: median {before[0]:.0f} ms, p99 {before[1]:.0f} ms")
    print(f"beside {ASKERS} askers: median {during[0]:.0f} ms, p99 {during[1]:.0f} ms; they got {dict(answered)}")
    ratio = during[1] / before[1]
    print(f"{ratio:.2f}× the quiet p99 (at most {TARGET}×: {verdict(ratio <= TARGET)})")


if __name__ == "__main__":
    asyncio.run(_measure())
