"""Hints, and each player's account of a duel as running totals, which can pass 100%.

Players are shown `rules.ai.coach.report` instead, whose figures cannot.
"""

from collections.abc import Sequence
from typing import Literal, NamedTuple, get_args

from rules.ai import drafting
from rules.ai.boards import encode
from rules.ai.choices import Choice, revealed_choices
from rules.ai.evaluator import judge
from rules.ai.luck import own_luck
from rules.ai.pieces import Floats, pieces_of
from rules.ai.search import Solved, solve_all
from rules.ai.timeline import SCORES, Timeline, timeline
from rules.content.schema import Content
from rules.duel import options
from rules.duel.state import BOTH, Duel, Position
from rules.game import Step
from rules.moves import Move

_MISTAKES_SHOWN = 3
# Smaller differences are within the evaluator's own error.
_TRIVIAL = 0.015
_TIE = 1e-7

Part = Literal["draft", "dice", "decisions"]
PARTS: tuple[Part, ...] = get_args(Part)


class Advice(NamedTuple):
    move: Move
    chance: float
    """To win against the opponent's equilibrium play, with draws as half."""
    share: float
    """How often the equilibrium plays it."""


class Mistake(NamedTuple):
    position: Position
    played: Move
    better: Move
    cost: float


class Account(NamedTuple):
    """What a player's draft, dice and decisions added to their own chance."""

    draft: float
    """Their own errors in picking and placing, and half the luck of the deal."""
    dice: float
    """Their own rolls, and half the luck of guessing in sealed steps."""
    decisions: float
    """Their errors in battle, so never above 0."""
    mistakes: tuple[Mistake, ...]


class Edge(NamedTuple):
    seat: int
    part: Part
    worth: float


class Review(NamedTuple):
    """0.5, plus seat 0's three parts, less seat 1's, is the last chance."""

    chances: tuple[float, ...]
    """Seat 0's, at the start of the battle and after each whole turn. A duel that stopped in the draft has one."""
    players: tuple[Account, Account]

    @property
    def biggest_edge(self) -> Edge | None:
        """The part that did most for whoever ended ahead. None if they ended level."""
        if abs(self.chances[-1] - 0.5) < _TRIVIAL:
            return None
        seat = int(self.chances[-1] < 0.5)
        own, other = self.players[seat], self.players[1 - seat]
        edges = [Edge(seat, part, getattr(own, part) - getattr(other, part)) for part in PARTS]
        return max(edges, key=lambda edge: edge.worth)


def hint(content: Content, position: Position, seat: int) -> list[Advice]:
    """Each of the seat's options, best first."""
    return _advise(content, [(position, seat)])[0] if seat in position.acting else []


def review(content: Content, steps: Sequence[Step]) -> Review:
    """Account for a duel's log, whether or not it was played to the end."""
    story = timeline(content, steps)
    last = steps[-1].state
    assert isinstance(last, Duel)
    graph = chances(content, story) or (drafting.prospect(content, last.position),)

    turns = story.beats[-1].position.turn if story.beats else 0
    choices = [choice for choice in revealed_choices(steps) if choice.position.turn <= turns]
    advice = _advise(content, [(choice.position, choice.seat) for choice in choices])
    judged: tuple[list[Mistake], list[Mistake]] = [], []
    for choice, each in zip(choices, advice, strict=True):
        judged[choice.seat].append(_judge(choice, each))

    draft = [-sum(each.cost for each in judged[seat] if not each.position.turn) for seat in BOTH]
    decisions = [-sum(each.cost for each in judged[seat] if each.position.turn) for seat in BOTH]
    dice = own_luck(content, story.beats)
    # What neither player's own moves or rolls explain helps one as much as it hurts the other, so they share it.
    deal = graph[0] - 0.5 - (draft[0] - draft[1])
    guesses = graph[-1] - graph[0] - (dice[0] - dice[1]) - (decisions[0] - decisions[1])
    a, b = (
        Account(draft[seat] + half * deal, dice[seat] + half * guesses, decisions[seat], _costliest(judged[seat]))
        for seat, half in enumerate((0.5, -0.5))
    )
    return Review(graph, (a, b))


def chances(content: Content, story: Timeline) -> tuple[float, ...]:
    """Seat 0's chance before each turn's roll, and the result if there is one."""
    if story.opening is None:
        return ()
    turns = [story.opening, *(beat.after for beat in story.beats if beat.after.turn > beat.position.turn)]
    pieces = pieces_of(content)
    graph = judge(pieces, encode(pieces, turns)).tolist()
    result = story.beats[-1].after.result if story.beats else None
    return (*graph, SCORES[result]) if result else tuple(graph)


def _advise(content: Content, questions: Sequence[tuple[Position, int]]) -> list[list[Advice]]:
    solved = solve_all(content, (position for position, _ in questions))
    return [ranked(content, position, seat, solved.get(position)) for position, seat in questions]


def ranked(content: Content, position: Position, seat: int, solved: Solved | None) -> list[Advice]:
    """`solved` is None in the draft."""
    if solved:
        return _ranked(options(content, position, seat), solved.scores(seat), solved.mixes[seat])
    scores = drafting.scores(content, position, seat)
    best = scores >= scores.max() - _TIE
    return _ranked(options(content, position, seat), scores, best / best.sum())


def _ranked(moves: Sequence[Move], scores: Floats, mix: Floats) -> list[Advice]:
    advice = [Advice(*each) for each in zip(moves, scores.clip(0, 1).tolist(), mix.tolist(), strict=False)]
    # The moves of a mix are worth the same but for rounding; the most played one leads.
    top = max(each.chance for each in advice)
    advice = [each._replace(chance=top) if each.chance >= top - _TIE else each for each in advice]
    return sorted(advice, key=lambda each: (-each.chance, -each.share))


def _judge(choice: Choice, ranked: list[Advice]) -> Mistake:
    played = next(each for each in ranked if each.move == choice.move)
    return Mistake(choice.position, choice.move, ranked[0].move, ranked[0].chance - played.chance)


def _costliest(judged: list[Mistake]) -> tuple[Mistake, ...]:
    real = [each for each in judged if each.cost >= _TRIVIAL]
    return tuple(sorted(real, key=lambda each: -each.cost)[:_MISTAKES_SHOWN])
