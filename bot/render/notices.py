"""What is said around a board: pings, reminders and a thread's name."""

from collections.abc import Iterable

from bot.render.panel import Panel, clip, relative
from bot.render.screens import game_name
from bot.text import Text
from rules.content.schema import Language
from rules.engine.games.view import GameView


def call(panel: Panel, language: Language, view: GameView, occasion: str, seats: Iterable[int]) -> None:
    panel.pinged = [user for seat in seats if (user := view.players[seat].discord_id)]
    panel.call = Text(language)(f"ping-{occasion}", who=" ".join(f"<@{user}>" for user in panel.pinged))


def reminder(language: Language, view: GameView, seat: int, url: str) -> Panel:
    user, deadline = (
        view.players[seat].discord_id or 0,
        next(each.deadline for each in view.prompts if each.seat == seat),
    )
    return Panel([Text(language)("ping-idle", who=f"<@{user}>", when=relative(deadline or 0), url=url)], pinged=[user])


def accepted(language: Language, view: GameView, seat: int, url: str) -> Panel:
    user = view.players[seat].discord_id or 0
    return Panel([Text(language)("ping-accepted", who=f"<@{user}>", url=url)], pinged=[user])


def moved(language: Language, url: str) -> Panel:
    return Panel([Text(language)("board-moved", url=url)])


def thread_names(language: Language, view: GameView) -> tuple[str, str]:
    """The second names nobody, for a server whose filter refuses the first."""
    text = Text(language)
    return clip(game_name(text, view, plain=True), 100), text("footer-game", game=str(view.id))
