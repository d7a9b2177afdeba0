"""The one door for every button and select.

It listens to interactions directly: discord.py's views and dynamic items drop, unanswered, a click that they do
not recognise.
"""

from typing import Any

import discord
from pydantic import ValidationError

from bot.client import HoshiBot, Interaction
from bot.commands import Cog, action
from bot.render.panel import CONTROL_FORMAT
from bot.reply import Reply
from rules.engine.refusal import Refusal


class Buttons(Cog):
    @Cog.listener()
    async def on_interaction(self, interaction: Interaction) -> None:
        if interaction.type is discord.InteractionType.component and await self.bot.admit(interaction):
            async with self.bot.serving(interaction) as reply:
                await self._route(reply, dict(interaction.data or {}))

    async def _route(self, reply: Reply, data: dict[str, Any]) -> None:
        parts = str(data.get("custom_id")).split(":")
        if "values" in data:
            parts += ",".join(data["values"]).split(":")
        target = self.bot.actions.get(parts[1]) if parts[0] == CONTROL_FORMAT and parts[1:] else None
        if target is None:
            raise Refusal("unknown-control")
        try:
            arguments = target.arguments.validate_python(parts[2:])
        except ValidationError as error:
            raise Refusal("unknown-control") from error
        await target.handler(reply, *arguments)

    @action("cancel")
    async def cancel(self, reply: Reply) -> None:
        if not reply.from_private:
            raise Refusal("unknown-control")
        await reply.dismiss()


async def setup(bot: HoshiBot) -> None:
    await bot.add_cog(Buttons(bot))
