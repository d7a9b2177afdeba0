"""Running tournaments. Every change is one transaction, and an ending is counted inside the game's own."""

import asyncio
from collections.abc import Awaitable, Callable
from dataclasses import replace

from rules.engine.daily import DAY
from rules.engine.games import modes
from rules.engine.games.service import Engine
from rules.engine.lobby.service import SLOW_LIMITS, Lobby, live_limits
from rules.engine.people import Person, Place
from rules.engine.refusal import Refusal
from rules.engine.scoring import results as scoring
from rules.engine.store import Store
from rules.engine.tournaments.tournament import Claim, Meet, Table
from rules.ratings import Rivalry, Standing
from rules.tournament import pairing
from rules.tournament.standings import podium
from rules.tournament.state import (
    FEWEST_PLAYERS,
    MOST_PLAYERS,
    Entrant,
    Exit,
    Verdict,
    by_default,
    with_game,
    with_movers,
    withdraw,
)

PAUSE = 60
UNSTARTED_SECONDS, FURTHEST_START = 7 * DAY, 60 * DAY
Change = Callable[[Meet], Awaitable[Meet]]


class Meets:
    def __init__(self, engine: Engine, lobby: Lobby) -> None:
        self._engine, self._lobby, self._store, self._uptime = engine, lobby, engine.store, engine.uptime
        engine.listeners.append(self._count)

    async def create(self, meet: Meet) -> Meet:
        if meet.starts_at is not None and not 0 < meet.starts_at - self._uptime.wall() <= FURTHEST_START:
            raise Refusal("start-out-of-range", when=int(meet.starts_at), days=FURTHEST_START // DAY)
        async with self._store.transaction():
            if (other := await self._store.meets.live_in(meet.place.channel)) is not None:
                raise Refusal("event-here", event=other)
            until = None if meet.starts_at else self._uptime.now() + UNSTARTED_SECONDS
            return await self._store.meets.create(meet._replace(until=until))

    async def get(self, number: int) -> Meet:
        if (meet := await self._store.meets.load(number)) is None:
            raise Refusal("event-over")
        return meet

    async def join(self, number: int, person: Person) -> Meet:
        async def change(meet: Meet) -> Meet:
            tournament, known = meet.tournament, meet.tournament.entrant(person.key)
            if known and known.out in (None, "removed"):
                raise Refusal("event-removed" if known.out else "event-joined-already")
            if meet.stage == "running" and not (
                tournament.format == "swiss" and len(tournament.rounds) < tournament.length
            ):
                raise Refusal("event-too-late")
            if len(tournament.active) >= MOST_PLAYERS or (not known and len(tournament.entrants) >= 2 * MOST_PLAYERS):
                raise Refusal("event-full", most=MOST_PLAYERS)
            return meet._replace(tournament=tournament.with_entrant((known or Entrant(person.key))._replace(out=None)))

        return await self._change(number, change)

    async def withdraw(self, number: int, player: int, why: Exit) -> Meet:
        """Whoever leaves may finish the game that they are in. Whoever is removed loses it at once."""

        async def change(meet: Meet) -> Meet:
            if player not in (meet.tournament.removable if why == "removed" else meet.tournament.active):
                raise Refusal("event-not-in")
            return meet._replace(tournament=withdraw(meet.tournament, player, why))

        return await self._change(number, change)

    async def start(self, number: int) -> Meet:
        async def change(meet: Meet) -> Meet:
            if meet.stage != "open" or len(meet.tournament.active) < FEWEST_PLAYERS:
                raise Refusal("event-too-few" if meet.stage == "open" else "event-started")
            return await self._started(meet)

        return await self._change(number, change)

    async def correct(self, number: int, round_number: int, at: int, verdict: Verdict) -> Meet:
        async def change(meet: Meet) -> Meet:
            tournament = meet.tournament
            if round_number != len(tournament.rounds) or at >= len(meet.tables):
                raise Refusal("event-round-gone")
            match = tournament.rounds[-1][at]
            if not match.players[1:] or (verdict == "draw" and tournament.format == "knockout"):
                raise Refusal("unknown-control")
            tournament = tournament.with_match(at, match._replace(verdict=verdict, by_default=False))
            for player in match.players:  # the organiser has the last word on who was there
                if (
                    (entrant := tournament.entrant(player))
                    and entrant.out == "absent"
                    and tournament.rounds[-1][at].points(player)
                ):
                    tournament = tournament.with_entrant(entrant._replace(out=None, has_gone=False))
            return meet._replace(tournament=tournament, until=None)

        return await self._change(number, change)

    async def claim(self, number: int, person: Person) -> Meet:
        async def change(meet: Meet) -> Meet:
            for at, table in enumerate(meet.tables):
                if table.claim and table.claim.player == person.key:
                    return _decided(
                        meet._replace(tournament=with_movers(meet.tournament, [person.key])), at, person.key
                    )
            raise Refusal("event-no-claim")

        return await self._change(number, change)

    async def cancel(self, number: int) -> Meet:
        async def change(meet: Meet) -> Meet:
            return meet._replace(stage="cancelled")

        return await self._change(number, change)

    async def advance(self, number: int) -> Meet:
        """Do whatever is due."""
        async with self._store.transaction():
            meet = before = await self.get(number)
            if meet.is_live and (meet := await self._advanced(meet)) != before:
                await self._store.meets.save(meet)
        return meet

    async def stray_games(self, meet: Meet) -> list[int]:
        """Live games whose match has been decided some other way."""
        async with self._store.transaction():
            meet = await self.get(meet.id)
            counted = {table.game for table in meet.tables} if meet.is_live else set()
            return [game for game in await self._store.meets.live_games(meet.id) if game not in counted]

    async def open_game(self, number: int, at: int, players: tuple[int, ...], place: Place) -> int | None:
        """None if these players no longer need one, so that asking twice makes one game."""
        async with self._store.transaction():
            meet = await self.get(number)
            if at not in meet.wanted_tables or (match := meet.tournament.rounds[-1][at]).players != players:
                return None
            a, b = [await self._store.people.by_key(each, place.guild) for each in players]
            if not (a and b and a.discord_id and b.discord_id):
                return None
            mode = await self._mode(meet, a, b)
            if await self._store.games.live_in(place.channel, mode, a):
                return None
            played = [each for each in match.games if each is not None]
            mode = replace(mode, series=Rivalry(played.count(1), played.count(0), played.count(0.5)))
            session = await self._lobby.start(mode, place, (a, b), meet.language)
            await self._store.meets.save(meet.with_table(at, Table(place, session.id)))
        return session.id

    async def _mode(self, meet: Meet, a: Person, b: Person) -> modes.TournamentDuel:
        guild, games = meet.place.guild or 0, self._store.games
        live = [live_limits(meet.seconds, newcomer=not await games.has_duelled(each)) for each in (a, b)]
        unrated = await scoring.unrated_from_the_start(self._store, guild, a, b, self._uptime.wall())
        return modes.TournamentDuel(
            limits=(SLOW_LIMITS, SLOW_LIMITS) if meet.slow else tuple(live),
            slow=meet.slow,
            unrated="other-pack" if meet.pack else unrated,
            season=await self._store.scores.season(guild),
            rules=meet.rules,
            pack=meet.pack,
            meet=meet.id,
        )

    async def _change(self, number: int, change: Change) -> Meet:
        async with self._store.transaction():
            if not (meet := await self.get(number)).is_live:
                raise Refusal("event-over")
            await self._store.meets.save(meet := self._settled(await change(meet)))
        return meet

    async def _started(self, meet: Meet) -> Meet:
        scores, guild, tournament = self._store.scores, meet.place.guild or 0, meet.tournament
        season = await scores.season(guild)
        for entrant in tournament.entrants:
            standing = await scores.standing(Person(entrant.player, None, None), guild, season) or Standing()
            tournament = tournament.with_entrant(entrant._replace(rating=standing.rating))
        return _at_new_round(
            meet._replace(stage="running", tournament=await asyncio.to_thread(pairing.start, tournament))
        )

    async def _advanced(self, meet: Meet) -> Meet:
        now = self._uptime.now()
        for at, table in enumerate(meet.tables):
            if table.claim and table.claim.until <= now:
                meet = _decided(meet._replace(tournament=withdraw(meet.tournament, table.claim.player, "absent")), at)
        tournament = meet.tournament
        for player in await self._store.meets.erased(meet.id):
            tournament = withdraw(tournament, player, "left")
        meet = self._settled(meet._replace(tournament=tournament))
        if meet.stage == "open" and meet.starts_at is not None and meet.starts_at <= self._uptime.wall():
            can_start = len(tournament.active) >= FEWEST_PLAYERS
            return self._settled(await self._started(meet)) if can_start else meet._replace(stage="cancelled")
        if meet.until is None or meet.until > now:
            return meet
        if meet.stage == "open":
            return meet._replace(stage="cancelled")
        if not pairing.is_over(meet.tournament):
            paired = await asyncio.to_thread(pairing.next_round, meet.tournament)
            return self._settled(_at_new_round(meet._replace(tournament=paired)))
        for row in podium(meet.tournament):
            await self._store.trophies.award(
                row.entrant.player, meet.place.guild or 0, row.rank, self._uptime.wall(), name=meet.name
            )
        return meet._replace(stage="finished")

    def _settled(self, meet: Meet) -> Meet:
        """Matches that cannot go on are decided, and the pause starts once all are."""
        if meet.stage != "running":
            return meet
        tournament = meet.tournament
        for at, (match, table) in enumerate(zip(tournament.rounds[-1], meet.tables, strict=True)):
            match = by_default(match, tournament.removable if table.game or table.claim else tournament.active)
            tournament = tournament.with_match(at, match)
            meet = meet.with_table(at, Table(table.place)) if match.verdict else meet
        until = (meet.until or self._uptime.now() + PAUSE) if tournament.is_round_over else None
        return meet._replace(tournament=tournament, until=until)

    async def _count(self, store: Store, ended: scoring.Ended) -> None:
        session, ending = ended.session, ended.ending
        meet = (
            await store.meets.load(session.mode.meet)
            if isinstance(session.mode, modes.TournamentDuel) and session.mode.meet
            else None
        )
        if meet is None or not meet.is_live:
            return
        players, table = [each.key for each in session.players], Table(session.place)
        moved = {players[entry.seat] for entry in await store.games.log(session.id) if entry.seat is not None}
        tournament = with_movers(meet.tournament, moved)
        if (at := next((at for at, each in enumerate(meet.tables) if each.game == session.id), None)) is None:
            await store.meets.save(meet._replace(tournament=tournament))  # its match was decided some other way
            return
        late = (
            players if ending.reason == "idle" else [players[1 - (ending.winner or 0)]] * (ending.reason == "timeout")
        )
        for player in set(late) - moved:
            tournament = withdraw(tournament, player, "absent")
        if ending.reason == "idle":
            tournament = tournament.with_match(at, by_default(tournament.rounds[-1][at], []))
        elif ending.reason == "timeout" and not moved:
            winner = players[ending.winner or 0]
            if (known := tournament.entrant(winner)) and not known.has_moved:
                until = self._uptime.now() + session.mode.limits[ending.winner or 0].forfeit
                table = table._replace(claim=Claim(winner, until))
        else:
            tournament = with_game(tournament, at, ending.score(0))
            table = Table() if ending.reason in ("place-lost", "undelivered") else table
        await store.meets.save(self._settled(meet._replace(tournament=tournament).with_table(at, table)))


def _decided(meet: Meet, at: int, *present: int) -> Meet:
    """A claim settles its match, even if the no-show has come back meanwhile."""
    match = by_default(meet.tournament.rounds[-1][at], [*present])
    return meet._replace(tournament=meet.tournament.with_match(at, match)).with_table(at, Table(meet.tables[at].place))


def _at_new_round(meet: Meet) -> Meet:
    return meet._replace(tables=(Table(),) * len(meet.tournament.rounds[-1]), until=None)
