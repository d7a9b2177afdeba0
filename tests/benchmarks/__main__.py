"""`python -m tests.benchmarks [NAME ...]`. Each runs in a process of its own, so that none warms or slows the next."""

import subprocess
import sys

import click

NAMES = ("click_cpu", "load", "growth", "event", "playouts", "picture", "computer", "endgames")


@click.command()
@click.argument("names", nargs=-1, type=click.Choice(NAMES))
def main(names):
    """Run the named benchmarks, or all of them."""
    for name in names or NAMES:
        click.secho(f"\n{name}", bold=True)
        if code := subprocess.call([sys.executable, "-u", "-m", f"tests.benchmarks.{name}"]):
            sys.exit(code)


main()
