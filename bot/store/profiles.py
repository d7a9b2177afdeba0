"""One player's record: their games in one server, and their runs, which belong to no server."""

import json
from collections import Counter
from typing import NamedTuple

from bot.store.database import Database
from bot.store.leaderboards import rank_on_board
from bot.store.results import RIVALRY_COLUMNS, merit, standing_of
from rules.engine.daily import live_streak
from rules.engine.session import Kind, Player
from rules.ratings import Rivalry, Standing

GAMES_CONSIDERED = 200
_GRAPH_POINTS = 99
_RECENT_GAMES = 5


class PastGame(NamedTuple):
    id: int
    kind: Kind
    score: float | None
    opponent: str | None
    finished_at: float


class Profile(NamedTuple):
    standing: Standing | None
    rank: int | None
    ratings: list[int]
    """After each of the season's latest rated duels, oldest first."""
    rivalry: Rivalry | None
    tiles: list[tuple[str, int]]
    rolls: list[int]
    bosses: list[tuple[str, int]]
    solo_best: int | None
    streak: int
    recent: list[PastGame]


class Profiles:
    def __init__(self, db: Database) -> None:
        self._read = db.read

    async def streak(self, player: Player, now: float) -> int:
        (row,) = await self._read.rows("SELECT streak, streak_day FROM players WHERE key = ?", (player.key,))
        return live_streak(row["streak"], row["streak_day"], now)

    async def profile(self, player: Player, guild: int, season: int, viewer: Player | None, now: float) -> Profile:
        # Daily runs are left out: their tiles and boss would be spoilers.
        games = await self._read.rows(
            "SELECT game, kind, score, season, rating, card, rolls, finished_at, name FROM seats"
            " LEFT JOIN identities ON identities.player = opponent"
            " WHERE seats.player = ? AND finished_at IS NOT NULL AND guild = ? AND kind IN ('duel', 'practice')"
            f" ORDER BY finished_at DESC, game DESC LIMIT {GAMES_CONSIDERED}",
            (player.key, guild),
        )
        standing = await standing_of(self._read, player, guild, season)
        rank = await rank_on_board(self._read, guild, season, merit(standing)) if standing else None
        bosses = await self._read.rows(
            "SELECT boss, count(*) FROM seats WHERE player = ? AND kind = 'solo' AND score = 1 GROUP BY boss",
            (player.key,),
        )
        rolls = [json.loads(game["rolls"]) for game in games if game["rolls"]]
        return Profile(
            standing=standing,
            rank=rank,
            ratings=[game["rating"] for game in games if game["season"] == season][:_GRAPH_POINTS][::-1],
            rivalry=await self._rivalry(viewer, player, guild) if viewer and viewer.key != player.key else None,
            tiles=Counter(tile for game in games for tile in json.loads(game["card"] or "[]")).most_common(3),
            rolls=[sum(counts) for counts in zip(*rolls, strict=True)],
            bosses=[(boss, wins) for boss, wins in bosses],
            solo_best=await self._read.value("SELECT solo_best FROM players WHERE key = ?", (player.key,)),
            streak=await self.streak(player, now),
            recent=[
                PastGame(game["game"], game["kind"], game["score"], game["name"], game["finished_at"])
                for game in games[:_RECENT_GAMES]
            ],
        )

    async def _rivalry(self, viewer: Player, player: Player, guild: int) -> Rivalry:
        (row,) = await self._read.rows(
            f"SELECT {RIVALRY_COLUMNS} FROM seats WHERE player = ? AND opponent = ? AND guild = ?",
            (viewer.key, player.key, guild),
        )
        return Rivalry(*row)
