"""Judging play: hints, reviews, and records to check the dice with."""

import asyncio

from discord import ButtonStyle

from bot.delivery.boards import Boards, moment_of
from bot.render import review as render
from bot.render import solo_review
from bot.render.panel import Panel, Upload, button
from bot.render.settings import confirmation
from bot.render.words import Words
from bot.requests.commands import Cog, Number, action
from bot.requests.request import Request
from rules.ai.review import hint, review
from rules.ai.solo.review import advise, slips
from rules.duel.state import Position
from rules.engine.games import Engine
from rules.engine.refusal import Refusal
from rules.engine.session import Session
from rules.record import write_record


class Analysis(Cog):
    engine: Engine
    boards: Boards

    @action("hint")
    async def hint(self, request: Request, game: Number) -> None:
        session, text = await self._hintable(request, game), request.text
        if session.mode.ranks_run and not session.mode.unrated:
            yes = button(text("button-take-hint"), "hinted", game, style=ButtonStyle.primary)
            await request.reply.private(confirmation(text, text("confirm-hint"), yes))
        else:
            await self.hinted(request, game)

    @action("hinted")
    async def hinted(self, request: Request, game: Number) -> None:
        session = await self._hintable(request, game)
        if not session.mode.unrated:
            session = await self.engine.mark_hinted(game, request.user)
            self.boards.show_later(game)
        view = self.engine.view(session)
        words, state = Words.of(view, request.text.language), view.state
        if isinstance(state, Position):
            panel = render.hint(words, view, state, await asyncio.to_thread(hint, view.content, state, 0))
        else:
            async with self.router.throttle.heavy(request.user, counts=False):
                panel = solo_review.hint(words, view, state, *await asyncio.to_thread(advise, view.content, state))
        await request.reply.private(panel, about=moment_of(session))

    async def _hintable(self, request: Request, game: int) -> Session:
        session = await request.game_here(self.engine, game)
        if "hint" not in session.mode.controls:
            raise Refusal("unknown-control")
        if session.ending or session.seat_of(request.user) is None:
            raise Refusal("game-over" if session.ending else "bystander")
        return session

    @action("review")
    async def review(self, request: Request, game: Number) -> None:
        session = await request.game(self.engine, game)
        if not session.ending:
            raise Refusal("not-finished")
        view = self.engine.view(session)
        if view.closes and view.seed is None and session.seat_of(request.user) is None:
            raise Refusal("withheld", when=view.closes)
        async with self.router.throttle.heavy(request.user):
            words, steps = Words.of(view, request.text.language), await self.engine.steps(session)
            if isinstance(view.state, Position):
                panel = await asyncio.to_thread(lambda: render.review(words, game, review(session.content, steps)))
            else:
                panel = solo_review.review(words, view, await asyncio.to_thread(slips, session.content, steps))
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
