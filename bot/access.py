"""Which game a control may reach."""

from typing import TYPE_CHECKING

from bot.render.words import Words
from bot.reply import Reply
from rules.engine.refusal import Refusal
from rules.engine.session import Session
from rules.engine.view import GameView, view_of

if TYPE_CHECKING:
    from bot.client import HoshiBot


async def game_for(bot: "HoshiBot", reply: Reply, game: int) -> Session:
    """A game is open to its own server and to its own players. To anyone else it does not exist."""
    session = await bot.engine.get(game)
    guild = reply.interaction.guild_id
    if session.seat_of(reply.user) is None and (guild is None or guild != session.place.guild):
        raise Refusal("unknown-game")
    reply.interaction.extras["game"] = game
    return session


async def board_game_for(bot: "HoshiBot", reply: Reply, game: int) -> Session:
    """For the controls that only a board has, which are never outside its channel."""
    session = await game_for(bot, reply, game)
    if session.place.channel != reply.interaction.channel_id:
        raise Refusal("unknown-game")
    return session


async def private_view(bot: "HoshiBot", reply: Reply, session: Session) -> tuple[GameView, Words]:
    view = view_of(session, bot.engine.uptime)
    return view, Words.of(view, (await bot.text_for(reply)).language)
