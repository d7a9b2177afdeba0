"""How games begin: challenges for duels, and one open game of each other mode for each person and channel."""

import asyncio
from collections.abc import Sequence
from dataclasses import replace
from typing import NamedTuple

from rules.content.library import Library
from rules.content.nights import on_day
from rules.content.schema import Language, RuleSet
from rules.engine import daily
from rules.engine.games import modes
from rules.engine.games.modes import Limits, Mode
from rules.engine.games.service import Engine
from rules.engine.games.session import Session
from rules.engine.lobby.allowance import Allowance
from rules.engine.lobby.challenge import Challenge, Status, Terms
from rules.engine.people import Person, Place
from rules.engine.refusal import Refusal, Stale
from rules.engine.scoring import results as scoring
from rules.engine.scoring.climb import BossRecord, Climb

CHALLENGE_SECONDS, WAITING_SECONDS = 5 * 60, 3 * daily.DAY
WAITING_CHALLENGES = 5
"""Slow or untimed ones, open at once from one person."""
DECLINE_COOLDOWN = 10 * 60
WITHDRAWALS_ALLOWED = 3
"""Within the cooldown. Each challenge disturbs its invitee, and one that is withdrawn at once cannot be declined."""
STARTS_AT_ONCE, STARTS_A_DAY = 120, 480
"""Games and challenges, for one person. It bounds what anyone can make the bot store."""
SLOW_LIMITS = Limits(remind=5 * 60, forfeit=daily.DAY)


class Opened(NamedTuple):
    session: Session
    is_new: bool


def live_limits(seconds: int, *, newcomer: bool) -> Limits:
    seconds *= 2 if newcomer else 1
    return Limits(remind=seconds / 2, forfeit=seconds)


class Lobby:
    def __init__(self, engine: Engine, library: Library) -> None:
        self._engine, self._store, self._uptime, self._library = engine, engine.store, engine.uptime, library
        self.lock = asyncio.Lock()
        """Every check here is followed by a write that depends on it. Games start rarely, so one lock serves all."""
        self._starts = Allowance(STARTS_AT_ONCE, STARTS_A_DAY / daily.DAY, self._uptime.now)

    async def open(
        self, mode: Mode, place: Place, person: Person, language: Language, like: Session | None = None
    ) -> Opened:
        """Start a game for one person, unless they have one of this mode here already.

        It has the content of the game that it is `like`, and for a run its dice too.
        """
        async with self.lock:
            if (live := await self._store.games.live_in(place.channel, mode, person)) is not None:
                return Opened(await self._engine.get(live), is_new=False)
            await self._admit(person)
            if like:
                seed = like.seed if isinstance(mode, modes.Solo) else None
                return Opened(await self._engine.start(mode, place, (person,), language, like.content, seed), True)
            if isinstance(mode, modes.Solo):
                mode = replace(mode, climb=await self._climb(mode, person))
            if not isinstance(mode, modes.Daily):
                return Opened(await self.start(mode, place, (person,), language), True)
            return Opened(await self._start_daily(mode.day, place, person, language), True)

    async def set_out(self, session: Session, person: Person, opening: str, night: int, gift: str | None) -> Session:
        """Choose another boss, night or gift for a run that has not begun."""
        if not isinstance(session.mode, modes.Solo) or session.mode.climb is None:
            raise Stale("set-out-already")
        climb, pack = await self._climb(session.mode, person), self._library.pack(session.mode.pack)
        if night > min(climb.highest + 1, len(pack.ladder.nights)) or gift not in (None, *climb.gifts):
            raise Refusal("not-opened")
        mode = replace(session.mode, opening=opening, night=night, gift=gift if night else None, climb=climb)
        async with self.lock:
            return await self._engine.swap(session.id, person.discord_id or 0, mode, mode.content(self._library))

    async def _climb(self, mode: Mode, person: Person) -> Climb:
        """Another pack's runs open nothing, so there everything is open."""
        if mode.pack is None:
            return await self._store.scores.climb(person)
        ladder = self._library.pack(mode.pack).ladder
        return Climb((BossRecord("", night=len(ladder.nights)),), tuple(ladder.gifts))

    async def start(self, mode: Mode, place: Place, players: tuple[Person, ...], language: Language) -> Session:
        if mode.rules != "classic":
            known = [await self._store.games.has_played(each, mode.rules) for each in players]
            mode = replace(mode, introduces=not all(known))
        return await self._engine.start(mode, place, players, language, mode.content(self._library))

    async def _start_daily(self, number: int, place: Place, person: Person, language: Language) -> Session:
        days, closes = self._store.days, self._uptime.from_wall(daily.closes_at(number))
        async with self._store.transaction():
            day = await days.settle(
                daily.Day(number, self._engine.seeds(), on_day(self._library.default, number), closes)
            )
            if await days.has_tried(number, person):
                raise Refusal("daily-done", when=(number + 1) * daily.DAY)
            await days.set_tried(number, person, True)
            mode = modes.Daily(day=number, closes=day.closes)
            return await self._engine.start(mode, place, (person,), language, day.content, day.seed)

    async def challenge(self, offer: Challenge) -> Challenge:
        """The offer's terms are completed with what depends on its players."""
        async with self.lock:
            if offer.invitee:
                await self._check_invitee(offer, offer.invitee)
            await self._check_pending(offer)
            if not offer.apart and offer.place.guild and await self._store.games.shared_in(offer.place.channel):
                raise Refusal("channel-busy")
            await self._admit(offer.challenger)
            terms = await self._terms(offer.place, [*filter(None, (offer.challenger, offer.invitee))], offer.terms)
            expires = self._uptime.now() + (WAITING_SECONDS if offer.waits else CHALLENGE_SECONDS)
            return await self._store.challenges.create(offer._replace(expires=expires, terms=terms))

    async def _terms(self, place: Place, players: Sequence[Person], offered: Terms) -> Terms:
        unrated = offered.unrated or ("no-server" if not place.guild else "other-pack" if offered.pack else None)
        if unrated is None and players[1:]:
            now = self._uptime.wall()
            unrated = await scoring.unrated_from_the_start(self._store, place.guild, players[0], players[1], now)
        newcomers = tuple([not await self._store.games.has_duelled(each) for each in players])
        return offered._replace(newcomers=newcomers, unrated=unrated)

    async def find(self, challenge_id: int) -> Challenge:
        challenge = await self._store.challenges.load(challenge_id)
        if challenge is None:
            raise Refusal("challenge-closed")
        return challenge

    async def switch(self, challenge_id: int, user: int, rules: RuleSet) -> Challenge:
        async with self.lock:
            challenge = await self._find_open(challenge_id)
            if user != challenge.challenger.discord_id:
                raise Refusal("only-challenger-switches")
            return await self._save(challenge._replace(terms=challenge.terms._replace(rules=rules)))

    async def accept(
        self, challenge_id: int, person: Person, live_seconds: int, spare: Place | None, rules: RuleSet = "classic"
    ) -> Session:
        """Start the duel, if `rules` are still those on offer. `spare` is a place of its own, if it needs one."""
        async with self.lock:
            challenge = await self._find_open(challenge_id)
            if person.key == challenge.challenger.key:
                raise Refusal("own-challenge")
            if challenge.invitee and person.key != challenge.invitee.key:
                raise Refusal("not-your-challenge")
            if rules != challenge.terms.rules:
                raise Stale("rules-switched")
            if self._library.installed(challenge.terms.pack) != challenge.terms.pack:
                await self.end(challenge, "lapsed")
                raise Stale("challenge-closed")
            place, players = challenge.place, (challenge.challenger, person)
            if not place.guild and await self._store.games.live_in(place.channel, modes.Versus(), players[0]):
                raise Refusal("channel-busy")
            if challenge.apart or (place.guild and await self._store.games.shared_in(place.channel)):
                if spare is None:
                    raise Refusal("no-thread" if challenge.apart else "channel-busy")
                place = spare
            await self._admit(person)
            mode = await self._mode(challenge, person, live_seconds)
            challenge = challenge._replace(invitee=person, status="accepted")
            async with self._store.transaction():
                session = await self.start(mode, place, players, challenge.language)
                await self._save(challenge._replace(game=session.id))
            return session

    async def decline(self, challenge_id: int, user: int) -> Challenge:
        async with self.lock:
            challenge = await self._find_open(challenge_id)
            if challenge.invitee is None or user != challenge.invitee.discord_id:
                raise Refusal("own-challenge" if user == challenge.challenger.discord_id else "not-your-challenge")
            return await self.end(challenge, "declined")

    async def withdraw(self, challenge_id: int, user: int) -> Challenge:
        async with self.lock:
            challenge = await self._find_open(challenge_id)
            if user != challenge.challenger.discord_id:
                raise Refusal("not-the-challenger")
            return await self.end(challenge, "withdrawn")

    async def take_back(self, challenge_id: int) -> None:
        """It could not be shown, which is held against nobody."""
        async with self.lock:
            if (challenge := await self.find(challenge_id)).status == "open":
                await self.end(challenge, "lapsed")

    async def check_clock(self, challenge_id: int) -> Challenge:
        """Let a challenge lapse, unless one of its players is in the middle of the tutorial."""
        async with self.lock:
            challenge, now = await self.find(challenge_id), self._uptime.now()
            if challenge.status != "open" or challenge.expires > now:
                return challenge
            people = filter(None, (challenge.challenger, challenge.invitee))
            studied = max([await self._store.games.last_move(each, modes.Tutorial.kind) or 0 for each in people])
            left = min(CHALLENGE_SECONDS, studied + CHALLENGE_SECONDS - self._uptime.wall())
            if left > 0:
                return await self._save(challenge._replace(expires=now + left))
            return await self.end(challenge, "lapsed")

    async def end(self, challenge: Challenge, status: Status) -> Challenge:
        """The caller holds the lock."""
        return await self._save(challenge._replace(status=status))

    async def _is_stored(self, person: Person) -> bool:
        """They may have deleted their data while waiting for the lock."""
        stored = person.discord_id and await self._store.people.find(person.discord_id)
        return bool(stored and stored.key == person.key)

    async def _admit(self, person: Person) -> None:
        if not (person.discord_id and await self._is_stored(person)):
            raise Refusal("just-erased")
        if not self._starts.take(person.discord_id):
            raise Refusal(
                "too-many-games", when=int(self._uptime.wall() + self._starts.seconds_to_wait(person.discord_id))
            )

    async def _check_pending(self, offer: Challenge) -> None:
        alike = [each for each in await self._store.challenges.open_with(offer.challenger) if each.waits == offer.waits]
        own = [each for each in alike if each.challenger.key == offer.challenger.key]
        for pending in own:
            is_repeat = (pending.invitee and pending.invitee.key) == (offer.invitee and offer.invitee.key)
            if not offer.waits or len(own) >= WAITING_CHALLENGES or (is_repeat and pending.place == offer.place):
                raise Refusal("challenge-pending", challenge=pending.id)
        if offer.invitee and (offer.place, offer.invitee.key) in [(each.place, each.challenger.key) for each in alike]:
            raise Refusal("already-challenged")

    async def _check_invitee(self, offer: Challenge, invitee: Person) -> None:
        if invitee.key == offer.challenger.key:
            raise Refusal("yourself")
        if not await self._is_stored(invitee) or invitee.preferences.unavailable:
            raise Refusal("unavailable")
        closed_at, since = self._store.challenges.closed_at, self._uptime.wall() - DECLINE_COOLDOWN
        if (declined := max(await closed_at(offer.challenger, invitee, "declined"), default=since)) > since:
            raise Refusal("just-declined", when=int(declined + DECLINE_COOLDOWN))
        if sum(at > since for at in await closed_at(offer.challenger, invitee, "withdrawn")) >= WITHDRAWALS_ALLOWED:
            raise Refusal("asked-too-often")

    async def _mode(self, challenge: Challenge, person: Person, live_seconds: int) -> modes.Versus:
        """The duel as it was offered. If it cannot be rated as shown, whoever accepts is asked again."""
        shown, place = challenge.terms, challenge.place
        now = await self._terms(
            place, (challenge.challenger, person), shown._replace(seconds=shown.seconds or live_seconds)
        )
        if now.unrated and not shown.unrated and shown.warned != person.key:
            await self._save(challenge._replace(terms=shown._replace(warned=person.key)))
            raise Refusal("now-unrated")
        newcomers = (*shown.newcomers, *now.newcomers[len(shown.newcomers) :])
        limits = tuple(SLOW_LIMITS if challenge.slow else live_limits(now.seconds, newcomer=each) for each in newcomers)
        limits, season = (limits, await self._store.scores.season(place.guild)) if place.guild else ((), None)
        return modes.Versus(
            limits=limits,
            slow=challenge.slow,
            unrated=now.unrated,
            season=season,
            rules=shown.rules,
            pack=shown.pack,
            series=shown.series,
        )

    async def _find_open(self, challenge_id: int) -> Challenge:
        challenge = await self.find(challenge_id)
        if challenge.status != "open":
            raise Stale("challenge-closed")
        return challenge

    async def _save(self, challenge: Challenge) -> Challenge:
        await self._store.challenges.save(challenge, self._uptime.wall())
        return challenge
