"""The content packs that the bot plays with."""

import logging
import re
from pathlib import Path

from bot.render.limits import overflows
from bot.render.panel import OPTIONS_A_SELECT
from bot.text import LANGUAGES
from rules.content import checks, pack
from rules.content.library import Library
from rules.content.schema import Content
from rules.files import BadInput

log = logging.getLogger(__name__)


def playable(folder: Path) -> Content:
    """A folder's pack, if it is sound and fits into Discord's messages."""
    content = pack.load(folder)
    if problems := [*overflows(content)] or [*overflows(content.under("starfall"))]:
        raise pack.ContentError(problems)
    return content


def warnings(folder: Path, content: Content) -> list[checks.Problem]:
    """What does not stop a pack from playing, and is probably not meant."""
    unspoken = [
        checks.Problem(f"locales/{language}.toml", "", f"is not read, since the bot speaks only {', '.join(LANGUAGES)}")
        for language in content.locales
        if language not in (*LANGUAGES, content.main_language)
    ]
    return [*pack.ignored(folder), *unspoken, *checks.warnings(content)]


def library(default: Path | None, others: Path | None) -> Library:
    """`others` holds one folder for each further pack."""
    usual = _installed(default) if default else pack.builtin()
    if others is None:
        return Library(usual)
    if not others.is_dir():
        raise BadInput(f"HOSHI_PACKS: there is no folder {others}")
    if (others / "tiles.toml").exists():
        raise BadInput(f"HOSHI_PACKS: {others} is a pack itself. Name the folder that holds it.")
    folders = sorted(each for each in others.iterdir() if each.is_dir() and not each.name.startswith((".", "__")))
    if len(folders) >= OPTIONS_A_SELECT:
        raise BadInput(
            f"HOSHI_PACKS: a server's menu has room for {OPTIONS_A_SELECT - 1} packs, and there are {len(folders)}"
        )
    for archive in others.glob("*.zip"):
        if archive.with_suffix("") not in folders:
            log.warning("HOSHI_PACKS: %s is not read; unpack it into a folder", archive)
    return Library(usual, {folder.name: _named(folder) for folder in folders})


def _installed(folder: Path) -> Content:
    content = playable(folder)
    for warning in warnings(folder, content):
        log.warning("The pack in %s: %s", folder, warning)
    return content


def _named(folder: Path) -> Content:
    if not re.fullmatch(r"\w[\w -]{0,31}", folder.name):
        raise BadInput(f"HOSHI_PACKS: {folder.name!r}: name a pack with at most 32 letters, digits, spaces, _ and -")
    try:
        return _installed(folder)
    except pack.ContentError as error:
        raise pack.ContentError(each._replace(file=f"{folder.name}/{each.file}") for each in error.problems) from error
