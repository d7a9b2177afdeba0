"""Each server's message of the day, and the runs that it may show."""

from rules.engine.store.database import Database
from rules.engine.store.people import PEOPLE, PERSON_COLUMNS, person_from
from rules.engine.values import DailyPost, ShownRun


class DailyPostStore:
    def __init__(self, db: Database) -> None:
        self._db = db

    async def show_run(self, guild: int, day: int, game: int) -> None:
        await self._db.write("INSERT OR IGNORE INTO shown_runs VALUES (?, ?, ?)", (guild, day, game))

    async def owed(self, today: int) -> list[DailyPost]:
        """Today's are created first. An earlier one is still edited, but never posted late."""
        lacking = (
            "SELECT id, :day FROM guilds WHERE daily_channel NOT NULL AND removed_at IS NULL"
            " AND NOT EXISTS (SELECT 1 FROM daily_posts WHERE guild = id AND day = :day)"
        )
        if await self._db.read.row(lacking, {"day": today}):
            await self._db.write(f"INSERT INTO daily_posts (guild, day) {lacking}", {"day": today})
        rows = await self._db.read.rows(
            "SELECT guild, day, coalesce(channel, daily_channel), message, revision"
            " FROM daily_posts JOIN guilds ON id = guild WHERE shown < revision AND daily_channel NOT NULL"
            " AND (day = :day OR (day = :day - 1 AND message NOT NULL))",
            {"day": today},
        )
        return [DailyPost(*row) for row in rows]

    async def settle(self, post: DailyPost) -> None:
        await self._db.write(
            "UPDATE daily_posts SET channel = iif(:message, :channel, NULL), message = :message, shown = :revision"
            " WHERE guild = :guild AND day = :day",
            post._asdict(),
        )

    async def start_afresh(self, guild: int, today: int) -> None:
        await self._db.write("DELETE FROM daily_posts WHERE guild = ? AND day = ?", (guild, today))

    async def is_wanted(self) -> bool:
        return bool(await self._db.read.row("SELECT 1 FROM guilds WHERE daily_channel NOT NULL"))

    async def runs(self, guild: int, day: int) -> list[ShownRun]:
        """The finished ones, best first."""
        rows = await self._db.read.rows(
            f"SELECT {PERSON_COLUMNS}, points, score, coalesce(json_extract(ending, '$.streak'), 0) AS days"
            f" FROM shown_runs JOIN seats USING (game) JOIN games ON games.id = game, {PEOPLE}"
            " WHERE shown_runs.guild = :guild AND shown_runs.day = :day AND key = seats.player AND points NOT NULL"
            " AND member.guild NOT NULL ORDER BY points DESC, finished_at",
            {"guild": guild, "day": day},
        )
        return [ShownRun(person_from(row), row["points"], row["score"] == 1, row["days"]) for row in rows]

    async def forget_before(self, day: int) -> None:
        await self._db.write("DELETE FROM daily_posts WHERE day < ?", (day,))
