"""Handing a person their data."""

import asyncio
import json
import sqlite3
import zlib
from collections.abc import Iterable
from typing import Any

from rules.engine.people import Person
from rules.engine.store.database import Database

_GAMES_A_READ = 100
_SECTIONS = {
    "profile": "SELECT language, text_board, unavailable, solo_best, streak, streak_day, beaten"
    " FROM players WHERE key = :key",
    "servers": "SELECT CAST(guild AS TEXT) AS server, nullif(rtrim(name), '') AS nickname"
    " FROM members LEFT JOIN names ON id = nickname WHERE player = :key",
    "ratings": "SELECT CAST(guild AS TEXT) AS server, season, mu, sigma, wins, losses, draws, opponents"
    " FROM standings WHERE player = :key",
    "challenges": "SELECT CAST(guild AS TEXT) AS server, CAST(channel AS TEXT) AS channel, challenger = :key AS sent,"
    " slow, terms, status, updated_at, game FROM challenges WHERE :key IN (challenger, invitee)",
    "events": "SELECT CAST(guild AS TEXT) AS server, json_extract(state, '$.name') AS name,"
    " json_extract(state, '$.stage') AS stage, json_extract(state, '$.organiser') = :key AS organised,"
    " id IN (SELECT meet FROM entrants WHERE player = :key) AS entered,"
    " (SELECT value FROM json_each(state, '$.tournament.entrants') WHERE json_extract(value, '$.player') = :key)"
    " AS entry, (SELECT json_group_array(json(pair.value))"
    " FROM json_each(state, '$.tournament.rounds') AS round, json_each(round.value) AS pair"
    " WHERE :key IN (json_extract(pair.value, '$.a'), json_extract(pair.value, '$.b'))) AS matches"
    " FROM meets WHERE organised OR entered",
    "trophies": "SELECT CAST(guild AS TEXT) AS server, rank, name, season, won_at FROM trophies WHERE player = :key",
    "nights": "SELECT boss, night, points FROM nights WHERE player = :key",
    "feats": "SELECT gift FROM feats WHERE player = :key",
    "puzzles": "SELECT skill, solved, streak, best_streak FROM puzzlers WHERE player = :key",
    "puzzles_answered": "SELECT puzzle FROM answers WHERE player = :key",
    "daily_runs_shown": "SELECT CAST(shown_runs.guild AS TEXT) AS server, game"
    " FROM seats JOIN shown_runs USING (game) WHERE player = :key",
}
# A live game's log could hold the opponent's sealed move, and an open daily's is a spoiler.
_IS_OPEN = "ending IS NULL OR json_extract(setup, '$.closes') > :uptime"
_GAMES = f"""SELECT game, seat, seats.kind, CAST(coalesce(seats.guild, nullif(outside, 0)) AS TEXT) AS server,
    CAST(channel AS TEXT) AS channel, language, seats.day, started_at, finished_at, rated, score, season, rating,
    accuracy, points, boss, card, rolls, setup, ending, digest AS content_digest, display AS messages,
    (SELECT report FROM reviews WHERE reviews.game = games.id) AS review,
    (SELECT json_object('seat', seat, 'score', score, 'rating', rating, 'card', json(card), 'rolls', json(rolls))
        FROM seats AS other WHERE other.game = games.id AND other.seat != seats.seat) AS opponent,
    iif({_IS_OPEN}, NULL, lower(hex(seed))) AS seed, iif({_IS_OPEN}, NULL, log) AS log
    FROM seats JOIN games ON games.id = game JOIN contents ON contents.id = content JOIN displays USING (game)
    WHERE player = :key AND game IN (SELECT value FROM json_each(:games)) ORDER BY game"""
_JSON_COLUMNS = ("card", "rolls", "setup", "ending", "messages", "opponent")


class Exports:
    def __init__(self, db: Database) -> None:
        self._read = db.read

    async def export(self, person: Person, uptime: float) -> bytes:
        """JSON, made in small reads and off the event loop, however many games there are."""
        name = await self._read.value("SELECT name FROM identities WHERE player = ?", (person.key,))
        data: dict[str, Any] = {"format": 1, "discord_id": str(person.discord_id), "name": name}
        for section, sql in _SECTIONS.items():
            data[section] = [dict(row) for row in await self._read.rows(sql, {"key": person.key})]
        data["profile"] = data["profile"][0]
        numbers = await self._read.column("SELECT game FROM seats WHERE player = ? ORDER BY game", (person.key,))
        games = []
        for start in range(0, len(numbers), _GAMES_A_READ):
            batch = json.dumps(numbers[start : start + _GAMES_A_READ])
            rows = await self._read.rows(_GAMES, {"key": person.key, "uptime": uptime, "games": batch})
            games.append(await asyncio.to_thread(_written, rows))
        return f'{json.dumps(data, ensure_ascii=False)[:-1]}, "games": [{", ".join(games)}]}}'.encode()


def _written(rows: Iterable[sqlite3.Row]) -> str:
    games = [
        dict(row)
        | {name: json.loads(row[name] or "null") for name in _JSON_COLUMNS}
        | {"log": row["log"] and row["log"].splitlines()}
        | {"review": row["review"] and json.loads(zlib.decompress(row["review"]))}
        for row in rows
    ]
    return ", ".join(json.dumps(game, ensure_ascii=False) for game in games)
