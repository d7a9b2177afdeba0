"""Places on the podiums of events and seasons."""

from rules.engine.people import Person
from rules.engine.store.database import Database
from rules.engine.values import Trophy


class TrophyStore:
    def __init__(self, db: Database) -> None:
        self._db = db

    async def award(
        self, player: int, guild: int, rank: int, now: float, *, name: str | None = None, season: int | None = None
    ) -> None:
        await self._db.write(
            "INSERT INTO trophies SELECT key, ?, ?, ?, ?, ? FROM players WHERE key = ? AND identity NOT NULL",
            (guild, rank, now, name, season, player),
        )

    async def of(self, person: Person, guild: int) -> list[Trophy]:
        """Seasons first, then the highest and the latest."""
        sql = "SELECT rank, name, season FROM trophies WHERE player = ? AND guild = ?"
        sql += " ORDER BY season DESC, rank, won_at DESC"
        return [Trophy(*row) for row in await self._db.read.rows(sql, (person.key, guild))]
