"""Tournaments: the engine's `MeetStore`, and delivery's record of each."""

import json

from pydantic import TypeAdapter

from rules.codec import named_json
from rules.engine.people import Person
from rules.engine.store.database import Database
from rules.engine.store.people import PEOPLE, PERSON_COLUMNS, person_from
from rules.engine.tournaments.tournament import Meet
from rules.engine.values import MeetDisplay

_MEET, _DISPLAY = TypeAdapter(Meet), TypeAdapter(MeetDisplay)


class Meets:
    def __init__(self, db: Database) -> None:
        self._db = db

    async def create(self, meet: Meet) -> Meet:
        number = await self._db.insert("meets", guild=meet.place.guild, channel=meet.place.channel, live=True, state="")
        await self.save(meet := meet._replace(id=number))
        return meet

    async def load(self, meet: int) -> Meet | None:
        state = await self._db.read.value("SELECT state FROM meets WHERE id = ?", (meet,))
        return _MEET.validate_json(state) if state else None

    async def save(self, meet: Meet) -> None:
        starts_at = meet.starts_at if meet.stage == "open" else None
        await self._db.write(
            "UPDATE meets SET live = ?, due = ?, starts_at = ?, state = ?, revision = revision + 1 WHERE id = ?",
            (meet.is_live, meet.due, starts_at, named_json(meet).decode(), meet.id),
        )
        players = json.dumps([each.player for each in meet.tournament.entrants])
        await self._db.write(
            "DELETE FROM entrants WHERE meet = ? AND player NOT IN (SELECT value FROM json_each(?))", (meet.id, players)
        )
        await self._db.write("INSERT OR IGNORE INTO entrants SELECT value, ? FROM json_each(?)", (meet.id, players))

    async def live_in(self, channel: int) -> int | None:
        meet: int | None = await self._db.read.value("SELECT id FROM meets WHERE channel = ? AND live", (channel,))
        return meet

    async def live_in_guild(self, guild: int, channel: int | None) -> list[int]:
        sql = "SELECT id FROM meets WHERE guild = ? AND live AND channel = coalesce(?, channel)"
        return await self._db.read.column(sql, (guild, channel))

    async def live_of(self, person: Person) -> list[int]:
        sql = "SELECT id FROM entrants JOIN meets ON id = meet WHERE player = ? AND live ORDER BY id DESC"
        return await self._db.read.column(sql, (person.key,))

    async def live_games(self, meet: int) -> list[int]:
        return await self._db.read.column(
            "SELECT games.id FROM meets CROSS JOIN games INDEXED BY live_games_by_guild USING (guild)"
            " WHERE meets.id = ? AND ending IS NULL AND json_extract(setup, '$.meet') = meets.id",
            (meet,),
        )

    async def erased(self, meet: int) -> list[int]:
        sql = "SELECT key FROM entrants JOIN players ON key = player WHERE meet = ? AND identity IS NULL"
        return await self._db.read.column(sql, (meet,))

    async def people(self, meet: Meet) -> dict[int, Person]:
        sql = f"SELECT {PERSON_COLUMNS} FROM entrants, {PEOPLE} WHERE meet = :meet AND key = entrants.player"
        rows = await self._db.read.rows(sql, {"meet": meet.id, "guild": meet.place.guild})
        return {row["key"]: person_from(row) for row in rows}

    async def needing_attention(self, uptime: float, wall: float) -> list[int]:
        return await self._db.read.column(
            "SELECT id FROM meets WHERE shown < revision"
            " UNION SELECT id FROM meets WHERE live AND (due <= ? OR starts_at <= ?)",
            (uptime, wall),
        )

    async def next_due(self, uptime: float, wall: float) -> float | None:
        """On the uptime clock."""
        moments = await self._db.read.row("SELECT min(due), min(starts_at) - ? FROM meets WHERE live", (wall - uptime,))
        return min((each for each in moments or () if each is not None and each > uptime), default=None)

    async def display(self, meet: int) -> tuple[MeetDisplay, int]:
        """With the revision that is now stored."""
        row = await self._db.read.row("SELECT display, revision FROM meets WHERE id = ?", (meet,))
        return (_DISPLAY.validate_json(row[0]), row[1]) if row else (MeetDisplay(), 0)

    async def save_display(self, meet: int, display: MeetDisplay, shown: int = 0) -> None:
        sql = "UPDATE meets SET display = ?, shown = max(shown, ?) WHERE id = ?"
        await self._db.write(sql, (named_json(display).decode(), shown, meet))

    async def purge(self) -> None:
        """A cancelled one is of no use once that has been shown."""
        await self._db.write(
            "DELETE FROM meets WHERE NOT live AND shown = revision AND json_extract(state, '$.stage') = 'cancelled'"
        )
