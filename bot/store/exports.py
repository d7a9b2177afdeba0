"""Handing a person their data."""

import json
from typing import Any

from bot.store.database import Database
from rules.engine.people import Person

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
    " iif(ending IS NOT NULL AND coalesce(json_extract(setup, '$.closes'), 0) <= :uptime, log, NULL) AS log"
    " FROM seats JOIN games ON id = game WHERE player = :key ORDER BY game",
}


class Exports:
    def __init__(self, db: Database) -> None:
        self._db = db

    async def export(self, person: Person, uptime: float) -> dict[str, Any]:
        data: dict[str, Any] = {"format": 1, "discord_id": str(person.discord_id), "name": person.name}
        for section, sql in _EXPORTS.items():
            rows = await self._db.read.rows(sql, {"key": person.key, "uptime": uptime})
            data[section] = [dict(row) for row in rows]
        for game in data["games"]:
            game["card"], game["rolls"] = json.loads(game["card"] or "null"), json.loads(game["rolls"] or "null")
            game["log"] = game["log"] and game["log"].splitlines()
        data["profile"] = data["profile"][0]
        return data
