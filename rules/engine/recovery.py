"""The first start on a backup. Play went on after it was made, and players remember what the store has lost."""

import logging

from rules.engine.engine import Engine

log = logging.getLogger(__name__)


async def recover(engine: Engine) -> None:
    """Make a restored backup safe to play on. Every step can be repeated, so a start may be cut short."""
    restores = engine.store.restores
    if not await restores.is_pending():
        return
    # Old buttons hold numbers that the backup never saw. None was issued faster than the clock's milliseconds.
    await restores.number_from(int(engine.uptime.wall() * 1000))
    # Whoever played the daily run or the boss of the week since knows its dice, and their try is forgotten.
    await restores.reseed()
    # Any of these may have ended since, and its last board printed its seed.
    for game in (games := await restores.live_games()):
        await engine.games.close(game, "restored")
    for person in (people := await restores.deleted_since()):
        await engine.roster.erase(person)
    await restores.finish()
    log.warning("the database is a restored backup: games ended: %d; people deleted again: %d", len(games), len(people))
