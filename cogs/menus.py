"""The private panels behind a board: "More…", and the moves that a player's row has no room for."""

from bot.delivery.boards import Boards, moment_of
from bot.render import controls
from bot.render.panel import Panel
from bot.render.screens import screens_of, words_of
from bot.requests.commands import Cog, Number, action
from bot.requests.request import Request
from rules.engine.games.service import Engine
from rules.engine.games.session import Session
from rules.engine.refusal import Refusal


class MenuCog(Cog):
    engine: Engine
    boards: Boards

    @action("more")
    async def more(self, request: Request, game: Number) -> None:
        session = await request.game_here(self.engine, game)
        view = self.engine.view(session)
        panel = controls.more(words_of(view, request.text.language), view, session.seat_of(request.user))
        await request.reply.private(panel)

    @action("unfold")
    async def unfold(self, request: Request, game: Number, seat: Number) -> None:
        session = await request.game_here(self.engine, game)
        if (own := session.seat_of(request.user)) != seat:
            raise Refusal("bystander" if own is None else "other-seat" if own in session.waiting else "not-your-move")
        if (panel := self._unfolded(request, session, seat)) is None:
            await self.boards.show(game, request.reply)
            raise Refusal("game-over" if session.ending else "stale")
        # In the draft the other player moves meanwhile, which must not take the panel away.
        await request.reply.private(panel, about=moment_of(session) if session.view.turn else None)

    @action("unfolded")
    async def move(self, request: Request, game: Number, seat: Number, prompt: Number, code: str) -> None:
        before = await request.game_here(self.engine, game)
        session = await self.engine.move(game, request.user, seat, prompt, code)
        self.router.throttle.refund(request.user)
        is_placing = before.view.phase == session.view.phase == "place"
        try:
            if is_placing and (panel := self._unfolded(request, session, seat)):
                await request.reply.private(panel)
            elif request.reply.from_private:
                await request.reply.dismiss()
        finally:
            await self.boards.show_after(session, request.reply)

    def _unfolded(self, request: Request, session: Session, seat: int) -> Panel | None:
        view, screens = self.engine.view(session), screens_of(session.mode.game)
        prompt = next((each for each in view.prompts if each.seat == seat), None)
        return prompt and screens.unfolded(words_of(view, request.text.language), view, view.state, prompt)
