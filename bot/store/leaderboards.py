"""A server's three boards. Each is read through an index, and a rank is a count of those ahead."""

from typing import Any, NamedTuple

from bot.store.database import Database
from bot.store.people import player_by_key
from bot.store.results import standing_of
from rules.engine.session import Player
from rules.ratings import Standing

PAGE_SIZE = 10


class Line(NamedTuple):
    rank: int
    player: Player
    value: Standing | int


class Page(NamedTuple):
    number: int
    has_next: bool
    lines: list[Line]
    own: Line | None


class Leaderboards:
    def __init__(self, db: Database) -> None:
        self._read = db.read

    async def ratings(self, guild: int, season: int, number: int, viewer: Player | None) -> Page:
        source = "SELECT player, merit AS value FROM standings WHERE guild = :guild AND season = :season"
        page = await self._page(source, {"guild": guild, "season": season}, number, viewer)

        async def in_full(line: Line) -> Line:
            return line._replace(value=await standing_of(self._read, line.player, guild, season) or Standing())

        return page._replace(
            lines=[await in_full(line) for line in page.lines], own=page.own and await in_full(page.own)
        )

    async def solo(self, guild: int, number: int, viewer: Player | None) -> Page:
        source = "SELECT player, solo_best AS value FROM members WHERE guild = :guild"
        return await self._page(source, {"guild": guild}, number, viewer)

    async def daily(self, guild: int, day: int, number: int, viewer: Player | None) -> Page:
        source = (
            "SELECT seats.player, points AS value FROM seats CROSS JOIN members"
            " WHERE day = :day AND members.player = seats.player AND members.guild = :guild"
        )
        return await self._page(source, {"guild": guild, "day": day}, number, viewer)

    async def _page(self, source: str, parameters: dict[str, Any], number: int, viewer: Player | None) -> Page:
        """`source` selects `player` and `value`, which is NULL for someone with no score. Equal values share a rank."""

        async def rank_of(value: int) -> int:
            ahead = f"SELECT count(*) + 1 FROM ({source}) WHERE value > :value"
            return int(await self._read.value(ahead, parameters | {"value": value}))

        offset = (number - 1) * PAGE_SIZE
        rows = await self._read.rows(
            f"SELECT * FROM ({source}) WHERE value NOT NULL ORDER BY value DESC, player"
            f" LIMIT {PAGE_SIZE + 1} OFFSET :offset",
            parameters | {"offset": offset},
        )
        if not rows and number > 1:
            return await self._page(source, parameters, 1, viewer)
        lines: list[Line] = []
        for position, (key, value) in enumerate(rows[:PAGE_SIZE], offset + 1):
            rank = await rank_of(value) if not lines else lines[-1].rank if value == lines[-1].value else position
            lines.append(Line(rank, await player_by_key(self._read, key), value))
        own = viewer and await self._read.row(
            f"SELECT value FROM ({source}) WHERE value NOT NULL AND player = :player",
            parameters | {"player": viewer.key},
        )
        own_line = Line(await rank_of(own[0]), viewer, own[0]) if viewer and own else None
        return Page(number, len(rows) > PAGE_SIZE, lines, own_line)
