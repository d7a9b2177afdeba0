"""`/help` and `/tile`."""

from discord import app_commands

from bot import search
from bot.client import HoshiBot, Interaction
from bot.commands import Cog, action, slash
from bot.render.help import Topic, help_page, tile_list, tile_page
from bot.render.panel import clip
from bot.render.words import Words, inert
from bot.reply import Reply
from rules.engine.refusal import Refusal


class Help(Cog):
    @slash("help")
    async def help_command(self, interaction: Interaction) -> None:
        async with self.bot.serving(interaction) as reply:
            await self.bot.player_for(reply)
            await self.topic(reply, "game")

    @action("help")
    async def topic(self, reply: Reply, topic: Topic) -> None:
        await reply.private(help_page(await self._words(reply), topic))

    @slash("tile")
    async def tile(self, interaction: Interaction, name: str | None = None, against: str | None = None) -> None:
        async with self.bot.serving(interaction) as reply:
            await self.bot.player_for(reply)
            words = await self._words(reply)
            tiles = [self._find(typed) for typed in (name, against) if typed]
            await reply.private(tile_page(words, tiles) if tiles else tile_list(words))

    @tile.autocomplete("name")
    @tile.autocomplete("against")
    async def complete_tile(self, interaction: Interaction, typed: str) -> list[app_commands.Choice[str]]:
        return await search.complete(self.bot, interaction, "tiles", typed)

    def _find(self, typed: str) -> str:
        if tile := search.resolve(self.bot.content, "tiles", typed):
            return tile
        several = search.matches(self.bot.content, "tiles", typed)
        raise Refusal("ambiguous-tile" if several else "unknown-tile", typed=inert(clip(typed, 40)))

    async def _words(self, reply: Reply) -> Words:
        return Words((await self.bot.text_for(reply)).language, self.bot.content)


async def setup(bot: HoshiBot) -> None:
    await bot.add_cog(Help(bot))
