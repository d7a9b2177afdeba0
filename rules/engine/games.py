"""The engine: every change to a game happens here, under that game's lock, and is stored before it is returned."""

import asyncio
import logging
import secrets
from collections.abc import Callable, Iterable, Sequence
from dataclasses import replace
from weakref import WeakValueDictionary

from cachetools import LRUCache

from rules import game
from rules.content.schema import Content, Language
from rules.dice import OutOfDice
from rules.duel.state import Position
from rules.engine import scoring
from rules.engine.ending import Ending, Reason
from rules.engine.modes import Mode
from rules.engine.people import Person, Place
from rules.engine.refusal import Refusal, Stale
from rules.engine.session import Session
from rules.engine.snapshot import Clock, first_snapshot, next_snapshot, rebuild, recent_after
from rules.engine.store import Store, Unread
from rules.engine.uptime import Uptime
from rules.engine.view import GameView, view_of
from rules.moves import ROLL, IllegalMove, Move
from rules.solo.road import may_walk_on, pointless_last_shop
from rules.solo.state import Run

log = logging.getLogger(__name__)

_CACHED_GAMES = 4096


def new_seed() -> bytes:
    return secrets.token_bytes(16)


def ending_of(session: Session, reason: Reason, winner: int | None = None) -> Ending:
    unrated = session.mode.unrated if winner is None else scoring.unrated_if_lost(session, 1 - winner)
    return Ending(reason, winner, unrated)


def resignation(session: Session, seat: int) -> Ending:
    """A boss is not said to win."""
    return ending_of(session, "resigned", 1 - seat if isinstance(session.view, Position) else None)


class Engine:
    def __init__(self, store: Store, uptime: Uptime, seeds: Callable[[], bytes] = new_seed) -> None:
        self.store, self.uptime, self.seeds = store, uptime, seeds
        self.listeners = list(scoring.LISTENERS)
        self._locks: WeakValueDictionary[int, asyncio.Lock] = WeakValueDictionary()
        # Live games as last committed. One process owns the store, so nothing else can outdate them.
        self._live: LRUCache[int, Session] = LRUCache(_CACHED_GAMES)

    async def start(
        self,
        mode: Mode,
        place: Place,
        players: tuple[Person, ...],
        language: Language,
        content: Content,
        seed: bytes | None = None,
    ) -> Session:
        seed = seed or self.seeds()
        steps = [game.begin(content, mode.opening, mode.dice(seed))]
        snapshot = first_snapshot(steps[0], self.uptime.now(), slow=mode.slow)
        session = await self._play_for_mode(Session(0, mode, place, language, players, content, seed, snapshot), steps)
        entries, rated = [step.entry for step in steps], scoring.is_rated(session)
        return session._replace(id=await self.store.games.create(session, entries, self.uptime.wall(), rated=rated))

    async def get(self, game_id: int) -> Session:
        if session := self._live.get(game_id):
            return session
        async with self._lock(game_id):
            return await self._load(game_id)

    async def get_all(self, game_ids: Iterable[int]) -> list[Session]:
        return [await self.get(game_id) for game_id in game_ids]

    async def live_of(self, person: Person | None) -> list[Session]:
        return await self.get_all(await self.store.games.live_of(person) if person else ())

    def view(self, session: Session) -> GameView:
        return view_of(session, self.uptime)

    async def steps(self, session: Session) -> list[game.Step]:
        return list(game.replay(session.content, await self.store.games.log(session.id)))

    async def move(self, game_id: int, user: int, seat: int, prompt: int, code: str, *, walk: bool = False) -> Session:
        """Answer one prompt. The computer's replies are in the same commit, so no stored game ever waits for it."""
        async with self._lock(game_id):
            session, own = await self._load_for(game_id, user)
            if own != seat:
                raise Refusal("other-seat" if own in session.waiting else "not-your-move")
            if prompt != session.snapshot.prompts[seat]:
                raise Stale("stale")
            if seat not in session.waiting:
                raise Stale("already-chosen")
            if (cue := session.mode.cue(session.snapshot)) and code != cue.code:
                raise Refusal("follow-the-lesson")
            before, steps = session.snapshot, list[game.Step]()
            try:
                session = self._advance(session, seat, code, steps)
            except IllegalMove as error:
                raise Stale("illegal") from error
            session = await self._play_for_mode(self._walk_on(session, steps, walk=walk), steps)
            if len(steps) > 1:  # all that one click set off stays in view, even if it spans turns
                recent = recent_after(before.recent, [event for step in steps for event in step.events])
                session = session._replace(snapshot=session.snapshot._replace(recent=recent))
            entries = [step.entry for step in steps]
            if session.view.result:
                return await self._end(session, ending_of(session, "played", game.winner_of(session.view)), entries)
            return await self._commit(session, entries)

    async def resign(self, game_id: int, user: int, *, if_unrated: bool = False) -> Session:
        """`if_unrated` is for someone who was told that it costs no rating."""
        async with self._lock(game_id):
            session, seat = await self._load_for(game_id, user)
            if if_unrated and scoring.is_rated(session, resignation(session, seat)):
                raise Refusal("now-rated")
            return await self._end(session, resignation(session, seat))

    async def stop_walking(self, game_id: int, user: int) -> Session:
        async with self._lock(game_id):
            session, _ = await self._load_for(game_id, user)
            return await self._commit(session._replace(snapshot=session.snapshot._replace(walking=False)))

    async def mark_hinted(self, game_id: int, user: int) -> Session:
        async with self._lock(game_id):
            session, _ = await self._load_for(game_id, user)
            if session.mode.unrated:
                return session
            session = session._replace(mode=replace(session.mode, unrated="hinted"))
            try:
                async with self.store.transaction():
                    await self.store.games.save_mode(session)
                    return await self._commit(session)
            except BaseException:
                self._live.pop(game_id, None)
                raise

    async def swap(self, game_id: int, user: int, mode: Mode, content: Content) -> Session:
        """Put another game in the place of one that has had no move. It keeps the seed, so nothing is redealt."""
        async with self._lock(game_id):
            old, _ = await self._load_for(game_id, user)
            if old.snapshot.moves or old.mode.unrated != mode.unrated:
                raise Stale("set-out-already")
            self._live.pop(game_id, None)
            async with self.store.transaction():
                await self.store.games.delete(game_id)
                return await self.start(mode, old.place, old.players, old.language, content, old.seed)

    async def offer_draw(self, game_id: int, user: int) -> Session:
        """When both have offered one, it is agreed."""
        async with self._lock(game_id):
            session, seat = await self._load_for(game_id, user)
            if not (session.mode.shared and session.view.turn):
                raise Refusal("no-draw-yet")
            if session.snapshot.draw_offer == 1 - seat:
                return await self._end(session, ending_of(session, "agreed"))
            return await self._commit(session._replace(snapshot=session.snapshot._replace(draw_offer=seat)))

    async def close(self, game_id: int, reason: Reason) -> Session:
        """End a game with no winner. One that has ended already keeps its result."""
        async with self._lock(game_id):
            session = await self._load(game_id)
            return session if session.ending else await self._end(session, ending_of(session, reason))

    async def check_clock(self, game_id: int) -> Session:
        """Mark players as idle, or end the game if time has run out."""
        async with self._lock(game_id):
            session, now = await self._load(game_id), self.uptime.now()
            if session.due is None or session.due > now:
                return session
            waiting, limits = session.waiting, session.mode.limits
            if not limits:
                return await self._end(session, ending_of(session, "expired"))
            if session.is_out_of_time(now):
                ending = ending_of(session, "idle") if waiting[1:] else ending_of(session, "timeout", 1 - waiting[0])
                return await self._end(session, ending)
            clocks = tuple(
                clock._replace(idle=clock.idle or (seat in waiting and clock.since + limits[seat].remind <= now))
                for seat, clock in enumerate(session.snapshot.clocks)
            )
            return await self._commit(session._replace(snapshot=session.snapshot._replace(clocks=clocks)))

    async def restart_clocks(self, game_id: int, seats: Iterable[int]) -> Session:
        """Give these seats their whole time again, because they could not move."""
        async with self._lock(game_id):
            session = await self._load(game_id)
            if session.ending:
                return session
            clocks = list(session.snapshot.clocks)
            for seat in seats:
                clocks[seat] = Clock(self.uptime.now(), idle=session.mode.slow and clocks[seat].idle)
            return await self._commit(session._replace(snapshot=session.snapshot._replace(clocks=tuple(clocks))))

    async def discard(self, game_id: int) -> None:
        """Take back a game that nobody got to see, and with it a daily run's one try."""
        async with self._lock(game_id):
            session = await self._load(game_id)
            self._live.pop(game_id, None)
            async with self.store.transaction():
                await self.store.games.delete(game_id)
                if session.mode.day is not None:
                    await self.store.days.set_tried(session.mode.day, session.players[0], False)

    async def reload(self, person: Person) -> None:
        """Their name or preferences changed in the store."""
        for game_id in await self.store.games.live_of(person):
            async with self._lock(game_id):
                self._live.pop(game_id, None)

    def _lock(self, game_id: int) -> asyncio.Lock:
        return self._locks.setdefault(game_id, asyncio.Lock())

    async def _load(self, game_id: int) -> Session:
        found = self._live.get(game_id) or await self.store.games.load(game_id)
        if found is None:
            raise Refusal("unknown-game")
        session = await self._rebuild(found) if isinstance(found, Unread) else found
        if not session.ending:
            self._live[game_id] = session
        return session

    async def _load_for(self, game_id: int, user: int) -> tuple[Session, int]:
        """A game that is still open, and the user's seat in it."""
        session = await self._load(game_id)
        seat, closes = session.seat_of(user), session.mode.closes
        if seat is None:
            raise Refusal("bystander")
        if not session.ending and closes is not None and closes <= self.uptime.now():
            session = await self._end(session, ending_of(session, "expired"))
        if session.ending:
            raise Stale("game-over")
        return session, seat

    async def _rebuild(self, unread: Unread) -> Session:
        """The log is the truth. If that is damaged too, the game is closed at its opening."""
        (session, clocks), now = unread, self.uptime.now()
        try:
            snapshot = rebuild(await self.steps(session), now)
        except (ValueError, OutOfDice):
            log.warning("game %d: the snapshot and the log are both damaged; it is closed", session.id)
            opening = game.begin(session.content, session.mode.opening, session.mode.dice(session.seed))
            session = session._replace(snapshot=first_snapshot(opening, now))
            return session if session.ending else await self._end(session, Ending("damaged"), log=())
        if clocks:
            return session._replace(snapshot=snapshot._replace(clocks=clocks))
        log.warning("game %d: the snapshot was damaged, and is rebuilt from the log", session.id)
        return await self._commit(session._replace(snapshot=snapshot))

    def _advance(self, session: Session, seat: int, code: str, steps: list[game.Step]) -> Session:
        step = game.advance(session.content, session.snapshot.state, seat, code, session.mode.dice(session.seed))
        steps.append(step)
        snapshot = next_snapshot(session.snapshot, step, self.uptime.now(), slow=session.mode.slow)
        return session._replace(snapshot=snapshot)

    def _walk_on(self, session: Session, steps: list[game.Step], *, walk: bool) -> Session:
        """Walking lasts until it is stopped. Choosing at a fork also rolls for the event chosen."""
        if walk:
            session = session._replace(snapshot=session.snapshot._replace(walking=True))
        while isinstance(run := session.view, Run) and may_walk_on(session.content, run):
            if not (session.snapshot.walking or steps[-1].entry.code.startswith("go/")):
                break
            session = self._advance(session, 0, ROLL.code, steps)
        if isinstance(run, Run) and (shop := pointless_last_shop(session.content, run)):
            session = self._advance(session, 0, Move("visit", shop).code, steps)
        return session

    async def _play_for_mode(self, session: Session, steps: list[game.Step]) -> Session:
        """`steps` are those not yet stored, and the mode's own are added to them."""
        mode, stored = session.mode, None
        while mode.owes_move(session.snapshot):
            stored = await self.store.games.log(session.id) if stored is None else stored
            entries = [*stored, *(step.entry for step in steps)]
            seat, code = await asyncio.to_thread(mode.own_move, session.content, session.snapshot, entries)
            session = self._advance(session, seat, code, steps)
        return session

    async def _commit(self, session: Session, entries: Sequence[game.Entry] = ()) -> Session:
        session = session._replace(revision=session.revision + 1)
        # If the write fails or is cancelled, only the store knows what stands.
        self._live.pop(session.id, None)
        await self.store.games.save(session, entries, self.uptime.wall())
        if not session.ending:
            self._live[session.id] = session
        return session

    async def _end(
        self,
        session: Session,
        ending: Ending,
        entries: Sequence[game.Entry] = (),
        log: Sequence[game.Entry] | None = None,
    ) -> Session:
        log = [*await self.store.games.log(session.id), *entries] if log is None else log
        results = tuple(scoring.result_of(session, ending, seat, log) for seat in range(len(session.players)))
        async with self.store.transaction():
            session = await self._commit(session._replace(ending=ending), entries)
            for listener in self.listeners:
                ending = await listener(self.store, scoring.Ended(session, ending, results)) or ending
            await self.store.games.save_ending(session.id, ending, self.uptime.wall())
        return session._replace(ending=ending)
