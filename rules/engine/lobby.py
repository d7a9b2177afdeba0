"""How games begin: challenges for duels, and one open game of each other kind for each player and channel."""

import asyncio
from typing import NamedTuple

from rules import game, tutorial
from rules.ai.opponents import Level
from rules.content import pack
from rules.content.schema import Content, Language
from rules.engine import daily
from rules.engine.challenge import Challenge, Status
from rules.engine.games import Engine
from rules.engine.refusal import Refusal, Stale
from rules.engine.session import Kind, Place, Player, Session, Setup, Unrated
from rules.engine.snapshot import Limits
from rules.engine.store import ChallengeStore
from rules.ratings import RATED_DUELS_A_DAY

CHALLENGE_SECONDS = 5 * 60
DECLINE_COOLDOWN = 10 * 60
WITHDRAWALS_ALLOWED = 3
"""Within the cooldown. Each challenge is a ping, and one that is withdrawn at once cannot be declined."""
LIVE_SECONDS = 3 * 60
SLOW_LIMITS = Limits(remind=5 * 60, forfeit=daily.DAY)


class Opened(NamedTuple):
    session: Session
    is_new: bool


class Terms(NamedTuple):
    """What a challenge should say beforehand."""

    newcomer: bool
    unrated: Unrated | None


class Lobby:
    def __init__(self, engine: Engine, challenges: ChallengeStore, content: Content) -> None:
        self._engine, self._games, self._challenges, self._content = engine, engine.store, challenges, content
        self._uptime = engine.uptime
        # Every check here is followed by a write that depends on it. Games start rarely, so one lock serves all.
        self._lock = asyncio.Lock()

    async def challenge(self, offer: Challenge) -> Challenge:
        challenger, invitee = offer.challenger, offer.invitee
        async with self._lock:
            if invitee:
                await self._check_invitee(offer, invitee)
            if pending := await self._challenges.open_from(challenger):
                raise Refusal("challenge-pending", challenge=pending.id)
            if not offer.threaded and await self._is_busy(offer.place):
                raise Refusal("channel-busy")
            return await self._challenges.create(offer._replace(expires=self._uptime.now() + CHALLENGE_SECONDS))

    async def terms(self, challenge: Challenge) -> Terms:
        people = [challenge.challenger, *filter(None, [challenge.invitee])]
        newcomer = challenge.invitee is None or not all([await self._games.has_duelled(each) for each in people])
        return Terms(newcomer, await self._unrated(challenge.place, *people) if challenge.invitee else None)

    async def find(self, challenge_id: int) -> Challenge:
        challenge = await self._challenges.load(challenge_id)
        if challenge is None:
            raise Refusal("challenge-closed")
        return challenge

    async def note_message(self, challenge_id: int, message: int) -> None:
        async with self._lock:
            await self._save((await self.find(challenge_id))._replace(message=message))

    async def accept(
        self, challenge_id: int, player: Player, message: int, live_seconds: int, *, can_thread: bool
    ) -> Session:
        """Start the duel. A thread opened from a message takes that message's id, so its place is known already."""
        async with self._lock:
            challenge = await self._open(challenge_id)
            if player.key == challenge.challenger.key:
                raise Refusal("own-challenge")
            if challenge.invitee and player.key != challenge.invitee.key:
                raise Refusal("not-your-challenge")
            place, players = challenge.place, (challenge.challenger, player)
            if challenge.threaded or await self._is_busy(place):
                if not can_thread:
                    raise Refusal("no-thread" if challenge.threaded else "channel-busy")
                place = Place(place.guild, message, parent=place.channel)
            limits = [SLOW_LIMITS if challenge.slow else await self._limits(each, live_seconds) for each in players]
            setup = Setup(limits=tuple(limits), slow=challenge.slow, unrated=await self._unrated(place, *players))
            board = message if place == challenge.place else None
            return await self._engine.start(
                "duel", place, players, challenge.language, self._content, setup, challenge=challenge.id, board=board
            )

    async def decline(self, challenge_id: int, user: int) -> Challenge:
        async with self._lock:
            challenge = await self._open(challenge_id)
            if challenge.invitee is None or user != challenge.invitee.discord_id:
                raise Refusal("own-challenge" if user == challenge.challenger.discord_id else "not-your-challenge")
            return await self._end(challenge, "declined")

    async def withdraw(self, challenge_id: int, user: int) -> Challenge:
        async with self._lock:
            challenge = await self._open(challenge_id)
            if user != challenge.challenger.discord_id:
                raise Refusal("not-the-challenger")
            return await self._end(challenge, "withdrawn")

    async def cancel_all(self, player: Player) -> list[Challenge]:
        async with self._lock:
            return [await self._end(challenge, "lapsed") for challenge in await self._challenges.open_with(player)]

    async def check_clock(self, challenge_id: int) -> Challenge:
        """Let a challenge lapse, unless one of its players is in the middle of the tutorial."""
        async with self._lock:
            challenge, now = await self.find(challenge_id), self._uptime.now()
            if challenge.status != "open" or challenge.expires > now:
                return challenge
            people = filter(None, (challenge.challenger, challenge.invitee))
            studied = max([await self._games.last_tutorial_move(each) or 0 for each in people])
            left = studied + CHALLENGE_SECONDS - self._uptime.wall()
            if left > 0:
                return await self._save(challenge._replace(expires=now + left))
            return await self._end(challenge, "lapsed")

    async def practice(self, place: Place, player: Player, language: Language, level: Level) -> Opened:
        return await self._resume_or_start("practice", place, player, language, self._content, Setup(level=level))

    async def tutorial(self, place: Place, player: Player, language: Language) -> Opened:
        setup = Setup(script=tutorial.SCRIPT)
        return await self._resume_or_start("tutorial", place, player, language, pack.builtin(), setup)

    async def solo(self, place: Place, player: Player, language: Language, boss: str | None) -> Opened:
        if boss is not None and boss not in self._content.bosses:
            raise Refusal("unknown-boss")
        setup = Setup(game.opening(boss, alone=True))
        return await self._resume_or_start("solo", place, player, language, self._content, setup)

    async def daily(self, place: Place, player: Player, language: Language) -> Opened:
        day = daily.day_of(self._uptime.wall())
        today = await self._games.daily(daily.Daily(day, self._engine.seeds(), self._content))
        setup = Setup(game.opening(alone=True), day=day)
        return await self._resume_or_start("daily", place, player, language, today.content, setup, today.seed)

    async def _resume_or_start(
        self,
        kind: Kind,
        place: Place,
        player: Player,
        language: Language,
        content: Content,
        setup: Setup,
        seed: bytes | None = None,
    ) -> Opened:
        async with self._lock:
            if (live := await self._games.live_in(place.channel, kind, player)) is not None:
                return Opened(await self._engine.get(live), is_new=False)
            if setup.day is not None and await self._games.has_tried(setup.day, player):
                raise Refusal("daily-done", when=(setup.day + 1) * daily.DAY)
            return Opened(await self._engine.start(kind, place, (player,), language, content, setup, seed=seed), True)

    async def _check_invitee(self, offer: Challenge, invitee: Player) -> None:
        if invitee.key == offer.challenger.key:
            raise Refusal("yourself")
        if invitee.discord_id is None or await self._challenges.is_unavailable(invitee):
            raise Refusal("unavailable")
        declined = await self._challenges.declined_at(offer.challenger, invitee)
        if declined is not None and self._uptime.wall() < declined + DECLINE_COOLDOWN:
            raise Refusal("just-declined", when=int(declined + DECLINE_COOLDOWN))
        since = self._uptime.wall() - DECLINE_COOLDOWN
        if await self._challenges.withdrawals(offer.challenger, invitee, since) >= WITHDRAWALS_ALLOWED:
            raise Refusal("asked-too-often")
        crossing = await self._challenges.open_from(invitee)
        if crossing and crossing.place == offer.place and crossing.invitee == offer.challenger:
            raise Refusal("already-challenged")

    async def _is_busy(self, place: Place) -> bool:
        return await self._games.live_in(place.channel, "duel", None) is not None

    async def _limits(self, player: Player, seconds: int) -> Limits:
        seconds *= 1 if await self._games.has_duelled(player) else 2
        return Limits(remind=seconds / 2, forfeit=seconds)

    async def _unrated(self, place: Place, a: Player, b: Player) -> Unrated | None:
        midnight = daily.day_of(self._uptime.wall()) * daily.DAY
        return (
            "daily-limit" if await self._games.rated_duels(place.guild, a, b, midnight) >= RATED_DUELS_A_DAY else None
        )

    async def _open(self, challenge_id: int) -> Challenge:
        challenge = await self.find(challenge_id)
        if challenge.status != "open":
            raise Stale("challenge-closed")
        return challenge

    async def _end(self, challenge: Challenge, status: Status) -> Challenge:
        return await self._save(challenge._replace(status=status))

    async def _save(self, challenge: Challenge) -> Challenge:
        await self._challenges.save(challenge, self._uptime.wall())
        return challenge
