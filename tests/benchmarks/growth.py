"""What ten times the stored data costs in time, and what a finished game costs on disk."""

import asyncio
import os
import time
from collections import defaultdict
from statistics import median

import click

from tests.benchmarks import archive
from tests.benchmarks.stage import at_rest, scratch_deployment, verdict
from tests.deployed.waiting import until

SLOWDOWN, FAST_SECONDS = 2, 0.02
_MODELS = {"duel": 20, "practice": 6, "solo": 10, "daily": 4}
_WEIGHED_COPIES = 1000
_STARTS, _SAMPLES, _LIVE_DUELS = 5, 20, 10
_BELOW_THE_THROTTLE = 0.13


async def _play_models(deployment):
    async def play(mode):
        table = await deployment.table(mode).begin()
        await table.finish()
        return table.game

    return {mode: await asyncio.gather(*(play(mode) for _ in range(count))) for mode, count in _MODELS.items()}


def _fill(deployment, models, players, games, viewer):
    """The viewer is given the last place on every board, which is the dearest rank to count."""
    with deployment.connect() as connection:
        ((stored,),) = connection.execute("SELECT count(*) FROM games WHERE ending IS NOT NULL")
        archive.add_players(connection, deployment.guild, players)
        archive.add_games(connection, [game for each in models.values() for game in each], games - stored)
        connection.execute("UPDATE identities SET discord_id = player WHERE discord_id = ?", (viewer,))
        connection.execute("UPDATE identities SET discord_id = ? WHERE player = ?", (viewer, players))
        connection.execute("UPDATE standings SET mu = 0, merit = 500 WHERE player = ?", (players,))
        connection.execute("UPDATE members SET solo_best = 0 WHERE player = ?", (players,))
    with deployment.database.open("rb") as file:
        os.fsync(file)  # or the bot's first commits would wait behind gigabytes


async def _time_everything(deployment, viewer):
    seconds, discord = defaultdict(list), deployment.discord

    async def swept():
        return (await deployment.metrics()).get("hoshi_sweep_seconds_sum")

    await deployment.start()
    tables = await asyncio.gather(*(deployment.table("duel").begin() for _ in range(_LIVE_DUELS)))
    for _ in range(_STARTS):
        await deployment.stop()
        start = time.perf_counter()
        await deployment.start()
        seconds["start-up"].append(time.perf_counter() - start)
        seconds["first sweep"].append(await until(swept, "the first sweep", every=0.2))
    await at_rest(deployment.bot)
    for table in tables:
        for _ in range(_SAMPLES):
            await table.begin_if_over()
            seconds["click"].append((await table.attempt()).seconds)
    commands = {f"/leaderboard {board}": ("leaderboard", {"board": board}) for board in ("duel", "solo", "daily")}
    for label, (name, options) in (commands | {"/profile": ("profile", {})}).items():
        for _ in range(_SAMPLES):
            exchange = discord.interactions.slash(viewer, tables[0].home, name, **options)
            await asyncio.sleep(_BELOW_THE_THROTTLE)
            await until(lambda exchange=exchange: exchange.seconds, label)
            seconds[label].append(exchange.seconds)
    metrics = await deployment.metrics()
    assert not any(value for name, value in metrics.items() if name.startswith("hoshi_refusals_total"))
    await asyncio.gather(*(table.finish() for table in tables))
    await deployment.stop()
    return {label: median(each) for label, each in seconds.items()}


async def _measure(players, games):
    async with scratch_deployment() as deployment:
        await deployment.start()
        models = await _play_models(deployment)
        await deployment.stop()
        for kind, played in models.items():
            with deployment.connect() as connection:
                grown = archive.add_games(connection, played, _WEIGHED_COPIES)
            print(f"a finished {kind} game: {grown / _WEIGHED_COPIES:,.0f} bytes on disk, indexes included")
        viewer, results = deployment.discord.create_member(deployment.guild), []
        for share in (10, 1):
            _fill(deployment, models, players // share, games // share, viewer)
            size = deployment.database.stat().st_size
            print(f"{players // share:,} players and {games // share:,} finished games: {size / 1e9:.2f} GB")
            results.append(await _time_everything(deployment, viewer))
    print(f"medians (at most {SLOWDOWN}× slower, or under {1000 * FAST_SECONDS:.0f} ms):")
    for label, small in results[0].items():
        large = results[1][label]
        holds = large <= SLOWDOWN * small or large < FAST_SECONDS
        print(f"  {label}: {1000 * small:.1f} → {1000 * large:.1f} ms, {large / small:.2f}× ({verdict(holds)})")


@click.command()
@click.option("--players", default=100_000, show_default=True)
@click.option("--games", default=1_000_000, show_default=True)
def main(players, games):
    asyncio.run(_measure(players, games))


if __name__ == "__main__":
    main()
