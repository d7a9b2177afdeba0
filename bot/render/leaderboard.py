"""A page of one of a server's boards."""

from typing import Literal, get_args

from bot.render.challenge import name_of
from bot.render.history import pager
from bot.render.panel import GAP, Panel, option, select
from bot.store.leaderboards import Line, Page
from bot.text import Text
from rules.engine.daily import date_of
from rules.ratings import SETTLED_DUELS, SETTLED_OPPONENTS, Standing

BoardName = Literal["duel", "solo", "daily"]
BOARDS: tuple[BoardName, ...] = get_args(BoardName)
_MEDALS = {1: "🥇", 2: "🥈", 3: "🥉"}


def leaderboard(text: Text, board: BoardName, period: int, page: Page, season: int, today: int) -> Panel:
    """`period` is the season of a duel board and the day of a daily one."""
    lines = [_line(text, line) for line in page.lines] or [text(f"board-empty-{board}")]
    if page.lines:
        lines += [GAP, text("board-own", line=_line(text, page.own)) if page.own else text(f"board-absent-{board}")]
    provisional = any(isinstance(line.value, Standing) and line.value.provisional for line in page.lines)
    footer = text("board-provisional", duels=SETTLED_DUELS, opponents=SETTLED_OPPONENTS) if provisional else None

    choices: list[tuple[BoardName, int]] = [("duel", season), ("solo", 0), ("daily", today), ("daily", today - 1)]
    choices += [("duel", past) for past in range(season - 1, 0, -1)]
    options = [option(_title(text, *each), "{}:{}:1".format(*each)) for each in choices if each != (board, period)]
    rows = [select(text("board-menu"), options, "ranking")]
    if page.number > 1 or page.has_next:
        rows.append(pager(text, page.number, page.has_next, "ranking", board, period))
    return Panel(lines, _title(text, board, period), rows, footer)


def standing(text: Text, value: Standing) -> str:
    rating = f"{value.rating}{'?' * value.provisional}"
    return text("standing", rating=rating, wins=value.wins, losses=value.losses, draws=value.draws)


def _title(text: Text, board: BoardName, period: int) -> str:
    return text(f"board-title-{board}", season=period, date=str(date_of(period)))


def _line(text: Text, line: Line) -> str:
    value = standing(text, line.value) if isinstance(line.value, Standing) else text("points", points=line.value)
    return f"`#{line.rank}` {_MEDALS.get(line.rank, '')}{name_of(text, line.player)} · {value}"
