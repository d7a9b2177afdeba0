"""`hoshi simulate`, which has a subcommand for each game."""

import click

from bot.cli.simulate_duel import simulate_duel
from bot.cli.simulate_raid import simulate_raid
from bot.cli.simulate_solo import simulate_solo


@click.group(commands=[simulate_duel, simulate_solo, simulate_raid])
def simulate() -> None:
    """Measure balance by letting the computer play."""
