"""Options and error handling that several commands share."""

from collections.abc import Callable
from pathlib import Path
from typing import Any, TypeVar

import click

from rules.content import pack
from rules.content.schema import Content

Command = TypeVar("Command", bound=Callable[..., Any])
EXISTING_FILE = click.Path(exists=True, dir_okay=False, path_type=Path)
EXISTING_FOLDER = click.Path(exists=True, file_okay=False, path_type=Path)
NEW_FILE = click.Path(dir_okay=False, writable=True, path_type=Path)


def content_option(command: Command) -> Command:
    """Adds `--content DIR`, and hands the command the loaded pack as `content`."""
    return click.option(
        "--content",
        type=EXISTING_FOLDER,
        envvar="HOSHI_CONTENT",
        show_envvar=True,
        callback=_load,
        help="A content pack to use instead of the built-in one.",
    )(command)


def _load(_context: click.Context, _parameter: click.Parameter, folder: Path | None) -> Content:
    return pack.load(folder) if folder else pack.builtin()
