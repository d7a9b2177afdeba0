"""Storage. Nothing outside this package knows that it is SQLite."""

import secrets
from pathlib import Path
from typing import Self

from bot.store.challenges import Challenges
from bot.store.database import Database
from bot.store.games import Games
from bot.store.guilds import Guilds
from bot.store.leaderboards import Leaderboards
from bot.store.meta import Heartbeats, Meta
from bot.store.migrate import expire_backups
from bot.store.people import People
from bot.store.privacy import Privacy
from bot.store.profiles import Profiles
from rules.engine.daily import last_closed_day
from rules.engine.store import StoreUnavailable


class Store:
    def __init__(self, db: Database, path: Path) -> None:
        self._db, self._path = db, path
        self.meta = Meta(db)
        self.heartbeats = Heartbeats(self.meta)
        self.people = People(db)
        self.guilds = Guilds(db)
        self.games = Games(db)
        self.challenges = Challenges(db)
        self.leaderboards = Leaderboards(db)
        self.profiles = Profiles(db)
        self.privacy = Privacy(db)

    @classmethod
    async def open(cls, path: Path) -> Self:
        return cls(await Database.open(path), path)

    async def close(self) -> None:
        await self._db.close()

    async def is_healthy(self) -> bool:
        """Only a real write shows a full disk or another process's lock."""
        try:
            await self.meta.set("probe", secrets.token_hex(4))
        except StoreUnavailable:
            return False
        return True

    async def tidy(self, now: float) -> None:
        """Delete whatever has outlived its purpose."""
        await self.challenges.purge(now)
        await self.games.forget_dailies(last_closed_day(now))
        await self.guilds.purge(now)
        await self.people.forget_strangers()
        expire_backups(self._path, now)
