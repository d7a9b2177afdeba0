"""A game in progress: moves, "?", history, `/board` and `/resign`."""

from discord import ButtonStyle

from bot import permissions
from bot.access import board_game_for, game_for, private_view
from bot.client import HoshiBot, Interaction
from bot.commands import Cog, Number, action, slash
from bot.render.explain import explain
from bot.render.history import history
from bot.render.panel import Panel, button, message_url, option, select
from bot.render.profile import game_name
from bot.render.settings import confirmation
from bot.reply import Reply
from rules.engine.refusal import Refusal, Stale
from rules.engine.results import ending_for
from rules.engine.session import Session
from rules.engine.view import view_of


class Play(Cog):
    @action("move")
    async def move(self, reply: Reply, game: Number, seat: Number, prompt: Number, code: str) -> None:
        await board_game_for(self.bot, reply, game)
        try:
            await self.bot.engine.move(game, reply.user, seat, prompt, code)
        except Stale:
            await self.bot.boards.show(game, reply)
            raise
        self.bot.throttle.refund(reply.user)
        await self.bot.boards.show(game, reply)

    @action("explain")
    async def explain(self, reply: Reply, game: Number) -> None:
        session = await board_game_for(self.bot, reply, game)
        view, words = await private_view(self.bot, reply, session)
        await reply.private(explain(words, view, session.seat_of(reply.user) or 0))

    @action("history")
    async def history(self, reply: Reply, game: Number, page: Number) -> None:
        session = await board_game_for(self.bot, reply, game)
        _, words = await private_view(self.bot, reply, session)
        events = [event for step in await self.bot.engine.steps(session) for event in step.events]
        await reply.private(history(words, game, events, page))

    @slash("board")
    async def board_command(self, interaction: Interaction) -> None:
        async with self.bot.serving(interaction) as reply:
            here = [each for each in await self._own_games(reply) if each.place.channel == interaction.channel_id]
            duel = await self.bot.store.games.live_in(interaction.channel_id or 0, "duel", None)
            games = here or ([await self.bot.engine.get(duel)] if duel else [])
            if game := await self._which(reply, games, "board"):
                await self.board(reply, game)

    @action("board")
    async def board(self, reply: Reply, game: Number) -> None:
        session = await board_game_for(self.bot, reply, game)
        if session.ending:
            raise Refusal("game-over")
        if session.seat_of(reply.user) is None:  # moving it would pull the buttons from under the players
            raise Refusal(
                "board-is-here", url=message_url(session.place.guild, session.place.channel, session.shown.board)
            )
        lacking = permissions.missing(reply.interaction.app_permissions, session.place)
        if lacking and lacking != "embed_links":
            raise Refusal("missing-permission", permission=lacking)
        await self.bot.boards.post(game, reply)

    @slash("resign")
    async def resign_command(self, interaction: Interaction) -> None:
        async with self.bot.serving(interaction) as reply:
            games = await self._own_games(reply)
            here = [each for each in games if each.place.channel == interaction.channel_id]
            if game := await self._which(reply, here or games, "resign"):
                await self.ask_to_resign(reply, game)

    @action("resign")
    async def ask_to_resign(self, reply: Reply, game: Number) -> None:
        session = await game_for(self.bot, reply, game)
        seat = session.seat_of(reply.user)
        if seat is None:
            raise Refusal("bystander")
        if session.ending:
            await self.bot.boards.show(game, reply)
            raise Refusal("game-over")
        view, words = await private_view(self.bot, reply, session)
        text = words.text
        rated = session.kind == "duel" and not ending_for(session, "resigned", 1 - seat).unrated
        question = text("confirm-resign", kind="rated" if rated else session.kind, game=game_name(text, view))
        yes = button(text("button-leave", kind=session.kind), "resigned", game, style=ButtonStyle.danger)
        await reply.private(confirmation(text, question, yes))

    @action("resigned")
    async def resign(self, reply: Reply, game: Number) -> None:
        await game_for(self.bot, reply, game)
        session = await self.bot.engine.resign(game, reply.user)
        try:
            await reply.private(Panel([(await self.bot.text_for(reply))("resigned", kind=session.kind)]))
        finally:
            await self.bot.boards.show(game)

    async def _own_games(self, reply: Reply) -> list[Session]:
        player = await self.bot.store.people.find(reply.user)
        return await self.bot.engine.get_all(await self.bot.store.games.live_of(player)) if player else []

    async def _which(self, reply: Reply, games: list[Session], command: str) -> int | None:
        """The only game, or None after asking."""
        if not games:
            raise Refusal(f"nothing-to-{command}")
        if len(games) == 1:
            return games[0].id
        text = await self.bot.text_for(reply)
        views = [view_of(game, self.bot.engine.uptime) for game in games]
        options = [option(game_name(text, view, plain=True), view.id) for view in views]
        await reply.private(Panel([text("which-game")], rows=[select(text("which-game"), options, command)]))
        return None


async def setup(bot: HoshiBot) -> None:
    await bot.add_cog(Play(bot))
