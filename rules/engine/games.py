"""The engine: every change to a game happens here, under that game's lock, and is stored before it is returned."""

import asyncio
import random
import secrets
from collections.abc import Callable, Sequence
from weakref import WeakValueDictionary

from cachetools import LRUCache

from rules import game
from rules.ai.opponents import choose
from rules.content.schema import Content, Language
from rules.duel.state import Position
from rules.engine.daily import closes_at
from rules.engine.refusal import Refusal, Stale
from rules.engine.results import ending_for, natural_ending, tally
from rules.engine.session import Kind, Place, Player, Reason, Session, Setup, Shown
from rules.engine.snapshot import first_snapshot, next_snapshot, recent_after
from rules.engine.store import GameStore
from rules.engine.uptime import Uptime
from rules.moves import IllegalMove

COMPUTER = 1
_CACHED_GAMES = 4096


def new_seed() -> bytes:
    return secrets.token_bytes(16)


class Engine:
    def __init__(self, store: GameStore, uptime: Uptime, seeds: Callable[[], bytes] = new_seed) -> None:
        self.store, self.uptime, self.seeds = store, uptime, seeds
        self._locks: WeakValueDictionary[int, asyncio.Lock] = WeakValueDictionary()
        # Live games as last committed. One process owns the store, so nothing else can outdate them.
        self._live: LRUCache[int, Session] = LRUCache(_CACHED_GAMES)

    async def start(
        self,
        kind: Kind,
        place: Place,
        players: tuple[Player, ...],
        language: Language,
        content: Content,
        setup: Setup,
        *,
        seed: bytes | None = None,
        challenge: int | None = None,
        board: int | None = None,
    ) -> Session:
        seed = seed or self.seeds()
        step = game.begin(content, setup.opening, setup.dice(seed))
        snapshot = first_snapshot(step, self.uptime.now(), slow=setup.slow)
        session = Session(0, kind, place, language, players, content, seed, setup, snapshot, shown=Shown(board))
        steps = [step]
        session = await self._play_for_computer(session, steps)
        return await self.store.create(session, [each.entry for each in steps], self.uptime.wall(), challenge)

    async def get(self, game_id: int) -> Session:
        if session := self._live.get(game_id):
            return session
        async with self._lock(game_id):
            return await self._load(game_id)

    async def get_all(self, game_ids: Sequence[int]) -> list[Session]:
        return [await self.get(game_id) for game_id in game_ids]

    async def move(self, game_id: int, user: int, seat: int, prompt: int, code: str) -> Session:
        """Answer one prompt. The computer's replies are in the same commit, so no stored game ever waits for it."""
        async with self._lock(game_id):
            session = await self._load(game_id)
            own = session.seat_of(user)
            if own is None:
                raise Refusal("bystander")
            day = session.setup.day
            if not session.ending and day is not None and self.uptime.wall() >= closes_at(day):
                session = await self._commit(session._replace(ending=ending_for(session, "expired")))
            if session.ending:
                raise Stale("game-over")
            if own != seat:
                raise Refusal("other-seat" if own in session.waiting else "not-your-move")
            if prompt != session.snapshot.prompts[seat]:
                raise Stale("stale")
            if seat not in session.waiting:
                raise Stale("already-chosen")
            if session.cue and code != session.cue.code:
                raise Refusal("follow-the-lesson")
            before, steps = session.snapshot, list[game.Step]()
            try:
                session = self._advance(session, seat, code, steps)
            except IllegalMove as error:
                raise Stale("illegal") from error
            session = await self._play_for_computer(session, steps)
            if len(steps) > 1:  # all that one click set off stays on the board, even if it spans turns
                recent = recent_after(before.recent, [event for step in steps for event in step.events])
                session = session._replace(snapshot=session.snapshot._replace(recent=recent))
            return await self._commit(session._replace(ending=natural_ending(session)), [step.entry for step in steps])

    async def resign(self, game_id: int, user: int) -> Session:
        async with self._lock(game_id):
            session = await self._load(game_id)
            seat = session.seat_of(user)
            if seat is None:
                raise Refusal("bystander")
            if session.ending:
                raise Stale("game-over")
            winner = 1 - seat if isinstance(session.view, Position) else None
            return await self._commit(session._replace(ending=ending_for(session, "resigned", winner)))

    async def close(self, game_id: int, reason: Reason) -> Session:
        """End a game with no winner. One that has ended already keeps its result."""
        async with self._lock(game_id):
            session = await self._load(game_id)
            if session.ending:
                return session
            return await self._commit(session._replace(ending=ending_for(session, reason)))

    async def check_clock(self, game_id: int) -> Session:
        """Mark idle players as owed a reminder, or end the game if time has run out."""
        async with self._lock(game_id):
            session, now = await self._load(game_id), self.uptime.now()
            if session.due is None or session.due > now:
                return session
            idle = session.waiting
            if all(session.deadline(seat) <= now for seat in idle):
                ending = ending_for(session, "idle") if len(idle) > 1 else ending_for(session, "timeout", 1 - idle[0])
                return await self._commit(session._replace(ending=ending))
            clocks = tuple(
                clock._replace(reminded=clock.reminded or (seat in idle and clock.since + limits.remind <= now))
                for seat, (clock, limits) in enumerate(zip(session.snapshot.clocks, session.setup.limits, strict=True))
            )
            return await self._commit(session._replace(snapshot=session.snapshot._replace(clocks=clocks)))

    async def note_shown(self, game_id: int, shown: Shown) -> Session:
        async with self._lock(game_id):
            session = (await self._load(game_id))._replace(shown=shown)
            self._live.pop(game_id, None)
            await self.store.save_shown(session)
            return self._remember(session)

    async def discard(self, game_id: int) -> None:
        """Take back a game that nobody got to see."""
        async with self._lock(game_id):
            session = await self._load(game_id)
            self._live.pop(game_id, None)
            await self.store.discard(session)

    async def steps(self, session: Session) -> list[game.Step]:
        return list(game.replay(session.content, await self.store.log(session.id)))

    def forget_player(self, player: Player) -> None:
        """Their name or preferences changed in the store."""
        for session in list(self._live.values()):
            if any(seated.key == player.key for seated in session.players):
                del self._live[session.id]

    def _lock(self, game_id: int) -> asyncio.Lock:
        return self._locks.setdefault(game_id, asyncio.Lock())

    async def _load(self, game_id: int) -> Session:
        session = self._live.get(game_id) or await self.store.load(game_id, self.uptime.now())
        if session is None:
            raise Refusal("unknown-game")
        return self._remember(session)

    def _remember(self, session: Session) -> Session:
        if not session.ending:
            self._live[session.id] = session
        return session

    def _advance(self, session: Session, seat: int, code: str, steps: list[game.Step]) -> Session:
        step = game.advance(session.content, session.snapshot.state, seat, code, session.setup.dice(session.seed))
        steps.append(step)
        snapshot = next_snapshot(session.snapshot, step, self.uptime.now(), slow=session.setup.slow)
        return session._replace(snapshot=snapshot)

    async def _play_for_computer(self, session: Session, steps: list[game.Step]) -> Session:
        """`steps` are those not yet stored, and the computer's are added to them."""
        while (cue := session.cue) and not cue.lesson:
            session = self._advance(session, cue.seat, cue.code, steps)
        while session.setup.level and COMPUTER in session.waiting:
            log = [*await self.store.log(session.id), *(step.entry for step in steps)]
            session = self._advance(session, COMPUTER, await asyncio.to_thread(_think, session, log), steps)
        return session

    async def _commit(self, session: Session, entries: Sequence[game.Entry] = ()) -> Session:
        session, now = session._replace(revision=session.revision + 1), self.uptime.wall()
        # If the write fails or is cancelled, only the store knows what stands.
        self._live.pop(session.id, None)
        if not session.ending:
            await self.store.save(session, entries, now)
            return self._remember(session)
        log = [*await self.store.log(session.id), *entries]
        tallies = [tally(session, seat, log) for seat in range(len(session.players))]
        return await self.store.finish(session, entries, tallies, now)


def _think(session: Session, log: list[game.Entry]) -> str:
    view, level = session.view, session.setup.level
    assert isinstance(view, Position) and level is not None
    seen = game.revealed_choices(game.replay(session.content, log))
    return choose(level, session.content, view, COMPUTER, seen, random.Random()).code
