"""People, and what each has chosen for themselves."""

import json
import sqlite3
from typing import NamedTuple

from bot.store.database import Connection, Database
from rules.content.schema import Language
from rules.engine.session import Player

PLAYERS = "players LEFT JOIN identities ON identities.player = players.key"
PLAYER_COLUMNS = "players.key, discord_id, name, text_board"


class Preferences(NamedTuple):
    language: Language | None = None
    text_board: bool = False
    unavailable: bool = False
    """Does not want to be challenged."""


def player_from(row: sqlite3.Row) -> Player:
    return Player(row["key"], row["discord_id"], row["name"], bool(row["text_board"]))


async def player_by_key(connection: Connection, key: int) -> Player:
    (row,) = await connection.rows(f"SELECT {PLAYER_COLUMNS} FROM {PLAYERS} WHERE key = ?", (key,))
    return player_from(row)


class People:
    def __init__(self, db: Database) -> None:
        self._db = db
        self._met_since_tidying: set[int] = set()

    async def find(self, discord_id: int) -> Player | None:
        return await _find(self._db.read, discord_id)

    async def by_key(self, key: int) -> Player | None:
        row = await self._db.read.row(f"SELECT {PLAYER_COLUMNS} FROM {PLAYERS} WHERE key = ?", (key,))
        return player_from(row) if row else None

    async def meet(self, discord_id: int, name: str, guild: int | None = None) -> Player:
        """The player with this id, made or renamed if need be, and noted as having used the bot in `guild`."""
        self._met_since_tidying.add(discord_id)
        known = await self.find(discord_id)
        if known and known.name == name and (guild is None or await self.is_member(known, guild)):
            return known
        async with self._db.transaction() as tx:
            known = await _find(tx, discord_id)
            key = known.key if known else await tx.value("INSERT INTO players DEFAULT VALUES RETURNING key")
            await tx.rows("INSERT OR REPLACE INTO identities VALUES (?, ?, ?)", (key, discord_id, name))
            if guild is not None:
                await tx.rows("INSERT OR IGNORE INTO guilds (id) VALUES (?)", (guild,))
                await tx.rows(
                    "INSERT OR IGNORE INTO members SELECT key, ?, solo_best FROM players WHERE key = ?", (guild, key)
                )
            return await player_by_key(tx, key)

    async def preferences(self, discord_id: int) -> Preferences:
        row = await self._db.read.row(
            f"SELECT language, text_board, unavailable FROM {PLAYERS} WHERE discord_id = ?", (discord_id,)
        )
        return Preferences(row[0], bool(row[1]), bool(row[2])) if row else Preferences()

    async def set_preferences(self, player: Player, preferences: Preferences) -> None:
        await self._db.write(
            "UPDATE players SET language = ?, text_board = ?, unavailable = ? WHERE key = ?", (*preferences, player.key)
        )

    async def forget_strangers(self) -> None:
        """Someone who was only ever named in a challenge is not kept once that challenge has gone."""
        strangers = f"""SELECT key FROM {PLAYERS} WHERE name IS NOT NULL
            AND NOT EXISTS (SELECT 1 FROM members WHERE player = key)
            AND NOT EXISTS (SELECT 1 FROM seats WHERE player = key)
            AND key NOT IN (SELECT invitee FROM challenges WHERE invitee IS NOT NULL)
            AND language IS NULL AND NOT text_board AND NOT unavailable
            AND discord_id NOT IN (SELECT value FROM json_each(?))"""
        # Someone just met may be about to be challenged, and is left for the next time.
        spared, self._met_since_tidying = self._met_since_tidying, set()
        if await self._db.read.row(strangers, (json.dumps([*spared]),)):
            spared |= self._met_since_tidying
            await self._db.write(f"DELETE FROM identities WHERE player IN ({strangers})", (json.dumps([*spared]),))

    async def is_member(self, player: Player, guild: int) -> bool:
        sql = "SELECT 1 FROM members WHERE player = ? AND guild = ?"
        return bool(await self._db.read.value(sql, (player.key, guild)))


async def _find(connection: Connection, discord_id: int) -> Player | None:
    row = await connection.row(f"SELECT {PLAYER_COLUMNS} FROM {PLAYERS} WHERE discord_id = ?", (discord_id,))
    return player_from(row) if row else None
