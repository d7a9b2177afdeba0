"""The content packs that the bot plays with."""

import re
from pathlib import Path

from bot.render.limits import overflows
from bot.render.panel import OPTIONS_A_SELECT
from rules.content import pack
from rules.content.library import Library
from rules.content.schema import Content
from rules.files import BadInput


def playable(folder: Path | None) -> Content:
    """The built-in pack, or a folder's if it is sound and fits into Discord's messages."""
    if folder is None:
        return pack.builtin()
    content = pack.load(folder)
    if problems := [*overflows(content)] or [*overflows(content.under("starfall"))]:
        raise pack.ContentError(problems)
    return content


def library(default: Path | None, others: Path | None) -> Library:
    """`others` holds one folder for each further pack."""
    if others is None:
        return Library(playable(default))
    if not others.is_dir():
        raise BadInput(f"HOSHI_PACKS: there is no folder {others}")
    if (others / "tiles.toml").exists():
        raise BadInput(f"HOSHI_PACKS: {others} is a pack itself. Name the folder that holds it.")
    folders = sorted(each for each in others.iterdir() if each.is_dir() and not each.name.startswith((".", "__")))
    if len(folders) >= OPTIONS_A_SELECT:
        raise BadInput(
            f"HOSHI_PACKS: a server's menu has room for {OPTIONS_A_SELECT - 1} packs, and there are {len(folders)}"
        )
    return Library(playable(default), {folder.name: _named(folder) for folder in folders})


def _named(folder: Path) -> Content:
    if not re.fullmatch(r"\w[\w -]{0,31}", folder.name):
        raise BadInput(f"HOSHI_PACKS: {folder.name!r}: name a pack with at most 32 letters, digits, spaces, _ and -")
    try:
        return playable(folder)
    except pack.ContentError as error:
        raise pack.ContentError(each._replace(file=f"{folder.name}/{each.file}") for each in error.problems) from error
