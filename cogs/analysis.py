"""Judging play: hints, reviews, and records to check the dice with."""

import asyncio

from bot.delivery.boards import moment_of
from bot.render import review as render
from bot.render.panel import Panel, Upload
from bot.render.words import Words
from bot.requests.commands import Cog, Number, action
from bot.requests.request import Request
from rules.ai.review import hint, review
from rules.duel.state import Position
from rules.engine.games import Engine
from rules.engine.refusal import Refusal
from rules.record import write_record


class Analysis(Cog):
    engine: Engine

    @action("hint")
    async def hint(self, request: Request, game: Number) -> None:
        view = self.engine.view(session := await request.game_here(self.engine, game))
        if "hint" not in view.mode.controls or not isinstance(view.state, Position):
            raise Refusal("unknown-control")
        if view.ending:
            raise Refusal("game-over")
        advice = await asyncio.to_thread(hint, view.content, view.state, 0)
        panel = render.hint(Words.of(view, request.text.language), view, view.state, advice)
        await request.reply.private(panel, about=moment_of(session))

    @action("review")
    async def review(self, request: Request, game: Number) -> None:
        session = await request.game(self.engine, game)
        if not session.ending or not isinstance(session.view, Position):
            raise Refusal("not-finished")
        async with self.router.throttle.heavy(request.user):
            words, steps = Words.of(self.engine.view(session), request.text.language), await self.engine.steps(session)
            panel = await asyncio.to_thread(lambda: render.review(words, game, review(session.content, steps)))
        await request.reply.private(panel)

    @action("record")
    async def record(self, request: Request, game: Number) -> None:
        session = await request.game(self.engine, game)
        view, name = self.engine.view(session), f"hoshi-{game}.json"
        if view.seed is None:
            raise Refusal("withheld", when=view.closes) if view.closes else Refusal("not-finished")
        record = write_record(session, await self.engine.store.games.log(game))
        line = request.text("record", file=name, seed=view.seed, hash=view.commitment or "")
        await request.reply.private(Panel([line], upload=Upload(name, record.encode())))
