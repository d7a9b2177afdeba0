"""The private panels behind a board: "More…", and the moves that a player's row has no room for."""

from bot.delivery.reconciler import Reconciler
from bot.delivery.subjects.board import state_of
from bot.render import controls
from bot.render.panel import Panel
from bot.render.screens import screens_of, words_of
from bot.requests.commands import Cog, Number, action
from bot.requests.request import Request
from rules.engine.games.clocks import Clocks
from rules.engine.games.service import Games
from rules.engine.games.session import Session
from rules.engine.refusal import Refusal
from rules.engine.values import Key


class MenuCog(Cog):
    games: Games
    clocks: Clocks
    reconciler: Reconciler

    @action("more")
    async def more(self, request: Request, game: Number) -> None:
        session = await request.game_here(self.games, game)
        view = self.games.view(session)
        panel = controls.more(words_of(view, request.text.language), view, session.seat_of(request.user))
        await request.reply.private(panel)

    @action("unfold")
    async def unfold(self, request: Request, game: Number, seat: Number) -> None:
        session = await request.game_here(self.games, game)
        if (own := session.seat_of(request.user)) != seat:
            raise Refusal("bystander" if own is None else "other-seat" if own in session.waiting else "not-your-move")
        if (panel := self._unfolded(request, session, seat)) is None:
            await self.reconciler.show(Key("board", game), request.reply)
            raise Refusal("game-over" if session.ending else "stale")
        # In the draft the other player moves meanwhile, which must not take the panel away.
        await request.reply.private(panel, about=state_of(session) if session.view.turn else None)

    @action("unfolded")
    async def move(self, request: Request, game: Number, seat: Number, prompt: Number, code: str) -> None:
        before = await request.game_here(self.games, game)
        try:
            session = await self.games.move(game, request.user, seat, prompt, code)
        except Exception as error:
            if not isinstance(error, Refusal):
                self.clocks.lacks_controls(game)
            raise
        self.router.throttle.refund(request.user)
        is_placing = before.view.phase == session.view.phase == "place"
        try:
            if is_placing and (panel := self._unfolded(request, session, seat)):
                await request.reply.private(panel)
            elif request.reply.from_private:
                await request.reply.dismiss()
        finally:
            await self.reconciler.show_outside(Key("board", game), session.place, request.reply)

    def _unfolded(self, request: Request, session: Session, seat: int) -> Panel | None:
        view, screens = self.games.view(session), screens_of(session.mode.game)
        prompt = next((each for each in view.prompts if each.seat == seat), None)
        return prompt and screens.unfolded(words_of(view, request.text.language), view, view.state, prompt)
