"""A message before it is sent, and its controls."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from io import BytesIO
from types import SimpleNamespace
from typing import Any, NamedTuple

import discord
from discord import ButtonStyle

from rules.engine.people import Place

CONTROL_FORMAT = "h1"
"""Starts every `custom_id`. Buttons outlive releases, so an action's name and arguments are never changed."""

NIGHT, GOLD, ASH = 0x4B5BD7, 0xF2C14E, 0x80848E
DESCRIPTION_LIMIT, CONTENT_LIMIT, LABEL_LIMIT, OPTION_LIMIT = 4096, 2000, 80, 100
OPTIONS_A_SELECT, BUTTONS_A_ROW = 25, 5

GAP = "\u200b"
"""A blank line that every client keeps."""
END_OF_QUOTE = ""

Control = discord.ui.Item[discord.ui.View]
Row = list[Control]


class Upload(NamedTuple):
    name: str
    data: bytes
    alt: str | None = None


@dataclass
class Panel:
    """With a title it is an embed; without one, `lines` are the message's own text."""

    lines: list[str]
    title: str | None = None
    rows: list[Row] = field(default_factory=list)
    footer: str | None = None
    colour: int = NIGHT
    upload: Upload | None = None
    call: str | None = None
    """Text above the embed, where a mention can ping."""
    pinged: Sequence[int] = ()

    def without_embed(self) -> "Panel":
        return Panel(list(filter(None, [f"**{self.title}**", *self.lines, self.footer])), rows=self.rows)

    def for_send(self) -> dict[str, Any]:
        message = self.for_edit()
        message["files"] = message.pop("attachments", None)
        return {key: value for key, value in message.items() if value}

    def for_edit(self) -> dict[str, Any]:
        body, upload = "\n".join(self.lines), self.upload
        content = self.call if self.title else "\n".join(filter(None, (self.call, body)))
        embed = None
        if self.title:
            embed = discord.Embed(title=self.title, description=clip(body, DESCRIPTION_LIMIT), colour=self.colour)
            embed.set_footer(text=self.footer)
            if upload and upload.name.endswith(".png"):
                embed.set_image(url=f"attachment://{upload.name}")
        mentions = discord.AllowedMentions.none()
        # Discord's API describes ids as strings, and discord.py would send them as numbers.
        users: list[Any] = [SimpleNamespace(id=str(user)) for user in self.pinged]
        mentions.users = users or False
        message: dict[str, Any] = {
            "content": content and clip(content, CONTENT_LIMIT),
            "embed": embed,
            "view": self._view() if self.rows else None,
            "allowed_mentions": mentions,
        }
        if upload is None:
            message["attachments"] = []
        else:
            alt = upload.alt and clip(upload.alt, 1024)
            message["attachments"] = [discord.File(BytesIO(upload.data), upload.name, description=alt)]
        return message

    def _view(self) -> discord.ui.View:
        view = discord.ui.View(timeout=None)
        for number, row in enumerate(self.rows):
            for control in row:
                control.row = number
                view.add_item(control)
        # discord.py keeps every view that is still running. Clicks are routed by custom_id instead.
        view.stop()
        return view


def clip(text: str, limit: int) -> str:
    return text if len(text) <= limit else text[: limit - 1] + "…"


def control_id(action: str, *arguments: str | int) -> str:
    return ":".join([CONTROL_FORMAT, action, *map(str, arguments)])


def button(
    label: str,
    action: str,
    *arguments: str | int,
    style: ButtonStyle = ButtonStyle.secondary,
    emoji: str | None = None,
    disabled: bool = False,
) -> Control:
    custom_id = control_id(action, *arguments)
    return discord.ui.Button(
        label=clip(label, LABEL_LIMIT), custom_id=custom_id, style=style, emoji=emoji, disabled=disabled
    )


def link(label: str, url: str) -> Control:
    return discord.ui.Button(label=label, url=url)


def option(
    label: str, value: str | int, description: str | None = None, *, chosen: bool = False
) -> discord.SelectOption:
    return discord.SelectOption(
        label=clip(label, OPTION_LIMIT),
        value=str(value),
        description=description and clip(description, OPTION_LIMIT),
        default=chosen,
    )


def select(
    placeholder: str, options: list[discord.SelectOption], action: str, *arguments: str | int, disabled: bool = False
) -> Row:
    """The chosen value reaches the action as its last argument."""
    custom_id = control_id(action, *arguments)
    return [
        discord.ui.Select(
            placeholder=placeholder, options=options[:OPTIONS_A_SELECT], custom_id=custom_id, disabled=disabled
        )
    ]


def in_rows(buttons: Row) -> list[Row]:
    """As few rows as will do, evenly filled."""
    count = -(-len(buttons) // BUTTONS_A_ROW)
    width = -(-len(buttons) // max(1, count))
    return [buttons[row * width : (row + 1) * width] for row in range(count)]


def message_url(place: Place, message: int | None) -> str:
    return f"https://discord.com/channels/{place.guild or '@me'}/{place.channel}" + (f"/{message}" if message else "")


def relative(moment: float) -> str:
    """Discord draws this as a live countdown in the reader's language."""
    return f"<t:{int(moment)}:R>"
