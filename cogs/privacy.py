"""`/privacy`: what is stored, a copy of it, and its deletion."""

import gzip
import json
from contextlib import suppress

from discord import ButtonStyle

from bot.client import HoshiBot, Interaction
from bot.commands import Cog, action, slash
from bot.render import settings as render
from bot.render.panel import Panel, Upload, button
from bot.reply import Reply
from rules.engine.daily import last_closed_day
from rules.engine.refusal import Refusal
from rules.engine.session import Player


class Privacy(Cog):
    @slash("privacy")
    async def privacy(self, interaction: Interaction) -> None:
        async with self.bot.serving(interaction) as reply:
            await reply.private(render.privacy(await self.bot.text_for(reply)))

    @action("export")
    async def export(self, reply: Reply) -> None:
        closed_day = last_closed_day(self.bot.engine.uptime.wall())
        data = await self.bot.store.privacy.export(await self._known(reply), closed_day)
        upload = _fitting(
            "hoshi-data.json", json.dumps(data, ensure_ascii=False).encode(), reply.interaction.filesize_limit
        )
        await reply.private(Panel([(await self.bot.text_for(reply))("exported")], upload=upload), keep=True)

    @action("erase")
    async def ask_to_erase(self, reply: Reply) -> None:
        await self._known(reply)
        text = await self.bot.text_for(reply)
        yes = button(text("button-erase"), "erased", style=ButtonStyle.danger)
        await reply.private(render.confirmation(text, text("confirm-erase"), yes))

    @action("erased")
    async def erase(self, reply: Reply) -> None:
        bot, player, text = self.bot, await self._known(reply), await self.bot.text_for(reply)
        for challenge in await bot.lobby.cancel_all(player):
            await bot.boards.close_challenge(challenge)
        for game in await bot.store.games.live_of(player):
            with suppress(Refusal):  # it ended by itself in the meantime
                await bot.engine.resign(game, reply.user)
            await bot.boards.show(game)
        await bot.store.privacy.erase(player)
        bot.engine.forget_player(player)
        await reply.private(Panel([text("erased")]))

    async def _known(self, reply: Reply) -> Player:
        player = await self.bot.store.people.find(reply.user)
        if player is None:
            raise Refusal("nothing-stored")
        return player


def _fitting(name: str, data: bytes, limit: int) -> Upload:
    return Upload(name, data) if len(data) <= limit else Upload(f"{name}.gz", gzip.compress(data))


async def setup(bot: HoshiBot) -> None:
    await bot.add_cog(Privacy(bot))
