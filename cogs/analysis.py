"""Judging play: hints, reviews, and records to check the dice with."""

import asyncio

from bot.access import board_game_for, game_for, private_view
from bot.client import HoshiBot
from bot.commands import Cog, Number, action
from bot.render import review as render
from bot.render.panel import Panel, Upload
from bot.reply import Reply
from rules.ai.review import hint, review
from rules.duel.state import Position
from rules.engine.daily import closes_at
from rules.engine.refusal import Refusal
from rules.record import write_record


class Analysis(Cog):
    def __init__(self, bot: HoshiBot) -> None:
        super().__init__(bot)
        # A review shares the interpreter with every click, so only one runs at a time.
        self._reviewing = asyncio.Lock()

    @action("hint")
    async def hint(self, reply: Reply, game: Number) -> None:
        session = await board_game_for(self.bot, reply, game)
        view, words = await private_view(self.bot, reply, session)
        if session.kind != "practice" or not isinstance(view.state, Position):
            raise Refusal("unknown-control")
        if view.ending:
            raise Refusal("game-over")
        advice = await asyncio.to_thread(hint, view.content, view.state, 0)
        await reply.private(render.hint(words, view.state, 0, advice))

    @action("review")
    async def review(self, reply: Reply, game: Number) -> None:
        session = await game_for(self.bot, reply, game)
        view, words = await private_view(self.bot, reply, session)
        if not view.ending or not isinstance(view.state, Position):
            raise Refusal("not-finished")
        steps = await self.bot.engine.steps(session)
        async with self._reviewing:
            panel = await asyncio.to_thread(lambda: render.review(words, game, review(view.content, steps)))
        await reply.private(panel)

    @action("record")
    async def record(self, reply: Reply, game: Number) -> None:
        session = await game_for(self.bot, reply, game)
        view, words = await private_view(self.bot, reply, session)
        if view.seed is None:
            raise Refusal("not-finished") if view.day is None else Refusal("withheld", when=closes_at(view.day))
        name = f"hoshi-{game}.json"
        record = write_record(session, await self.bot.store.games.log(game))
        line = words.text("record", file=name, seed=view.seed, hash=view.commitment or "")
        await reply.private(Panel([line], upload=Upload(name, record.encode())))


async def setup(bot: HoshiBot) -> None:
    await bot.add_cog(Analysis(bot))
