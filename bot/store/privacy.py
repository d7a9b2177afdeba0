"""Handing a person their data, and erasing it."""

import json
import logging
from typing import Any

from bot.store.database import Database
from rules.engine.session import Player

log = logging.getLogger(__name__)

_EXPORTS = {
    "profile": "SELECT language, text_board, unavailable, solo_best, streak, streak_day FROM players WHERE key = :key",
    "servers": "SELECT CAST(guild AS TEXT) AS server FROM members WHERE player = :key",
    "ratings": "SELECT CAST(guild AS TEXT) AS server, season, mu, sigma, wins, losses, draws, opponents"
    " FROM standings WHERE player = :key",
    "challenges": "SELECT CAST(guild AS TEXT) AS server, challenger = :key AS sent, status, updated_at"
    " FROM challenges WHERE :key IN (challenger, invitee)",
    # A live game's log could hold the opponent's sealed move, and an open daily's is a spoiler.
    "games": "SELECT game, seat, seats.kind, CAST(seats.guild AS TEXT) AS server, CAST(channel AS TEXT) AS channel,"
    " seats.day, started_at, finished_at, rated, score, season, rating, points, boss, card, rolls,"
    " iif(ending IS NOT NULL AND coalesce(seats.day, 0) <= :closed_day, log, NULL) AS log"
    " FROM seats JOIN games ON id = game WHERE player = :key ORDER BY game",
}


class Privacy:
    def __init__(self, db: Database) -> None:
        self._db = db
        self._wal_holds_erased = True  # a crash may have come between an erasure and its checkpoint

    async def export(self, player: Player, closed_day: int) -> dict[str, Any]:
        data: dict[str, Any] = {"format": 1, "discord_id": str(player.discord_id), "name": player.name}
        for section, sql in _EXPORTS.items():
            rows = await self._db.read.rows(sql, {"key": player.key, "closed_day": closed_day})
            data[section] = [dict(row) for row in rows]
        for game in data["games"]:
            game["card"], game["rolls"] = json.loads(game["card"] or "null"), json.loads(game["rolls"] or "null")
            game["log"] = game["log"] and game["log"].splitlines()
        data["profile"] = data["profile"][0]
        return data

    async def erase(self, player: Player) -> None:
        """Duels stay, with a seat that belongs to nobody. Everything else goes."""
        async with self._db.transaction() as tx:
            for sql in (
                "DELETE FROM games WHERE id IN (SELECT game FROM seats WHERE player = :key AND kind != 'duel')",
                "DELETE FROM challenges WHERE :key IN (challenger, invitee)",
                "DELETE FROM standings WHERE player = :key",
                "DELETE FROM members WHERE player = :key",
                "UPDATE players SET language = NULL, text_board = 0, unavailable = 0, solo_best = NULL, streak = 0,"
                " streak_day = NULL WHERE key = :key",
                # Page splits leave copies of rows in unused space, which secure_delete does not reach until the
                # page is freed. So the table is emptied and written again.
                "CREATE TEMP TABLE kept AS SELECT * FROM identities WHERE player != :key",
                "DELETE FROM identities",
                "INSERT INTO identities SELECT * FROM kept",
                "DROP TABLE kept",
            ):
                await tx.rows(sql, {"key": player.key})
        self._wal_holds_erased = True
        await self.finish_erasing()

    async def finish_erasing(self) -> None:
        """Old pages stay in the write-ahead log until it is emptied, which a running backup can put off."""
        if self._wal_holds_erased:
            self._wal_holds_erased = not await self._db.empty_wal()
            if self._wal_holds_erased:
                log.warning("a reader holds the write-ahead log; emptying it will be tried again")
