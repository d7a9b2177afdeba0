"""Options that several commands share."""

from functools import partial
from pathlib import Path

import click

from rules.content import pack
from rules.content.schema import Content

EXISTING_FILE = click.Path(exists=True, dir_okay=False, path_type=Path)
EXISTING_FOLDER = click.Path(exists=True, file_okay=False, path_type=Path)
NEW_FILE = click.Path(dir_okay=False, writable=True, path_type=Path)


_content_option = partial(
    click.option,
    "--content",
    type=EXISTING_FOLDER,
    envvar="HOSHI_CONTENT",
    show_envvar=True,
    help="A content pack to use instead of the built-in one.",
)


def _load(_context: click.Context, _parameter: click.Parameter, folder: Path | None) -> Content:
    return pack.load(folder) if folder else pack.builtin()


content_folder_option = _content_option()
content_option = _content_option(callback=_load)
"""Hands the command the loaded pack instead of its folder."""
