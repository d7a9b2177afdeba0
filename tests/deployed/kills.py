"""SIGKILL at random moments during concurrent games of every mode: `python -m tests.deployed.kills`."""

import asyncio
from itertools import cycle, islice
from pathlib import Path
from tempfile import TemporaryDirectory

import click
from rich.progress import Progress

from tests.deployed.audit import audit
from tests.deployed.deployment import open_deployment
from tests.deployed.night import Night
from tests.deployed.table import MODES, playing
from tests.deployed.waiting import until

FORMATS = ("swiss", "knockout", "round-robin")
_DURING_START_UP = 0.1
_LONG_LIVES = 0.1
"""Some processes must live long enough to warm up, and to get a challenge posted and accepted."""


async def soak(deployment, kills, games):
    """`kills` is iterated once for each kill."""
    rng, acknowledged = deployment.rng, deployment.ledger.acknowledged
    # A few opponents shared by all tables, so that games race for the same ratings.
    guests = [deployment.discord.create_member(deployment.guild) for _ in range(max(2, games // 8))]
    tables = [deployment.table(mode, guests=guests) for mode in islice(cycle(MODES), games)]
    tables += [Night(deployment, 3 + number, format=FORMATS[number % 3]) for number in range(max(1, games // 16))]
    await deployment.start()
    async with playing(tables):
        during_start_up = False
        for _ in kills:
            if during_start_up:
                await asyncio.sleep(rng.uniform(0.5, 1.5))
            else:
                # Counted in moves, so that a slow machine is killed in the thick of play too.
                goal = len(acknowledged) + rng.randint(1, games * (20 if rng.random() < _LONG_LIVES else 2))
                await until(lambda goal=goal: len(acknowledged) >= goal, "play to go on")
                await asyncio.sleep(rng.uniform(0, 0.05))
            await deployment.kill()
            during_start_up = not during_start_up and rng.random() < _DURING_START_UP
            deployment.bot = await deployment.hoshi("run")
    await deployment.ready()
    return await audit(deployment)


async def _run(kills, games):
    with TemporaryDirectory() as folder:
        async with open_deployment(Path(folder)) as deployment:
            with Progress() as progress:
                endings = await soak(deployment, progress.track(range(kills), description="killing"), games)
            kinds = dict(deployment.sql("SELECT kind, count(*) FROM games GROUP BY kind"))
            ((rated,),) = deployment.sql("SELECT count(*) FROM seats WHERE seat = 0 AND rating IS NOT NULL")
            ((events,),) = deployment.sql("SELECT count(*) FROM meets WHERE NOT live")
            moves = len(deployment.ledger.acknowledged)
    click.echo(f"{kills} kills at {games} tables: {moves} acknowledged moves, none lost and none applied twice.")
    click.echo(f"Games: {kinds}. Endings: {dict(endings)}; every other game took one more move.")
    click.echo(f"Events: {events} finished; no game was made twice, and no result was lost.")
    click.echo(f"The ratings equal a recount of {rated} rated duels.")


@click.command()
@click.option("--kills", default=200, show_default=True)
@click.option("--games", default=50, show_default=True)
def main(kills, games):
    asyncio.run(_run(kills, games))


if __name__ == "__main__":
    main()
