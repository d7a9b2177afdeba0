"""What one press of a control does to a session: the move that it names, and every move that then needs no asking."""

from rules import game
from rules.engine.games.session import Session
from rules.engine.games.snapshot import next_snapshot, recent_after
from rules.engine.refusal import Refusal, Stale
from rules.moves import IllegalMove


class Press:
    """Collects the moves that go into one commit."""

    def __init__(self, session: Session, now: float) -> None:
        self.session, self._now, self._recent = session, now, session.snapshot.recent
        self.steps: list[game.Step] = []

    @property
    def entries(self) -> list[game.Entry]:
        return [step.entry for step in self.steps]

    def answer(self, seat: int, prompt: int, code: str, *, walk: bool = False) -> None:
        """Make a person's move, or refuse it. With `walk`, safe rolls are made for them until they stop that."""
        session, snapshot = self.session, self.session.snapshot
        if prompt != snapshot.prompts[seat]:
            raise Stale("stale")
        if seat not in session.waiting:
            raise Stale("already-chosen")
        if (cue := session.mode.cue(snapshot)) and code != cue.code:
            raise Refusal("follow-the-lesson")
        self.session = session._replace(snapshot=snapshot._replace(walking=snapshot.walking or walk))
        try:
            self.play(seat, code)
        except IllegalMove as error:
            raise Stale("illegal") from error

    def play(self, seat: int, code: str) -> None:
        """Make any seat's move, and then those that are made unasked."""
        session = self.session
        step = game.advance(session.content, session.snapshot.state, seat, code, session.mode.dice(session.seed))
        self.steps.append(step)
        snapshot = next_snapshot(session.snapshot, step, self._now, slow=session.mode.slow)
        # All that one press set off stays in view, even if it spans turns.
        recent = recent_after(self._recent, [event for step in self.steps for event in step.events])
        self.session = session._replace(snapshot=snapshot._replace(recent=recent))
        if unasked := session.mode.game.unasked(session.content, step.state, step.move, walking=snapshot.walking):
            self.play(unasked[0], unasked[1].code)
