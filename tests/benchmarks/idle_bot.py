"""The baseline: a discord.py bot that answers anything with an embed, five buttons and a 30 KB file."""

import os
from io import BytesIO

import discord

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


def main():
    IdleBot(intents=discord.Intents(guilds=True), max_messages=None).run(os.environ["DISCORD_TOKEN"], log_handler=None)
