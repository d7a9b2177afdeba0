"""The bot process's CPU for each click of whole duels, against a handler that does nothing."""

import asyncio

from tests.benchmarks.stage import IdleTable, running_baseline, running_bot, verdict

DUELS, WARM_UP_DUELS = 40, 10
TARGETS = {1: 2, DUELS: 2}
"""By how many duels are played at a time."""
_OPENING_CLICKS = 2  # the challenge and its acceptance
_LONGEST_DUEL = 2000


async def _duels_beside_baseline(bot, idle):
    """A duel for each idle table. The processes take turns, so that both meet the same machine. Returns the clicks."""
    tables = await asyncio.gather(*(bot.table("duel").begin() for _ in idle))
    for _ in range(_OPENING_CLICKS):
        await asyncio.gather(*(each.attempt() for each in idle))
    clicks = _OPENING_CLICKS * len(tables)
    for _ in range(_LONGEST_DUEL):
        if not (tables := [table for table in tables if table.prompts]):
            break
        assert not any(each.private for each in await asyncio.gather(*(table.attempt() for table in tables)))
        await asyncio.gather(*(each.attempt() for each in idle[: len(tables)]))
        clicks += len(tables)
    return clicks


async def _measure():
    async with running_bot() as bot, running_baseline() as baseline:
        idle, processes = [IdleTable(baseline) for _ in range(DUELS)], (bot.bot, baseline.bot)
        await _duels_beside_baseline(bot, idle[:WARM_UP_DUELS])
        # A process that wakes for each click pays more for it than a busy one does, so both cases are measured.
        for at_once, target in TARGETS.items():
            before = [process.cpu_seconds for process in processes]
            clicks = sum([await _duels_beside_baseline(bot, idle[:at_once]) for _ in range(DUELS // at_once)])
            ours, theirs = (1000 * (p.cpu_seconds - was) / clicks for p, was in zip(processes, before, strict=True))
            print(
                f"{DUELS} duels, {at_once} at a time ({clicks:,} clicks): {ours:.2f} ms of CPU a click, baseline"
                f" {theirs:.2f} ms; {ours / theirs:.2f}× (at most {target}×: {verdict(ours / theirs <= target)})"
            )


def main():
    asyncio.run(_measure())


if __name__ == "__main__":
    main()
