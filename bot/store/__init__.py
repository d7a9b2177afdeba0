"""Storage. Nothing outside this package knows that it is SQLite."""

from collections.abc import Callable
from pathlib import Path
from typing import Self

from bot.store.challenges import Challenges
from bot.store.contents import Contents
from bot.store.daily_posts import DailyPosts
from bot.store.database import Database
from bot.store.days import Days
from bot.store.displays import Displays
from bot.store.exports import Exports
from bot.store.games import Games
from bot.store.guilds import Guilds
from bot.store.leaderboards import Leaderboards
from bot.store.meets import Meets
from bot.store.meta import Heartbeats, Meta
from bot.store.migrate import expire_backups
from bot.store.people import People
from bot.store.profiles import Profiles
from bot.store.puzzles import Puzzles
from bot.store.reviews import Reviews
from bot.store.scores import Scores
from bot.store.trophies import Trophies
from rules.engine import modes
from rules.engine.daily import DAY, day_of
from rules.engine.store import StoreUnavailable


class Store:
    def __init__(self, db: Database, path: Path) -> None:
        self._db, self._path, contents = db, path, Contents(db)
        self.transaction, self.scrub = db.transaction, db.scrub
        self.meta = Meta(db)
        self.heartbeats = Heartbeats(self.meta)
        self.people = People(db)
        self.guilds = Guilds(db)
        self.games = Games(db, contents)
        self.days = Days(db, contents)
        self.scores = Scores(db, self.people)
        self.challenges = Challenges(db, self.people)
        self.displays = Displays(db)
        self.leaderboards = Leaderboards(db)
        self.meets, self.trophies, self.daily_posts = Meets(db), Trophies(db), DailyPosts(db)
        self.reviews, self.puzzles = Reviews(db), Puzzles(db)
        self.profiles = Profiles(db, self.scores, self.people, self.trophies, self.puzzles)
        self.exports = Exports(db)

    @classmethod
    async def open(cls, path: Path) -> Self:
        return cls(await Database.open(path), path)

    async def close(self) -> None:
        await self._db.close()

    def on_failure(self, callback: Callable[[], None]) -> None:
        """Called whenever a write finds the database unavailable."""
        self._db.on_failure = callback

    async def is_healthy(self) -> bool:
        """Only a real write shows a full disk or another process's lock."""
        try:
            await self.meta.prove_room()
        except StoreUnavailable:
            return False
        return True

    async def tidy(self, now: float, uptime: float) -> None:
        """Delete whatever has outlived its purpose."""
        await self.challenges.purge(now)
        await self.days.forget_closed(uptime)
        await self.guilds.purge(now)
        await self.meets.purge()
        await self.daily_posts.forget_before(day_of(now) - 7)
        await self.people.forget_erased(now)
        await self.games.prune(modes.kinds(lambda mode: mode.teaches), now - DAY)
        expire_backups(self._path, now)
