"""Seasons that have ended, and where each is announced."""

import json
from collections.abc import Sequence

from rules.content.schema import Language
from rules.engine.people import Place
from rules.engine.store.database import Database
from rules.engine.store.people import PEOPLE, PERSON_COLUMNS, person_from
from rules.engine.store.subjects import SubjectStore
from rules.engine.values import EndedSeason, Ranked


class SeasonStore:
    def __init__(self, db: Database, subjects: SubjectStore) -> None:
        self._db, self._subjects = db, subjects

    async def add(self, number: int, place: Place, language: Language) -> None:
        await self._db.insert("seasons", guild=place.guild, number=number, channel=place.channel, language=language)

    async def awaits_podium(self, guild: int, number: int) -> bool:
        sql = "SELECT 1 FROM seasons WHERE (guild, number) = (?, ?) AND podium IS NULL"
        return bool(await self._db.read.row(sql, (guild, number)))

    async def save_podium(self, guild: int, number: int, podium: Sequence[Ranked]) -> None:
        places = json.dumps([(line.rank, line.player.key) for line in podium])
        await self._db.write("UPDATE seasons SET podium = ? WHERE (guild, number) = (?, ?)", (places, guild, number))
        which = "SELECT id FROM seasons WHERE (guild, number) = (:guild, :number)"
        await self._subjects.owe_all("season", which, guild=guild, number=number)

    async def load(self, season: int) -> EndedSeason:
        (row,) = await self._db.read.rows("SELECT * FROM seasons WHERE id = ?", (season,))
        places = await self._db.read.rows(
            f"SELECT json_extract(value, '$[0]') AS rank, {PERSON_COLUMNS}"
            f" FROM (SELECT value FROM json_each(:podium)), {PEOPLE}"
            " WHERE key = json_extract(value, '$[1]') ORDER BY rank",
            {"podium": row["podium"], "guild": row["guild"]},
        )
        podium = [(each["rank"], person_from(each)) for each in places]
        return EndedSeason(row["number"], Place(row["guild"], row["channel"]), row["language"], podium)
