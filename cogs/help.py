"""`/help` and `/tile`."""

from discord import app_commands

from bot.render.help import Topic, help_page, tile_list, tile_page
from bot.render.panel import clip
from bot.render.words import Words, inert
from bot.requests import search
from bot.requests.commands import Cog, action, slash
from bot.requests.request import Interaction, Request
from bot.store import Store
from rules.content.schema import Content
from rules.engine.refusal import Refusal


class Help(Cog):
    store: Store
    content: Content

    @slash("help")
    async def help_command(self, request: Request) -> None:
        await self.topic(request, "game")

    @action("help")
    async def topic(self, request: Request, topic: Topic) -> None:
        await request.reply.private(help_page(Words(request.text.language, self.content), topic))

    @slash("tile")
    async def tile(self, request: Request, name: str | None = None, against: str | None = None) -> None:
        words, tiles = (
            Words(request.text.language, self.content),
            [self._find(each) for each in (name, against) if each],
        )
        await request.reply.private(tile_page(words, tiles) if tiles else tile_list(words))

    @tile.autocomplete("name")
    @tile.autocomplete("against")
    async def complete_tile(self, interaction: Interaction, typed: str) -> list[app_commands.Choice[str]]:
        return await search.complete(self.store, self.content, interaction, "tiles", typed)

    def _find(self, typed: str) -> str:
        if tile := search.resolve(self.content, "tiles", typed):
            return tile
        several = search.matches(self.content, "tiles", typed)
        raise Refusal("ambiguous-tile" if several else "unknown-tile", typed=inert(clip(typed, 40)))
