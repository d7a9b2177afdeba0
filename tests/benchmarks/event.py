"""How long a round of 32 games takes to open under rate limits, and whether any clock starts before its board."""

import asyncio
import time

from rules.engine.store import codec
from tests.benchmarks.stage import running_bot, verdict
from tests.deployed.night import Night

PLAYERS, TARGET = 64, 60
# Discord publishes only the first. The others are the commonly reported one for a channel's messages.
RATES = {"*": (50, 1), "POST /channels/*/messages": (5, 5), "POST /channels/*/threads": (5, 5), "PATCH *": (5, 5)}


async def _measure():
    async with running_bot() as bot:
        night, appeared = Night(bot, PLAYERS), {}
        await night.begin()
        bot.discord.rates, start = RATES, time.time()
        while len(appeared) < PLAYERS // 2:
            appeared = dict.fromkeys(night.tables, time.time()) | appeared
            await asyncio.sleep(0.05)
        seconds = max(appeared.values()) - start
        await asyncio.sleep(3)
        ((downtime,),) = bot.sql("SELECT json_extract(value, '$[1]') FROM meta WHERE key = 'uptime'")
        games = bot.sql("SELECT channel, snapshot FROM games")
        early = max(
            appeared[at] - downtime - max(c.since for c in codec.read_snapshot(saved).clocks) for at, saved in games
        )
        print(f"{len(games)} games opened in {seconds:.1f} s (at most {TARGET}: {verdict(seconds <= TARGET)})")
        print(f"{bot.discord.statuses().count(429)} requests were refused with 429 and sent again")
        print(f"a clock was set at most {early:.2f} s before its board was there; a forfeit waits that much longer")


if __name__ == "__main__":
    asyncio.run(_measure())
