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
_STARTS, _SAMPLES, _LIVE_DUELS = 3, 15, 10
_BELOW_THE_THROTTLE = 0.13


async def _play_models(deployment):
    async def play(mode):
        table = await deployment.table(mode).begin()
        await table.finish()
        return table.game

    return {mode: await asyncio.gather(*(play(mode) for _ in range(count))) for mode, count in _MODELS.items()}


def _fill(deployment, models, players, games):
    """Returns members to measure with. The first is last on every leaderboard, which is the dearest rank to count."""
    backend = deployment.discord.backend
    with deployment.connect() as connection:
        ((stored,),) = connection.execute("SELECT count(*) FROM games WHERE ending IS NOT NULL")
        archive.add_players(connection, deployment.guild, players)
        archive.add_games(connection, [game for each in models.values() for game in each], games - stored)
        connection.execute("UPDATE standings SET mu = 0, merit = 500 WHERE player = ?", (players,))
        connection.execute("UPDATE members SET solo_best = 0 WHERE player = ?", (players,))
    with deployment.database.open("rb") as file:
        os.fsync(file)  # or the bot's first commits would wait behind gigabytes
    # The bot asks Discord whether the people on a page are still members.
    listed = deployment.sql(
        "SELECT * FROM (SELECT player FROM standings ORDER BY merit DESC, player LIMIT 40)"
        " UNION SELECT * FROM (SELECT player FROM members ORDER BY solo_best DESC, player LIMIT 40)"
        " UNION SELECT player FROM seats WHERE day = (SELECT max(day) FROM seats)"
    )
    chosen = range(players, players - _SAMPLES - 1, -1)
    for key in {*chosen, *(key for (key,) in listed)} - backend.users.keys():
        user = backend.users.pop(backend.make_user(f"player{key}").id)
        user.id, backend.users[key] = key, user
        backend.add_member(deployment.guild, key)
    return list(chosen)


async def _time_everything(deployment, people):
    seconds, interactions = defaultdict(list), deployment.discord.interactions

    async def swept():
        return (await deployment.metrics()).get("hoshi_sweep_seconds_sum")

    async def answered(label, exchange):
        await asyncio.sleep(_BELOW_THE_THROTTLE)
        seconds[label].append(await until(lambda: exchange.seconds, label))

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
            await answered(label, interactions.slash(people[0], tables[0].home, name, **options))
    for person in people[1:]:
        for label, action in (("export", "export"), ("deletion", "erased")):
            await answered(label, interactions.click(person, tables[0].board, f"h1:{action}"))
    metrics = await deployment.metrics()
    assert not any(value for name, value in metrics.items() if name.startswith("hoshi_refusals_total"))
    await asyncio.gather(*(table.finish() for table in tables))
    await deployment.stop()
    return {label: median(each) for label, each in seconds.items()}


async def _at_sizes(sizes, weigh=False):
    async with scratch_deployment() as deployment:
        await deployment.start()
        models, results = await _play_models(deployment), []
        await deployment.stop()
        for kind, played in models.items() if weigh else ():
            with deployment.connect() as connection:
                grown = archive.add_games(connection, played, _WEIGHED_COPIES)
            print(f"a finished {kind} game: {grown / _WEIGHED_COPIES:,.0f} bytes on disk, indexes included")
        for players, games in sizes:
            people = _fill(deployment, models, players, games)
            print(f"{players:,} players, {games:,} finished games: {deployment.database.stat().st_size / 1e9:.2f} GB")
            results.append(await _time_everything(deployment, people))
        return results


async def _measure(players, games):
    small, more_players = await _at_sizes([(players // 10, games // 10), (players, games)], weigh=True)
    (more_games,) = await _at_sizes([(players // 10, games)])
    for heading, results in (("players and games", more_players), ("games a player", more_games)):
        print(f"ten times the {heading}, medians (at most {SLOWDOWN}× slower, or under {1000 * FAST_SECONDS:.0f} ms):")
        for label, before in small.items():
            after = results[label]
            holds = after <= SLOWDOWN * before or after < FAST_SECONDS
            print(f"  {label}: {1000 * before:.1f} → {1000 * after:.1f} ms, {after / before:.2f}× ({verdict(holds)})")


@click.command()
@click.option("--players", default=100_000, show_default=True)
@click.option("--games", default=1_000_000, show_default=True)
def main(players, games):
    asyncio.run(_measure(players, games))


if __name__ == "__main__":
    main()
