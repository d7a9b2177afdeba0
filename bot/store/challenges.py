"""Challenges: the engine's `ChallengeStore`."""

import sqlite3

from bot.store.database import Database
from bot.store.people import player_by_key
from rules.engine.challenge import Challenge
from rules.engine.daily import DAY
from rules.engine.session import Place, Player


class Challenges:
    def __init__(self, db: Database) -> None:
        self._db = db

    async def create(self, challenge: Challenge) -> Challenge:
        people = challenge.challenger.key, challenge.invitee and challenge.invitee.key
        (row,) = await self._db.write(
            "INSERT INTO challenges (guild, channel, parent, challenger, invitee, language, slow, threaded, expires,"
            " status) VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, 'open') RETURNING id",
            (*challenge.place, *people, challenge.language, challenge.slow, challenge.threaded, challenge.expires),
        )
        return challenge._replace(id=row["id"])

    async def load(self, challenge: int) -> Challenge | None:
        row = await self._db.read.row("SELECT * FROM challenges WHERE id = ?", (challenge,))
        return await self._from(row) if row else None

    async def save(self, challenge: Challenge, now: float) -> None:
        await self._db.write(
            "UPDATE challenges SET status = ?, expires = ?, message = ?, updated_at = ? WHERE id = ?",
            (challenge.status, challenge.expires, challenge.message, now, challenge.id),
        )

    async def open_from(self, challenger: Player) -> Challenge | None:
        sql = "SELECT * FROM challenges WHERE challenger = ? AND status = 'open'"
        row = await self._db.read.row(sql, (challenger.key,))
        return await self._from(row) if row else None

    async def open_with(self, player: Player) -> list[Challenge]:
        sql = "SELECT * FROM challenges WHERE status = 'open' AND ? IN (challenger, invitee)"
        return [await self._from(row) for row in await self._db.read.rows(sql, (player.key,))]

    async def declined_at(self, challenger: Player, invitee: Player) -> float | None:
        moment: float | None = await self._db.read.value(
            "SELECT max(updated_at) FROM challenges WHERE challenger = ? AND invitee = ? AND status = 'declined'",
            (challenger.key, invitee.key),
        )
        return moment

    async def withdrawals(self, challenger: Player, invitee: Player, since: float) -> int:
        sql = "SELECT count(*) FROM challenges WHERE (challenger, invitee, status) = (?, ?, ?) AND updated_at > ?"
        return int(await self._db.read.value(sql, (challenger.key, invitee.key, "withdrawn", since)))

    async def is_unavailable(self, player: Player) -> bool:
        return bool(await self._db.read.value("SELECT unavailable FROM players WHERE key = ?", (player.key,)))

    async def due(self, uptime: float) -> list[int]:
        return await self._db.read.column("SELECT id FROM challenges WHERE status = 'open' AND expires <= ?", (uptime,))

    async def next_due(self, after: float) -> float | None:
        sql = "SELECT min(expires) FROM challenges WHERE status = 'open' AND expires > ?"
        due: float | None = await self._db.read.value(sql, (after,))
        return due

    async def purge(self, now: float) -> None:
        """A closed challenge is kept for a day, to answer late clicks and to remember a refusal."""
        await self._db.write("DELETE FROM challenges WHERE status != 'open' AND updated_at < ?", (now - DAY,))

    async def _from(self, row: sqlite3.Row) -> Challenge:
        return Challenge(
            Place(row["guild"], row["channel"], row["parent"]),
            await player_by_key(self._db.read, row["challenger"]),
            await player_by_key(self._db.read, row["invitee"]) if row["invitee"] else None,
            row["language"],
            bool(row["slow"]),
            bool(row["threaded"]),
            row["id"],
            row["expires"],
            row["status"],
            row["message"],
            row["game"],
        )
