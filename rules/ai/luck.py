"""What each player's own dice did for them: the chance after a roll, less the mean over the faces it could show."""

from collections.abc import Sequence
from functools import partial

import numpy as np

from rules.ai.boards import DIE, IDLE, encode, next_turn
from rules.ai.evaluator import judge
from rules.ai.pieces import Floats, Pieces, pieces_of
from rules.ai.search import equilibrium
from rules.ai.timeline import Beat
from rules.ai.tree import adjust_stage, payoffs
from rules.content.schema import Content
from rules.duel import battle
from rules.duel.state import BOTH, Position
from rules.events import FollowUpTried, Rerolled

_FACES = np.arange(1, 7)
# Searching every face of every roll is the dearest part of a review, and a stalled duel has hundreds of rolls.
_TURNS_SEARCHED = 30


def own_luck(content: Content, beats: Sequence[Beat]) -> list[float]:
    """For each seat, the sum over its rolls, re-rolls and rolls for a follow-up, in the duel's last turns."""
    luck = [0.0, 0.0]
    beats = [beat for beat in beats if beat.position.turn > beats[-1].position.turn - _TURNS_SEARCHED]
    for earlier, beat in zip([None, *beats], beats, strict=False):
        if earlier is None or earlier.position.phase == "decide":
            rollers = list(BOTH) if beat.position.follow_up is None else [beat.position.follow_up]
        else:
            rollers = [event.seat for event in earlier.events if isinstance(event, Rerolled)]
        if rollers:
            for seat, gain in zip(rollers, _roll_gains(pieces_of(content), beat.position, rollers), strict=True):
                luck[seat] += float(gain if seat == 0 else -gain)
        for event in beat.events:
            if isinstance(event, FollowUpTried) and event.roll is not None:
                gain = _follow_up_gain(content, beat, event)
                luck[event.seat] += gain if event.seat == 0 else -gain
    return luck


def _roll_gains(pieces: Pieces, position: Position, rollers: list[int]) -> Floats:
    """For seat 0, from each roller's die, with the other die as it fell."""
    boards = encode(pieces, [position]).repeat(6 * len(rollers), axis=-1)
    for number, seat in enumerate(rollers):
        boards[DIE, seat, 6 * number : 6 * number + 6] = _FACES
    acting = np.array([[seat in rollers] for seat in BOTH]).repeat(boards.shape[-1], axis=-1)
    stage = adjust_stage(pieces, boards, acting)
    values = equilibrium(stage, payoffs(stage, partial(judge, pieces), equilibrium)).reshape(-1, 6)
    fell = [position.fighters[seat].die - 1 for seat in rollers]
    gains: Floats = values[np.arange(len(rollers)), fell] - values.mean(axis=1)
    return gains


def _follow_up_gain(content: Content, beat: Beat, tried: FollowUpTried) -> float:
    pieces = pieces_of(content)
    fighters = battle.resolve(content, beat.position, beat.moves, []).fighters
    resolved = encode(pieces, [beat.position._replace(fighters=fighters)])
    pressing = resolved.copy()
    pressing[IDLE, 1 - tried.seat] = 1
    earned, missed = judge(pieces, np.concatenate([pressing, next_turn(pieces, resolved)], axis=-1))
    return float((tried.earned - (7 - tried.need) / 6) * (earned - missed))
