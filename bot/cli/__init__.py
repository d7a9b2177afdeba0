"""The `hoshi` command."""

import json
import os
from pathlib import Path
from typing import Any

import click

# The computer's matrices are small, and extra BLAS threads only spin. This must come before NumPy loads.
os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")

from bot.cli.common import EXISTING_FILE, content_option
from bot.cli.simulate_duel import simulate_duel
from bot.cli.simulate_solo import simulate_solo
from bot.cli.train import train
from rules.content.schema import Content
from rules.files import BadInput
from rules.scenario import judge_file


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
main.add_command(train)


@main.command()
@click.argument("file", type=EXISTING_FILE)
@content_option
def judge(file: Path, content: Content) -> None:
    """Play the scenarios in FILE, one a line, and print how each ends."""
    failed = False
    for ending in judge_file(content, file):
        if isinstance(ending, BadInput):
            click.echo(f"{file}: {ending}", err=True)
            failed = True
        else:
            click.echo(json.dumps(ending, separators=(",", ":")))
    if failed:
        raise click.exceptions.Exit(1)
