"""What the engine needs from storage. A method that returns has made its whole change durable."""

from collections.abc import Sequence
from typing import Protocol

from rules.engine.challenge import Challenge
from rules.engine.daily import Daily
from rules.engine.results import Tally
from rules.engine.session import Kind, Player, Session
from rules.game import Entry


class StoreUnavailable(Exception):
    """Storage cannot be used just now (full, locked), and nothing was changed."""


class GameStore(Protocol):
    async def create(self, session: Session, log: Sequence[Entry], now: float, challenge: int | None) -> Session:
        """Give the game its id, and in the same change use up its challenge or its player's daily try."""

    async def load(self, game_id: int, uptime: float) -> Session | None:
        """A damaged snapshot is rebuilt from the log, with its clocks restarted at `uptime`."""

    async def log(self, game_id: int) -> list[Entry]: ...

    async def save(self, session: Session, entries: Sequence[Entry], now: float) -> None:
        """Write the next revision of a live game."""

    async def finish(self, session: Session, entries: Sequence[Entry], tallies: Sequence[Tally], now: float) -> Session:
        """Write the last revision, the results and the ratings. The ending comes back with the rating changes."""

    async def save_shown(self, session: Session) -> None: ...

    async def discard(self, session: Session) -> None:
        """Undo `create`."""

    async def live_in(self, channel: int, kind: Kind, owner: Player | None) -> int | None: ...

    async def due(self, uptime: float) -> list[int]: ...

    async def next_due(self, after: float) -> float | None: ...

    async def live_dailies(self, up_to_day: int) -> list[int]: ...

    async def daily(self, proposed: Daily) -> Daily:
        """The day's run, which becomes `proposed` if there is none yet."""

    async def has_tried(self, day: int, player: Player) -> bool: ...

    async def has_duelled(self, player: Player) -> bool: ...

    async def rated_duels(self, guild: int | None, a: Player, b: Player, since: float) -> int: ...

    async def last_tutorial_move(self, player: Player) -> float | None: ...


class ChallengeStore(Protocol):
    async def create(self, challenge: Challenge) -> Challenge: ...

    async def load(self, challenge: int) -> Challenge | None: ...

    async def save(self, challenge: Challenge, now: float) -> None: ...

    async def open_from(self, challenger: Player) -> Challenge | None: ...

    async def open_with(self, player: Player) -> list[Challenge]: ...

    async def declined_at(self, challenger: Player, invitee: Player) -> float | None: ...

    async def withdrawals(self, challenger: Player, invitee: Player, since: float) -> int: ...

    async def is_unavailable(self, player: Player) -> bool: ...

    async def due(self, uptime: float) -> list[int]: ...

    async def next_due(self, after: float) -> float | None: ...


class UptimeStore(Protocol):
    async def load(self) -> tuple[float, float] | None:
        """The last heartbeat, and the total downtime before it."""

    async def save(self, heartbeat: float, downtime: float) -> None: ...
