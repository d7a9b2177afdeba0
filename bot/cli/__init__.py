"""The `hoshi` command."""

import os
from typing import Any

import click

# The computer's matrices are small, and extra BLAS threads only spin. This must come before NumPy loads.
os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")

from bot.cli.check import content, judge, verify
from bot.cli.operate import backup, demo, doctor, restore, run
from bot.cli.puzzles import puzzles
from bot.cli.simulate_duel import simulate_duel
from bot.cli.simulate_raid import simulate_raid
from bot.cli.simulate_solo import simulate_solo
from bot.cli.train import train
from rules.files import BadInput


class _Group(click.Group):
    def invoke(self, ctx: click.Context) -> Any:
        try:
            return super().invoke(ctx)
        except BadInput as error:
            raise click.ClickException(str(error)) from error


@click.group(cls=_Group)
@click.version_option(package_name="hoshi-no-namida")
def main() -> None:
    """Hoshi no Namida, ENZAN's dice board game, as a Discord bot."""


@main.group()
def simulate() -> None:
    """Measure balance by letting the computer play."""


simulate.add_command(simulate_duel)
simulate.add_command(simulate_solo)
simulate.add_command(simulate_raid)
for command in (run, doctor, demo, backup, restore, judge, verify, content, train, puzzles):
    main.add_command(command)
