"""The content pack that the bot plays with."""

from pathlib import Path

from bot.render.limits import overflows
from rules.content import pack
from rules.content.schema import Content


def playable(folder: Path | None) -> Content:
    """The built-in pack, or a folder's if it is sound and fits into Discord's messages."""
    if folder is None:
        return pack.builtin()
    content = pack.load(folder)
    if problems := list(overflows(content)):
        raise pack.ContentError(problems)
    return content
