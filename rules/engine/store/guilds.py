"""Servers: their settings and seasons, and how long their data outlives the bot's removal."""

import json
from collections.abc import Collection
from typing import Any

from cachetools import LRUCache

from rules.engine.daily import DAY
from rules.engine.people import Place
from rules.engine.store.database import Database
from rules.engine.values import RETENTION_DAYS, ROLE_PING_SECONDS, ServerSettings

_GAMES_A_PURGE = 200


class GuildStore:
    def __init__(self, db: Database) -> None:
        self._db = db
        self._settings: LRUCache[int | None, ServerSettings] = LRUCache(10_000)

    async def settings(self, guild: int | None) -> ServerSettings:
        return self._settings.get(guild) or self._settings.setdefault(guild, await self._read(guild))

    async def change(self, guild: int, **settings: Any) -> None:
        """Store these fields of `ServerSettings`."""
        for name, value in settings.items():
            await self._db.write(
                f"INSERT INTO guilds (id, {name}) VALUES (?, ?) ON CONFLICT DO UPDATE SET {name} = excluded.{name}",
                (guild, json.dumps(value) if isinstance(value, list) else value),
            )
        await self._refresh(guild)

    async def end_season(self, guild: int, season: int) -> bool:
        """Begin the next season, or return False if this one is over, as after a double click."""
        await self.add(guild)
        sql = "UPDATE guilds SET season = season + 1 WHERE id = ? AND season = ? RETURNING id"
        has_ended = bool(await self._db.write(sql, (guild, season)))
        await self._refresh(guild)
        return has_ended

    async def take_role_ping(self, place: Place, now: float) -> int | None:
        """The server's role, unless it was pinged too lately. None in a thread, which a ping would add it to."""
        if place.parent:
            return None
        rows = await self._db.write(
            "UPDATE guilds SET role_pinged_at = :now WHERE id = :guild AND role NOT NULL"
            " AND abs(:now - coalesce(role_pinged_at, 0)) >= :pause RETURNING role",
            {"guild": place.guild, "now": now, "pause": ROLE_PING_SECONDS},
        )
        return rows[0][0] if rows else None

    async def add(self, guild: int) -> bool:
        """Store a server. False if it was stored already."""
        return bool(await self._db.write("INSERT OR IGNORE INTO guilds (id) VALUES (?) RETURNING id", (guild,)))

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
        self._settings.clear()

    async def _refresh(self, guild: int) -> None:
        settings = await self._read(guild)
        self._db.after_commit(lambda: self._settings.update({guild: settings}))

    async def _read(self, guild: int | None) -> ServerSettings:
        row = await self._db.read.row("SELECT * FROM guilds WHERE id = ?", (guild,))
        chosen = {name: row[name] for name in ServerSettings._fields if row and row[name] is not None}
        chosen["channels"] = tuple(json.loads(chosen.get("channels", "[]")))
        return ServerSettings(**chosen)
