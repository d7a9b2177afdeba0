"""How long a round of 32 games takes to open under rate limits, and whether any clock starts before its board."""

import asyncio
import time

from rules.engine.store import codec
from tests.benchmarks.stage import STALL_SECONDS, WATCHED, longest_stall, running_bot, verdict
from tests.deployed.limits import REALISTIC, THREADS
from tests.deployed.night import Night

PLAYERS, TARGET = 64, 60
_LONGEST_WAIT = 2 * THREADS.seconds


async def _measure(threads_left):
    async with running_bot(**WATCHED) as bot:
        night, appeared = Night(bot, PLAYERS), {}
        bot.discord.limits = [each._replace(most=threads_left) if each is THREADS else each for each in REALISTIC]
        await night.gather()
        bot.discord.requests.clear()
        start, said = time.time(), len(bot.log)
        await night.start()
        while len(appeared) < PLAYERS // 2 and time.time() - start < _LONGEST_WAIT:
            appeared = dict.fromkeys(night.tables, time.time()) | appeared
            await asyncio.sleep(0.05)
        seconds = time.time() - start
        await asyncio.sleep(3)
        ((downtime,),) = bot.sql("SELECT json_extract(value, '$[1]') FROM meta WHERE key = 'uptime'")
        snapshots = {game: codec.read_snapshot(saved) for game, saved in bot.sql("SELECT id, snapshot FROM games")}
        early = max(at - downtime - max(c.since for c in snapshots[game].clocks) for game, at in appeared.items())
        in_threads = sum(place != night.channel for place in night.tables.values())
        print(f"With {threads_left} threads left to the channel in {THREADS.seconds} s:")
        print(f"  {len(appeared)} games opened in {seconds:.1f} s (at most {TARGET}: {verdict(seconds <= TARGET)})")
        print(f"  {in_threads} of them are in threads, and {len(night.threads)} threads were made")
        print(f"  {bot.discord.statuses().count(429)} requests were refused with 429")
        stall = longest_stall(bot.log[said:])
        print(f"  longest stall: {stall:.3f} s (at most {STALL_SECONDS} s: {verdict(stall <= STALL_SECONDS)})")
        print(f"  a clock was set at most {early:.2f} s before its board was there; a forfeit waits that much longer")


if __name__ == "__main__":
    # A first round, and a second that comes within the same window.
    for left in (THREADS.most, THREADS.most - PLAYERS // 2):
        asyncio.run(_measure(left))
