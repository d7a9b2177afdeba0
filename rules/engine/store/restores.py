"""What `recovery` asks of a database that was put back from a backup."""

import json

from rules.engine.people import Person
from rules.engine.store.database import Database
from rules.engine.store.deletions import Deletions
from rules.engine.store.migrate import BACKUP_MARK
from rules.engine.store.people import PeopleStore


class RestoreStore:
    def __init__(self, db: Database, people: PeopleStore, deletions: Deletions) -> None:
        self._db, self._people, self._deletions = db, people, deletions

    async def is_pending(self) -> bool:
        return bool(await self._db.read.row("SELECT 1 FROM meta WHERE key = ?", (BACKUP_MARK,)))

    async def number_from(self, first: int) -> None:
        """Whatever is numbered from now on gets a number above this."""
        async with self._db.transaction() as tx:
            await tx.rows(
                "INSERT INTO sqlite_sequence SELECT name, 0 FROM sqlite_schema"
                " WHERE sql LIKE '%AUTOINCREMENT%' AND name NOT IN (SELECT name FROM sqlite_sequence)"
            )
            await tx.rows("UPDATE sqlite_sequence SET seq = max(seq, ?)", (first,))

    async def reseed(self) -> None:
        for table in ("dailies", "weeks"):
            await self._db.write(f"UPDATE {table} SET seed = randomblob(length(seed))")

    async def live_games(self) -> list[int]:
        return await self._db.read.column("SELECT id FROM games WHERE ending IS NULL")

    async def deleted_since(self) -> list[Person]:
        keys = await self._db.read.column(
            "SELECT players.key FROM json_each(?) JOIN players"
            " ON (players.key, bucket) = (json_extract(value, '$[0]'), json_extract(value, '$[1]'))",
            (json.dumps([*self._deletions.all()]),),
        )
        return [person for key in keys if (person := await self._people.by_key(key, None))]

    async def finish(self) -> None:
        await self._db.write("DELETE FROM meta WHERE key = ?", (BACKUP_MARK,))
