"""A page of one of a server's leaderboards."""

from typing import Literal, get_args

from bot.render.challenge import name_of
from bot.render.history import pager
from bot.render.panel import GAP, Panel, option, select
from bot.text import Text
from bot.values import Line, Page
from rules.engine.daily import date_of
from rules.ratings import SETTLED_DUELS, SETTLED_OPPONENTS, Standing

Ranking = Literal["duel", "solo", "daily"]
RANKINGS: tuple[Ranking, ...] = get_args(Ranking)
_MEDALS = {1: "🥇", 2: "🥈", 3: "🥉"}


def leaderboard(text: Text, ranking: Ranking, period: int, page: Page, season: int, today: int) -> Panel:
    """`period` is the season of a duel leaderboard and the day of a daily one."""
    lines = [_line(text, line) for line in page.lines] or [text(f"ranking-empty-{ranking}")]
    if page.lines:
        lines += [
            GAP,
            text("ranking-own", line=_line(text, page.own)) if page.own else text(f"ranking-absent-{ranking}"),
        ]
    provisional = any(isinstance(line.value, Standing) and line.value.provisional for line in page.lines)
    footer = text("ranking-provisional", duels=SETTLED_DUELS, opponents=SETTLED_OPPONENTS) if provisional else None

    choices: list[tuple[Ranking, int]] = [("duel", season), ("solo", 0), ("daily", today), ("daily", today - 1)]
    choices += [("duel", past) for past in range(season - 1, 0, -1)]
    options = [option(_title(text, *each), "{}:{}:1".format(*each)) for each in choices if each != (ranking, period)]
    rows = [select(text("ranking-menu"), options, "ranking")]
    if page.number > 1 or page.has_next:
        rows.append(pager(text, page.number, page.has_next, "ranking", ranking, period))
    return Panel(lines, _title(text, ranking, period), rows, footer)


def standing(text: Text, value: Standing) -> str:
    rating = f"{value.rating}{'?' * value.provisional}"
    return text("standing", rating=rating, wins=value.wins, losses=value.losses, draws=value.draws)


def _title(text: Text, ranking: Ranking, period: int) -> str:
    return text(f"ranking-title-{ranking}", season=period, date=str(date_of(period)))


def _line(text: Text, line: Line) -> str:
    value = standing(text, line.value) if isinstance(line.value, Standing) else text("points", points=line.value)
    medal = _MEDALS.get(line.rank, "") if line.value != 0 else ""
    return f"`#{line.rank}` {medal}{name_of(text, line.player)} · {value}"
