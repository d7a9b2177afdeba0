"""The baseline: a discord.py bot that answers anything with an embed, five buttons and a 30 KB file."""

import gc
import os
from io import BytesIO

import discord
import uvloop

PICTURE = os.urandom(30_000)


class IdleBot(discord.AutoShardedClient):
    async def on_interaction(self, interaction):
        embed = discord.Embed(title="Board", description="Nothing happens here. " * 15)
        embed.set_image(url="attachment://board.png")
        view = discord.ui.View(timeout=None)
        for number in range(5):
            view.add_item(discord.ui.Button(label=f"Button {number}", custom_id=f"button:{number}"))
        view.stop()
        file = discord.File(BytesIO(PICTURE), "board.png")
        await interaction.response.edit_message(embed=embed, view=view, attachments=[file])


async def _serve():
    async with IdleBot(intents=discord.Intents(guilds=True), max_messages=None) as bot:
        await bot.start(os.environ["DISCORD_TOKEN"])


def main():
    """With the bot's own event loop and settings of the collector."""
    gc.freeze()
    gc.set_threshold(10_000)
    uvloop.run(_serve())
