"""Many live games under a steady stream of clicks; then the baseline, under faster ones until it answers too late."""

import asyncio
import gc
import math
import random
import time
from collections import Counter
from itertools import count, cycle, islice
from typing import NamedTuple

import click
import numpy as np

from rules.content.pack import builtin
from tests.benchmarks.stage import IdleTable, running_baseline, running_bot, verdict
from tests.deployed.audit import check_moves, check_ratings
from tests.deployed.table import MODES

P99_SECONDS, LONGEST_SECONDS, MEMORY_MIB = 0.25, 3, 250
FLAT_MIB_A_MINUTE = 0.1
SECONDS_BETWEEN_A_PLAYERS_CLICKS = 5
_MIX = ("duel", "duel", *MODES)
_LEVELS = ("easy", "normal", "expert", "expert")
_LEADERBOARDS, _EXPLANATIONS, _HINTS = 0.005, 0.04, 0.1
"""Shares of all clicks; for hints, of those in practice."""
_REVIEWED, _REVIEWS = ("duel", "slow", "practice"), 0.25
"""The share of these games that is reviewed when they end."""
_NIGHTS = 0.5
"""The share of solo runs that are played on the first night, which choosing one of its own bosses opens."""
A_NIGHTS_BOSS = next(name for name, boss in builtin().bosses.items() if boss.nights_only)
_SERVERS, _HEAD_START, _STEP_SECONDS, _LEG_SECONDS = 50, 20, 15, 300


class Stream(NamedTuple):
    answers: list[float]
    late: Counter
    """How many answers of each kind took longer than the p99 may."""
    memory: list[float]
    bot_cores: float
    loopback_cores: float

    @property
    def p99(self):
        return np.percentile(self.answers, 99, method="higher")

    @property
    def is_in_time(self):
        return self.p99 <= P99_SECONDS and max(self.answers) <= LONGEST_SECONDS

    def __str__(self):
        median, p99, most = (1000 * each for each in (np.median(self.answers), self.p99, max(self.answers)))
        return (
            f"{len(self.answers):,} clicks; median {median:.0f} ms, p99 {p99:.0f} ms, longest {most:.0f} ms; "
            f"{self.bot_cores:.0%} of a core (the loopback: {self.loopback_cores:.0%})"
            + "".join(f"; late: {number} {kind}" for kind, number in self.late.most_common(4))
        )


def _aside(table):
    """What a player does instead of moving, if anything."""
    if table.mode is None:
        return None
    if not table.prompts:
        return table.read("review")
    draw = random.random()
    if draw < _LEADERBOARDS:
        return table.look_up("leaderboard", board=random.choice(("duel", "solo", "daily")))
    if draw < _LEADERBOARDS + _EXPLANATIONS:
        return table.read("explain")
    return table.read("hint") if table.mode == "practice" and random.random() < _HINTS else None


async def stream(process, tables, rate, seconds):
    """Clicks arrive at random moments, however the bot is doing, and each is timed from when it was due."""
    free, answers, memory, overdue = list(tables), [], [], Counter()

    async def click_at(table, due):
        if table.mode not in _REVIEWED:  # its clock may have ended it
            await table.begin_if_over()
        late = time.perf_counter() - due
        aside = _aside(table)
        exchange = await (aside or table.attempt())
        # A slow duel's click is only acknowledged, and its board comes as a new message: that wait is timed whole.
        seconds = late + exchange.seconds if exchange.seconds else time.perf_counter() - due
        is_refused = exchange.is_refusal if aside else exchange.private
        answers.append(math.inf if is_refused or exchange.is_lost else seconds)
        if answers[-1] > P99_SECONDS:
            overdue[f"{table.mode} {'aside' if aside else 'move'}"] += 1
        if is_refused:
            print(f"refused in {table.mode}: {exchange.private}")
        if aside or table.mode not in _REVIEWED or random.random() >= _REVIEWS:
            await table.begin_if_over()
        free.append(table)

    gc.collect()
    gc.disable()  # the loopback keeps every click, and its growing pauses would be counted against the bot
    start = due = time.perf_counter()
    bot_before, own_before = process.cpu_seconds, time.process_time()
    async with asyncio.TaskGroup() as group:
        while (due := due + random.expovariate(rate)) < start + seconds:
            await asyncio.sleep(due - time.perf_counter())
            if len(memory) < due - start:
                memory.append(process.system.memory_info().rss / 2**20)
            if free:
                group.create_task(click_at(free.pop(random.randrange(len(free))), due))
            else:
                answers.append(math.inf)
    elapsed = time.perf_counter() - start
    gc.enable()
    return Stream(
        answers,
        overdue,
        memory,
        (process.cpu_seconds - bot_before) / elapsed,
        (time.process_time() - own_before) / elapsed,
    )


async def open_tables(bot, games):
    """Each is a random way into its game, so that all phases are in the mix from the start."""
    guilds, slots = [bot.discord.create_guild() for _ in range(_SERVERS)], asyncio.Semaphore(20)

    async def open_table(mode):
        async with slots:
            table = bot.table(mode, random.choice(guilds))
            table.options = {"level": random.choice(_LEVELS)} if mode == "practice" else {}
            if mode == "solo" and random.random() < _NIGHTS:
                table.options = {"boss": A_NIGHTS_BOSS}
            await table.begin()
            for _ in range(random.randrange(_HEAD_START)):
                await table.move()
                await table.begin_if_over()
            return table

    return await asyncio.gather(*map(open_table, islice(cycle(_MIX), games)))


def _print_legs(steady, seconds):
    legs = max(1, seconds // _LEG_SECONDS)
    for number, answers in enumerate(np.array_split(steady.answers, legs), 1):
        memory = steady.memory[len(steady.memory) * number // legs - 1]
        p99 = 1000 * np.percentile(answers, 99, method="higher")
        print(f"  to minute {seconds * number / legs / 60:.0f}: p99 {p99:.0f} ms, then {memory:.1f} MiB")
    later, peak = steady.memory[len(steady.memory) // 3 :], max(steady.memory)
    slope = 60 * np.polyfit(range(len(later)), later, 1)[0]
    is_met = peak < MEMORY_MIB and slope <= FLAT_MIB_A_MINUTE
    print(f"memory: {slope:+.2f} MiB a minute after the first third, peak {peak:.0f}", end=" ")
    print(f"(flat and under {MEMORY_MIB}: {verdict(is_met)})")


async def _baseline_limit(games, rate):
    """The fastest stream that the baseline answers in time, if only for a short while."""
    async with running_baseline() as baseline:
        tables, held = [IdleTable(baseline) for _ in range(games)], 0
        for faster in count(rate, 100):
            step = await stream(baseline.bot, tables, faster, _STEP_SECONDS)
            print(f"baseline at {faster} a second: {step}")
            if not step.is_in_time:
                break
            held = faster
    return held


async def _measure(games, rate, seconds):
    async with running_bot() as bot:
        tables = await open_tables(bot, games)
        steady = await stream(bot.bot, tables, rate, seconds)
        live = (await bot.metrics())["hoshi_live_games"]
        print(f"{live:,.0f} live games at {rate} a second for {seconds} s: {steady}")
        print(f"p99 at most {P99_SECONDS} s and none over {LONGEST_SECONDS} s: {verdict(steady.is_in_time)}")
        print(f"that is {rate * SECONDS_BETWEEN_A_PLAYERS_CLICKS:,} players, at a click every 5 s")
        _print_legs(steady, seconds)
        await bot.stop()
        check_moves(bot)
        check_ratings(bot)
    limit = await _baseline_limit(games, rate)
    print(f"the baseline holds {limit} a second (at least half of that: {verdict(2 * rate >= limit)})")


@click.command()
@click.option("--games", default=1000, show_default=True)
@click.option("--rate", default=100, show_default=True, help="Clicks a second.")
@click.option("--seconds", default=1800, show_default=True)
def main(games, rate, seconds):
    asyncio.run(_measure(games, rate, seconds))


if __name__ == "__main__":
    main()
