"""People, and what each has chosen for themselves."""

import json
import sqlite3
from collections.abc import Sequence

from bot.store.database import Database
from rules.engine.people import Person, Preferences, Visitor

PEOPLE = "players LEFT JOIN identities ON identities.player = players.key"
PERSON_COLUMNS = "players.key, discord_id, name, players.language, text_board, unavailable"


def person_from(row: sqlite3.Row) -> Person:
    preferences = Preferences(row["language"], bool(row["text_board"]), bool(row["unavailable"]))
    return Person(row["key"], row["discord_id"], row["name"], preferences)


class People:
    def __init__(self, db: Database) -> None:
        self._db = db
        self._met_since_tidying: set[int] = set()

    async def find(self, discord_id: int) -> Person | None:
        row = await self._db.read.row(f"SELECT {PERSON_COLUMNS} FROM {PEOPLE} WHERE discord_id = ?", (discord_id,))
        return person_from(row) if row else None

    async def by_key(self, key: int) -> Person | None:
        row = await self._db.read.row(f"SELECT {PERSON_COLUMNS} FROM {PEOPLE} WHERE key = ?", (key,))
        return person_from(row) if row else None

    async def meet(self, visitor: Visitor) -> Person:
        discord_id, name, guild = visitor
        self._met_since_tidying.add(discord_id)
        known = await self.find(discord_id)
        if known and known.name == name and (guild is None or await self.is_member(known, guild)):
            return known
        async with self._db.transaction() as tx:
            known = await self.find(discord_id) or Person(await self._db.insert("players", streak=0), discord_id, name)
            await tx.rows("INSERT OR REPLACE INTO identities VALUES (?, ?, ?)", (known.key, discord_id, name))
            if guild is not None:
                await tx.rows("INSERT OR IGNORE INTO guilds (id) VALUES (?)", (guild,))
                sql = "INSERT OR IGNORE INTO members SELECT key, ?, solo_best FROM players WHERE key = ?"
                await tx.rows(sql, (guild, known.key))
        return known._replace(name=name)

    async def set_preferences(self, person: Person, preferences: Preferences) -> None:
        await self._db.write(
            "UPDATE players SET language = ?, text_board = ?, unavailable = ? WHERE key = ?", (*preferences, person.key)
        )

    async def erase(self, person: Person, kept_kinds: Sequence[str]) -> None:
        """Games of the kept kinds stay, with a seat that belongs to nobody. Everything else goes."""
        async with self._db.transaction() as tx:
            for sql in (
                "DELETE FROM games WHERE id IN"
                " (SELECT game FROM seats WHERE player = :key AND kind NOT IN (SELECT value FROM json_each(:kept)))",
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
                await tx.rows(sql, {"key": person.key, "kept": json.dumps(kept_kinds)})
        await self._db.scrub(erased=True)

    async def forget_strangers(self) -> None:
        """Someone who was only ever named in a challenge is not kept once that challenge has gone."""
        strangers = f"""SELECT key FROM {PEOPLE} WHERE name IS NOT NULL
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

    async def is_member(self, person: Person, guild: int) -> bool:
        sql = "SELECT 1 FROM members WHERE player = ? AND guild = ?"
        return bool(await self._db.read.value(sql, (person.key, guild)))
