"""How raids begin, and how people join and play them. A channel has one raid at a time."""

from rules import raid as raiding
from rules.content.schema import Language
from rules.engine import daily
from rules.engine.games.modes import Limits, Party
from rules.engine.games.service import Games
from rules.engine.games.session import Session
from rules.engine.lobby.service import Lobby, Opened
from rules.engine.people import Person, Place
from rules.engine.refusal import Refusal, Stale
from rules.moves import BACK
from rules.raid.box import raid_content
from rules.raid.game import of_the_week, opening_of
from rules.raid.state import ATTACK, JOIN, Raid

WEEKLY = "weekly"
"""Asks for the boss of the week, in place of a boss's id."""
_LEAST_SECONDS = 30
_TURNS_A_DUEL_DECISION = 4


class Raids:
    def __init__(self, games: Games, lobby: Lobby) -> None:
        self._games, self._lobby, self._store, self._uptime = games, lobby, games.store, games.uptime

    async def open(
        self, place: Place, person: Person, language: Language, live_seconds: int, boss: str | None = None
    ) -> Opened:
        """Start gathering a party, unless the channel has a raid already.

        With no `boss`, it is the boss of the week for someone who has yet to try that, and otherwise any.
        """
        store, content, week = self._store, raid_content(), daily.week_of(daily.day_of(self._uptime.wall()))
        seconds = max(_LEAST_SECONDS, live_seconds / _TURNS_A_DUEL_DECISION)
        limits = (Limits(remind=None, forfeit=seconds),) * Party.game.seats
        async with store.transaction():
            if live := await store.games.any_live_in(place.channel, Party.kind):
                return Opened(await self._games.get(live), is_new=False)
            await self._lobby.admit(person)
            mode, seed = Party(opening=opening_of(boss), limits=limits), None
            if boss == WEEKLY or not (boss or await store.raids.has_tried(week[0], person)):
                opening = opening_of(*of_the_week(content, week[0] // len(week)))
                closes = self._uptime.from_wall(daily.closes_at(week[-1]))
                mode = Party(opening=opening, limits=limits, week=week[0], closes=closes)
                seed = await store.raids.settle_seed(week[0], self._games.seeds())
            begun = await self._games.begin(mode, place, (person,), language, content, seed)
            return Opened(await self._games.add(begun), is_new=True)

    async def join(self, game: int, person: Person) -> Session:
        """Take a new seat, or one of the computer's. Someone who has a seat already keeps it."""
        async with self._games.seating(game) as session:
            if session.seat_of(person.discord_id or 0) is not None:
                return session
            if JOIN not in session.legal(len(session.players)):
                raise Stale("game-over") if session.ending else Refusal("raid-full")
            await self._lobby.admit(person)
            return await self._games.seat(session, person, JOIN.code)

    async def choose(self, game: int, user: int, number: int, code: str) -> Session:
        """Make or change a choice in the round of this number. It takes the seat back from the computer."""

        def codes(session: Session, seat: int) -> list[str]:
            raid = session.view
            if not isinstance(raid, Raid) or raid.round != number:
                raise Stale("stale")
            if code in [move.code for move in raiding.choices(raid, seat)]:
                return [code] if raid.raiders[seat].presence == "here" else [BACK.code, code]
            if raid.fight and code == ATTACK.code:
                raise Refusal("raid-no-attack" if raid.fight.heroes[seat].fighter.hp else "raid-fallen")
            raise Stale("illegal")

        if (await self._games.get(game)).seat_of(user) is None:
            raise Refusal("raid-not-in")
        return await self._games.choose(game, user, codes)
