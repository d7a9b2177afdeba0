"""Writing a finished game into results, ratings, best scores and streaks, inside the game's last transaction."""

import json
from collections.abc import Sequence

from bot.store.database import Connection
from rules.engine.results import Tally, is_rated
from rules.engine.session import Player, Session
from rules.ratings import Rivalry, Standing, rate

STANDING_COLUMNS = ", ".join(Standing._fields)
RIVALRY_COLUMNS = ", ".join(f"count(*) FILTER (WHERE score = {score})" for score in (1, 0, 0.5))
_OPPONENT_IS_ERASED = "opponent NOT IN (SELECT player FROM identities)"
_PROVISIONAL_HANDICAP = 1_000_000


async def record_results(
    tx: Connection, session: Session, tallies: Sequence[Tally], now: float
) -> tuple[tuple[int, int], ...]:
    """Returns each seat's rating before and after, for a rated duel."""
    rated = is_rated(session)
    changes = await _rate(tx, session, tallies[0].score or 0) if rated else ()
    await tx.rows("UPDATE seats SET finished_at = ?, rated = ? WHERE game = ?", (now, rated, session.id))
    for seat, tally in enumerate(tallies):
        await tx.rows(
            "UPDATE seats SET score = ?, points = ?, boss = ?, card = ?, rolls = ? WHERE game = ? AND seat = ?",
            (tally.score, tally.points, tally.boss, json.dumps(tally.card), json.dumps(tally.rolls), session.id, seat),
        )
    if session.ending and session.ending.reason == "played":
        if session.kind == "solo":
            await _keep_best(tx, session.players[0], tallies[0].points)
        if session.setup.day is not None:
            await _extend_streak(tx, session.players[0], session.setup.day)
    return changes


async def standing_of(connection: Connection, player: Player, guild: int | None, season: int) -> Standing | None:
    row = await connection.row(
        f"SELECT {STANDING_COLUMNS} FROM standings WHERE player = ? AND guild = ? AND season = ?",
        (player.key, guild, season),
    )
    return Standing(*row) if row else None


def merit(standing: Standing) -> int:
    return standing.rating - _PROVISIONAL_HANDICAP * standing.provisional


async def _rate(tx: Connection, session: Session, score: float) -> tuple[tuple[int, int], ...]:
    guild, players = session.place.guild, session.players
    season = await tx.value("SELECT season FROM guilds WHERE id = ?", (guild,))
    before = [await standing_of(tx, player, guild, season) or Standing() for player in players]

    async def record(player: Player, against: str) -> Rivalry:
        sql = f"SELECT {RIVALRY_COLUMNS} FROM seats WHERE player = ? AND guild = ? AND season = ? AND {against}"
        return Rivalry(*(await tx.rows(sql, (player.key, guild, season)))[0])

    rivalry = await record(players[0], f"opponent = {players[1].key:d}")
    erased = await record(players[0], _OPPONENT_IS_ERASED), await record(players[1], _OPPONENT_IS_ERASED)
    after = rate(before[0], before[1], score, rivalry, erased)
    for player, standing in zip(players, after, strict=True):
        key = (player.key, guild, season)
        # Not INSERT OR REPLACE, which would skip the trigger that takes the old rating out of score_counts.
        await tx.rows("DELETE FROM standings WHERE (player, guild, season) = (?, ?, ?)", key)
        await tx.with_values(
            f"INSERT INTO standings (player, guild, season, {STANDING_COLUMNS}, merit) VALUES {{values}}",
            [(*key, *standing, merit(standing))],
        )
        await tx.rows(
            "UPDATE seats SET season = ?, rating = ? WHERE game = ? AND player = ?",
            (season, standing.rating, session.id, player.key),
        )
    return tuple((old.rating, new.rating) for old, new in zip(before, after, strict=True))


async def _keep_best(tx: Connection, player: Player, points: int | None) -> None:
    for table, key in (("players", "key"), ("members", "player")):
        await tx.rows(
            f"UPDATE {table} SET solo_best = :points WHERE {key} = :key AND coalesce(solo_best, -1) < :points",
            {"points": points, "key": player.key},
        )


async def _extend_streak(tx: Connection, player: Player, day: int) -> None:
    await tx.rows(
        "UPDATE players SET streak = iif(streak_day = :day - 1, streak + 1, 1), streak_day = :day WHERE key = :key",
        {"day": day, "key": player.key},
    )
