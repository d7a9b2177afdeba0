"""Delivery's own records: the messages of games and challenges, and which games are owed a drawing."""

import json
from collections.abc import Mapping

from pydantic import TypeAdapter

from rules.codec import named_json
from rules.engine.store.database import Database
from rules.engine.values import Display

_DISPLAY = TypeAdapter(Display)


class Displays:
    def __init__(self, db: Database) -> None:
        self._db = db

    async def load(self, game: int) -> Display:
        stored = await self._db.read.value("SELECT display FROM displays WHERE game = ?", (game,))
        display = _DISPLAY.validate_json(stored or "{}")
        if display.board is None:
            origin = await self._db.read.value("SELECT message FROM challenges WHERE game = ?", (game,))
            return display._replace(origin=origin)
        return display

    async def save(self, game: int, display: Display) -> None:
        await self._db.write("UPDATE displays SET display = ? WHERE game = ?", (named_json(display).decode(), game))

    async def owe(self, game: int) -> None:
        await self._db.write("UPDATE displays SET owed = 1 WHERE game = ? AND NOT owed", (game,))

    async def is_owed(self, game: int) -> bool:
        return bool(await self._db.read.value("SELECT owed FROM displays WHERE game = ?", (game,)))

    async def owed(self) -> list[int]:
        return await self._db.read.column("SELECT game FROM displays WHERE owed")

    async def settle(self, revisions: Mapping[int, int]) -> None:
        """These revisions were shown. A game that has moved on since stays owed."""
        await self._db.write(
            "UPDATE displays SET owed = 0 WHERE game IN"
            " (SELECT games.id FROM json_each(?) CROSS JOIN games ON games.id = +key AND revision = value)",
            (json.dumps(revisions),),
        )

    async def challenge_message(self, challenge: int) -> int | None:
        message: int | None = await self._db.read.value("SELECT message FROM challenges WHERE id = ?", (challenge,))
        return message

    async def save_challenge_message(self, challenge: int, message: int) -> None:
        await self._db.write("UPDATE challenges SET message = ? WHERE id = ?", (message, challenge))
