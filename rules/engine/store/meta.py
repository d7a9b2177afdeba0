"""Small facts about the installation itself."""

import json
from typing import Any

from rules.engine.store.database import Database

_ROOM_BYTES = 128 * 1024


class Meta:
    def __init__(self, db: Database) -> None:
        self._db = db

    async def get(self, key: str) -> Any:
        return json.loads(await self._db.read.value("SELECT value FROM meta WHERE key = ?", (key,)) or "null")

    async def set(self, key: str, value: Any) -> None:
        await self._db.write("INSERT OR REPLACE INTO meta VALUES (?, ?)", (key, json.dumps(value)))

    async def prove_room(self) -> None:
        """A nearly full disk still takes a write that replaces another. This one is larger than any move."""
        async with self._db.transaction() as tx:
            await tx.rows("INSERT OR REPLACE INTO meta VALUES ('room', randomblob(?))", (_ROOM_BYTES,))
        await self._db.write("DELETE FROM meta WHERE key = 'room'")


class Heartbeats:
    def __init__(self, meta: Meta) -> None:
        self._meta = meta

    async def load(self) -> tuple[float, float] | None:
        saved = await self._meta.get("uptime")
        return (saved[0], saved[1]) if saved else None

    async def save(self, heartbeat: float, downtime: float, *, prove_room: bool) -> None:
        if prove_room:
            await self._meta.prove_room()
        await self._meta.set("uptime", [heartbeat, downtime])
