"""Servers: their settings and seasons, and how long their data outlives the bot's removal."""

import json
from collections.abc import Collection
from typing import Any, NamedTuple

from bot.store.database import Database
from rules.content.schema import Language
from rules.engine.daily import DAY
from rules.engine.lobby import LIVE_SECONDS

RETENTION_DAYS = 30
_GAMES_A_PURGE = 200


class GuildSettings(NamedTuple):
    language: Language | None = None
    channels: tuple[int, ...] = ()
    """Where games may start; none means anywhere."""
    live_seconds: int = LIVE_SECONDS
    season: int = 1


class Guilds:
    def __init__(self, db: Database) -> None:
        self._db = db

    async def settings(self, guild: int | None) -> GuildSettings:
        row = await self._db.read.row("SELECT * FROM guilds WHERE id = ?", (guild,))
        if row is None:
            return GuildSettings()
        channels = tuple(json.loads(row["channels"]))
        return GuildSettings(row["language"], channels, row["live_seconds"] or LIVE_SECONDS, row["season"])

    async def set_language(self, guild: int, language: Language | None) -> None:
        await self._set(guild, "language", language)

    async def set_channels(self, guild: int, channels: Collection[int]) -> None:
        await self._set(guild, "channels", json.dumps(sorted(channels)))

    async def set_live_seconds(self, guild: int, seconds: int) -> None:
        await self._set(guild, "live_seconds", seconds)

    async def end_season(self, guild: int, season: int) -> None:
        """Naming the season that ends makes a double click harmless."""
        await self._db.write("UPDATE guilds SET season = season + 1 WHERE id = ? AND season = ?", (guild, season))

    async def present(self) -> set[int]:
        return set(await self._db.read.column("SELECT id FROM guilds WHERE removed_at IS NULL"))

    async def mark_removed(self, guild: int, now: float) -> None:
        await self._db.write("UPDATE guilds SET removed_at = ? WHERE id = ? AND removed_at IS NULL", (now, guild))

    async def mark_present(self, guilds: Collection[int]) -> None:
        await self._db.write(
            "UPDATE guilds SET removed_at = NULL WHERE removed_at NOT NULL AND id IN (SELECT value FROM json_each(?))",
            (json.dumps(list(guilds)),),
        )

    async def purge(self, now: float) -> None:
        """Delete servers that removed the bot long ago, in small steps so that moves elsewhere get their turn."""
        expired = "SELECT id FROM guilds WHERE removed_at <= ?"
        cutoff = (now - RETENTION_DAYS * DAY,)
        games = f"SELECT id FROM games WHERE guild IN ({expired}) LIMIT {_GAMES_A_PURGE}"
        while await self._db.write(f"DELETE FROM games WHERE id IN ({games}) RETURNING id", cutoff):
            pass
        await self._db.write("DELETE FROM guilds WHERE removed_at <= ?", cutoff)

    async def _set(self, guild: int, column: str, value: Any) -> None:
        await self._db.write(
            f"INSERT INTO guilds (id, {column}) VALUES (?, ?) ON CONFLICT DO UPDATE SET {column} = excluded.{column}",
            (guild, value),
        )
