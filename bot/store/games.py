"""Games: the engine's `GameStore`, and the lists of live games."""

import hmac
import logging
import secrets
import sqlite3
import zlib
from collections.abc import Sequence
from dataclasses import replace
from typing import NamedTuple

from bot.store import codec
from bot.store.database import Connection, Database
from bot.store.people import PLAYER_COLUMNS, PLAYERS, player_from
from bot.store.results import record_results
from rules import game
from rules.content import pack
from rules.content.schema import Content
from rules.dice import OutOfDice
from rules.engine.daily import Daily
from rules.engine.results import Tally
from rules.engine.session import Ending, Kind, Place, Player, Session
from rules.engine.snapshot import first_snapshot, rebuild
from rules.game import Entry

log = logging.getLogger(__name__)

_SAVE = """
    WITH next (game, number, state, crc, entries, deadline, moment) AS (VALUES {values})
    UPDATE games
    SET revision = number, snapshot = state, checksum = crc, log = log || entries, due = deadline, updated_at = moment
    FROM next WHERE id = game AND revision = number - 1 RETURNING id, checksum"""


class _Revision(NamedTuple):
    game: int
    number: int
    state: bytes
    crc: int
    entries: str
    deadline: float | None
    moment: float

    @classmethod
    def of(cls, session: Session, entries: Sequence[Entry], now: float) -> "_Revision":
        state = codec.SNAPSHOT.dump_json(session.snapshot)
        return cls(session.id, session.revision, state, zlib.crc32(state), codec.log_text(entries), session.due, now)

    def check_among(self, saved: list[sqlite3.Row]) -> None:
        if (self.game, self.crc) not in map(tuple, saved):
            raise RuntimeError(f"game {self.game} is not at revision {self.number - 1}: something else wrote to it")


class Games:
    def __init__(self, db: Database) -> None:
        self._db = db
        self._contents: dict[int, Content] = {}

    async def create(self, session: Session, log: Sequence[Entry], now: float, challenge: int | None) -> Session:
        place, setup, players = session.place, session.setup, session.players
        snapshot = codec.SNAPSHOT.dump_json(session.snapshot)
        row = {
            **place._asdict(),
            "kind": session.kind,
            "owner": 0 if session.kind == "duel" else players[0].key,
            "day": setup.day,
            "language": session.language,
            "seed": session.seed,
            "setup": codec.SETUP.dump_json(setup, exclude_defaults=True).decode(),
            "revision": session.revision,
            "due": session.due,
            "updated_at": now,
            "shown": codec.SHOWN.dump_json(session.shown).decode(),
            "checksum": zlib.crc32(snapshot),
            "snapshot": snapshot,
            "log": codec.log_text(log),
        }
        async with self._db.transaction() as tx:
            row["content"] = await _content_id(tx, session.content)
            game_id = await tx.value(
                f"INSERT INTO games ({', '.join(row)}) VALUES (:{', :'.join(row)}) RETURNING id", row
            )
            rated = session.kind == "duel" and not setup.unrated
            for seat, player in enumerate(players):
                opponent = players[1 - seat].key if len(players) > 1 else None
                await tx.rows(
                    "INSERT INTO seats (game, seat, player, opponent, kind, guild, day, started_at, rated)"
                    " VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?)",
                    (game_id, seat, player.key, opponent, session.kind, place.guild, setup.day, now, rated),
                )
            if setup.day is not None:
                await tx.rows("INSERT INTO daily_tries VALUES (?, ?)", await _daily_try(tx, setup.day, players[0]))
            if challenge is not None:
                await tx.rows(
                    "UPDATE challenges SET status = 'accepted', game = ?, invitee = ?, updated_at = ? WHERE id = ?",
                    (game_id, players[1].key, now, challenge),
                )
        return session._replace(id=game_id)

    async def load(self, game_id: int, uptime: float) -> Session | None:
        row = await self._db.read.row(
            "SELECT id, kind, guild, channel, parent, language, content, seed, setup, revision, shown, ending,"
            " checksum, CAST(snapshot AS BLOB) AS snapshot, updated_at FROM games WHERE id = ?",
            (game_id,),
        )
        if row is None:
            return None
        seated = await self._db.read.rows(
            f"SELECT {PLAYER_COLUMNS} FROM seats, {PLAYERS} WHERE game = ? AND key = seats.player ORDER BY seat",
            (game_id,),
        )
        content, setup = await self._content(row["content"]), codec.SETUP.validate_json(row["setup"])
        intact = zlib.crc32(row["snapshot"]) == row["checksum"]
        session = Session(
            row["id"],
            row["kind"],
            Place(row["guild"], row["channel"], row["parent"]),
            row["language"],
            tuple(map(player_from, seated)),
            content,
            row["seed"],
            setup,
            codec.SNAPSHOT.validate_json(row["snapshot"])
            if intact
            else first_snapshot(game.begin(content, setup.opening, setup.dice(row["seed"])), uptime),
            row["revision"],
            codec.SHOWN.validate_json(row["shown"]),
            codec.ENDING.validate_json(row["ending"]) if row["ending"] else None,
        )
        return session if intact else await self._repair(session, uptime, row["updated_at"])

    async def _repair(self, session: Session, uptime: float, now: float) -> Session:
        """`session` stands at its opening. If the log is damaged too, the game is closed there."""
        session = session._replace(revision=session.revision + 1)
        try:
            snapshot = rebuild(game.replay(session.content, await self.log(session.id)), uptime)
        except (ValueError, OutOfDice):
            log.warning("game %d: the snapshot and the log are both damaged; it is closed", session.id)
            if session.ending:
                return session
            return await self.finish(session._replace(ending=Ending("damaged")), (), (), now)
        log.warning("game %d: the snapshot was damaged, and is rebuilt from the log", session.id)
        session = session._replace(snapshot=snapshot)
        await self.save(session, (), now)
        return session

    async def log(self, game_id: int) -> list[Entry]:
        text = await self._db.read.value("SELECT CAST(log AS BLOB) FROM games WHERE id = ?", (game_id,))
        return codec.log_entries((text or b"").decode())

    async def save(self, session: Session, entries: Sequence[Entry], now: float) -> None:
        revision = _Revision.of(session, entries, now)
        revision.check_among(await self._db.write_in_group(_SAVE, revision))

    async def finish(self, session: Session, entries: Sequence[Entry], tallies: Sequence[Tally], now: float) -> Session:
        assert session.ending is not None
        revision = _Revision.of(session, entries, now)
        async with self._db.transaction() as tx:
            revision.check_among(await tx.with_values(_SAVE, [revision]))
            ending = replace(session.ending, ratings=await record_results(tx, session, tallies, now))
            await tx.rows(
                "UPDATE games SET ending = ? WHERE id = ?",
                (codec.ENDING.dump_json(ending, exclude_defaults=True).decode(), session.id),
            )
        return session._replace(ending=ending)

    async def save_shown(self, session: Session) -> None:
        shown = codec.SHOWN.dump_json(session.shown).decode()
        await self._db.write("UPDATE games SET shown = ? WHERE id = ?", (shown, session.id))

    async def discard(self, session: Session) -> None:
        async with self._db.transaction() as tx:
            await tx.rows("DELETE FROM games WHERE id = ?", (session.id,))
            if session.setup.day is not None:
                tried = await _daily_try(tx, session.setup.day, session.players[0])
                await tx.rows("DELETE FROM daily_tries WHERE day = ? AND token = ?", tried)

    async def live_in(self, channel: int, kind: Kind, owner: Player | None) -> int | None:
        found: int | None = await self._db.read.value(
            "SELECT id FROM games WHERE channel = ? AND kind = ? AND owner = ? AND ending IS NULL",
            (channel, kind, owner.key if owner else 0),
        )
        return found

    async def live_of(self, player: Player) -> list[int]:
        sql = "SELECT game FROM seats WHERE player = ? AND finished_at IS NULL ORDER BY game DESC"
        return await self._db.read.column(sql, (player.key,))

    async def live_in_guild(self, guild: int, channel: int | None = None) -> list[int]:
        """Longest untouched first. A channel includes its threads."""
        return await self._db.read.column(
            "SELECT id FROM games INDEXED BY live_games_by_guild WHERE guild = :guild AND ending IS NULL"
            " AND (:channel IS NULL OR :channel IN (channel, parent)) ORDER BY updated_at",
            {"guild": guild, "channel": channel},
        )

    async def count_live(self) -> int:
        return int(await self._db.read.value("SELECT count(*) FROM games INDEXED BY live_games WHERE ending IS NULL"))

    async def touched_since(self, moment: float) -> list[int]:
        return await self._db.read.column("SELECT id FROM games WHERE updated_at >= ?", (moment,))

    async def due(self, uptime: float) -> list[int]:
        return await self._db.read.column("SELECT id FROM games WHERE due <= ? ORDER BY due", (uptime,))

    async def next_due(self, after: float) -> float | None:
        due: float | None = await self._db.read.value("SELECT min(due) FROM games WHERE due > ?", (after,))
        return due

    async def live_dailies(self, up_to_day: int) -> list[int]:
        return await self._db.read.column("SELECT id FROM games WHERE ending IS NULL AND day <= ?", (up_to_day,))

    async def daily(self, proposed: Daily) -> Daily:
        select, day = "SELECT seed, content FROM dailies WHERE day = ?", proposed.day
        if not await self._db.read.row(select, (day,)):
            async with self._db.transaction() as tx:
                values = (day, proposed.seed, await _content_id(tx, proposed.content), secrets.token_bytes(16))
                await tx.rows("INSERT OR IGNORE INTO dailies VALUES (?, ?, ?, ?)", values)
        (row,) = await self._db.read.rows(select, (day,))
        return Daily(day, row["seed"], await self._content(row["content"]))

    async def daily_of(self, day: int, player: Player) -> int | None:
        found: int | None = await self._db.read.value(
            "SELECT game FROM seats INDEXED BY seats_by_player WHERE player = ? AND day = ?", (player.key, day)
        )
        return found

    async def forget_dailies(self, up_to_day: int) -> None:
        await self._db.write("DELETE FROM dailies WHERE day <= ?", (up_to_day,))

    async def has_tried(self, day: int, player: Player) -> bool:
        tried = await _daily_try(self._db.read, day, player)
        return bool(await self._db.read.value("SELECT 1 FROM daily_tries WHERE day = ? AND token = ?", tried))

    async def has_duelled(self, player: Player) -> bool:
        sql = "SELECT 1 FROM seats WHERE player = ? AND opponent IS NOT NULL AND finished_at IS NOT NULL LIMIT 1"
        return bool(await self._db.read.value(sql, (player.key,)))

    async def rated_duels(self, guild: int | None, a: Player, b: Player, since: float) -> int:
        sql = "SELECT count(*) FROM seats WHERE player = ? AND opponent = ? AND guild = ? AND rated AND started_at >= ?"
        return int(await self._db.read.value(sql, (a.key, b.key, guild, since)))

    async def last_tutorial_move(self, player: Player) -> float | None:
        moment: float | None = await self._db.read.value(
            "SELECT max(updated_at) FROM seats JOIN games ON id = game WHERE player = ? AND seats.kind = 'tutorial'",
            (player.key,),
        )
        return moment

    async def _content(self, content_id: int) -> Content:
        if content_id not in self._contents:
            text = await self._db.read.value("SELECT json FROM contents WHERE id = ?", (content_id,))
            self._contents.setdefault(content_id, pack.from_json(text))
        return self._contents[content_id]


async def _content_id(tx: Connection, content: Content) -> int:
    digest = pack.digest(content)
    return int(
        await tx.value("SELECT id FROM contents WHERE digest = ?", (digest,))
        or await tx.value("INSERT INTO contents VALUES (NULL, ?, ?) RETURNING id", (digest, pack.to_json(content)))
    )


async def _daily_try(connection: Connection, day: int, player: Player) -> tuple[int, bytes]:
    salt = await connection.value("SELECT salt FROM dailies WHERE day = ?", (day,))
    return day, hmac.digest(salt, str(player.discord_id).encode(), "sha256")
