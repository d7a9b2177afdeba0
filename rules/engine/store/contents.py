"""The content that games were played with, each stored once under its digest."""

from cachetools import LRUCache

from rules.content import pack
from rules.content.schema import Content
from rules.engine.store.database import Database

_KEPT = 64
"""Each night, gift and set of locked relics makes a content of its own, so there is no end to them."""


class ContentStore:
    def __init__(self, db: Database) -> None:
        self._db = db
        self._loaded: LRUCache[str, Content] = LRUCache(_KEPT)

    async def id_of(self, content: Content) -> int:
        digest = pack.digest(content)
        known: int | None = await self._db.read.value("SELECT id FROM contents WHERE digest = ?", (digest,))
        return known or await self._db.insert("contents", digest=digest, json=pack.to_json(content))

    async def keep(self, content: Content) -> str:
        """Store it, and return the digest that loads it."""
        await self.id_of(content)
        return pack.digest(content)

    async def load(self, digest: str) -> Content:
        if digest not in self._loaded:
            text = await self._db.read.value("SELECT json FROM contents WHERE digest = ?", (digest,))
            if digest not in self._loaded:  # after a restart, many games ask at once
                self._loaded[digest] = pack.from_json(text)
        return self._loaded[digest]

    async def prune(self) -> None:
        """Delete those that no game, daily run or tournament was played with."""
        await self._db.write(
            "DELETE FROM contents WHERE NOT EXISTS (SELECT 1 FROM games WHERE content = contents.id)"
            " AND id NOT IN (SELECT content FROM dailies) AND digest NOT IN"
            " (SELECT coalesce(json_extract(state, '$.content'), '') FROM tournaments)"
        )
