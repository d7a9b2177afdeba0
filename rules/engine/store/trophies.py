"""Places on the podiums of tournaments and seasons, and who holds a server's role for its champion."""

from collections.abc import Mapping

from rules.engine.people import Person
from rules.engine.store.database import Database
from rules.engine.store.subjects import SubjectStore
from rules.engine.values import RoleHolder, Trophy


class TrophyStore:
    def __init__(self, db: Database, subjects: SubjectStore) -> None:
        self._db, self._subjects = db, subjects

    async def award(
        self, guild: int, ranks: Mapping[int, int], now: float, *, name: str | None = None, season: int | None = None
    ) -> None:
        """Give each of these players a trophy for their rank."""
        for player, rank in ranks.items():
            await self._db.write(
                "INSERT INTO trophies SELECT key, ?, ?, ?, ?, ? FROM players WHERE key = ? AND identity NOT NULL",
                (guild, rank, now, name, season, player),
            )

    async def crown(self, guild: int, ranks: Mapping[int, int]) -> None:
        """Make those of rank 1 the reigning champions, if there are any."""
        if champions := [player for player, rank in ranks.items() if rank == 1]:
            await self._db.write("DELETE FROM champions WHERE guild = ?", (guild,))
            for player in champions:
                await self._db.write(
                    "INSERT INTO champions SELECT ?, key FROM players WHERE key = ? AND identity NOT NULL",
                    (guild, player),
                )
            with_role = "SELECT id FROM guilds WHERE id = :guild AND champion_role NOT NULL"
            await self._subjects.owe_all("champion", with_role, guild=guild)

    async def of(self, person: Person, guild: int) -> list[Trophy]:
        """A person's trophies: seasons first, then the highest and the latest."""
        sql = "SELECT rank, name, season FROM trophies WHERE player = ? AND guild = ?"
        sql += " ORDER BY season DESC, rank, won_at DESC"
        return [Trophy(*row) for row in await self._db.read.rows(sql, (person.key, guild))]

    async def rightful_holders(self, guild: int) -> set[RoleHolder]:
        rows = await self._db.read.rows(
            "SELECT champion_role, discord_id FROM guilds JOIN champions ON guild = id JOIN identities USING (player)"
            " WHERE id = ? AND champion_role NOT NULL",
            (guild,),
        )
        return {RoleHolder(*row) for row in rows}

    async def holders(self, guild: int) -> set[RoleHolder]:
        """Those to whom the bot has given a role, or may have."""
        rows = await self._db.read.rows("SELECT role, discord_id FROM role_holders WHERE guild = ?", (guild,))
        return {RoleHolder(*row) for row in rows}

    async def set_holder(self, guild: int, holder: RoleHolder, *, holds: bool) -> None:
        add = "INSERT OR IGNORE INTO role_holders VALUES (?, ?, ?)"
        remove = "DELETE FROM role_holders WHERE (guild, role, discord_id) = (?, ?, ?)"
        await self._db.write(add if holds else remove, (guild, *holder))
