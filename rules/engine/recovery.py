"""The first start on a backup. Play went on after it was made, and players remember what the store has lost."""

import logging

from rules.engine.games.service import Engine
from rules.engine.lobby.roster import Roster

log = logging.getLogger(__name__)


async def recover(engine: Engine, roster: Roster) -> None:
    """Every step can be repeated, so a start that is cut short leaves the work to the next."""
    restores = engine.store.restores
    if not await restores.is_pending():
        return
    # Old buttons hold numbers that the backup never saw. None was issued faster than the clock's milliseconds.
    await restores.number_from(int(engine.uptime.wall() * 1000))
    # Whoever played the daily run since knows its road, and their try is forgotten.
    await restores.reseed_days()
    # Any of these may have ended since, and its last board printed its seed.
    for game in (games := await restores.live_games()):
        await engine.close(game, "restored")
    for person in (people := await restores.deleted_since()):
        await roster.erase(person, _no_farewell)
    await restores.finish()
    log.warning("the database is a restored backup: games ended: %d; people deleted again: %d", len(games), len(people))


async def _no_farewell(*_closed: object) -> None:
    """Their messages were seen to when they first left."""
