"""The one message that a server gets when it adds the bot."""

import discord
from discord import ButtonStyle

from bot.render.panel import Panel, button, channel_select
from bot.text import Text


def welcome(text: Text) -> Panel:
    play = [
        button(text("button-welcome-learn"), "tutorial", style=ButtonStyle.primary),
        button(text("button-welcome-duel"), "duel"),
        button(text("button-welcome-raid"), "raid"),
    ]
    return Panel([text("welcome")], text("game-title"), [play, [button(text("button-set-up"), "set-up")]])


def set_up(text: Text) -> Panel:
    menu = channel_select(text("set-up-menu"), "set-up-in", (), [discord.ChannelType.text], 1)
    return Panel([text("set-up")], rows=[menu])
