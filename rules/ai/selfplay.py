"""The evaluator plays itself, and each board gets a better estimate from one turn of search."""

from functools import partial

import numpy as np

from rules.ai.boards import DIE, IDLE, opening, results
from rules.ai.evaluator import Network
from rules.ai.matrix import solve
from rules.ai.pieces import Floats, Ints, Pieces, pieces_of
from rules.ai.tree import Stage, adjust_stage, payoffs
from rules.content.schema import Content

# Random moves lead to the boards that a fallible opponent leads to.
_EXPLORATION = 0.12
# A few battles drag on, and are not worth a search of their own.
_STRAGGLERS = 0.1
_MOST_ROLLS = 32


def play(content: Content, network: Network, battles: int, rng: np.random.Generator) -> tuple[Ints, Floats]:
    """The boards met in battles between random cards, and seat 0's searched chance on each."""
    pieces = pieces_of(content)
    boards = first_boards(content, battles, rng)
    met: list[Ints] = []
    targets: list[Floats] = []
    while boards.shape[-1] > _STRAGGLERS * battles and len(met) < _MOST_ROLLS:
        target, following = _search(pieces, network, boards, rng)
        met.append(boards)
        targets.append(target)
        boards = following[..., np.isnan(results(pieces, following))]
    return np.concatenate(met, axis=-1), np.concatenate(targets)


def first_boards(content: Content, battles: int, rng: np.random.Generator) -> Ints:
    pieces = pieces_of(content)
    tiles = np.array([pieces.piece(name) for name in content.tiles])
    deals = rng.permuted(np.tile(tiles[:, None], battles), axis=0)
    return opening(pieces, deals[:12].reshape(6, 2, battles))


def _search(pieces: Pieces, network: Network, boards: Ints, rng: np.random.Generator) -> tuple[Floats, Ints]:
    """Each board's value over its next roll, and a board that follows it."""
    count = boards.shape[-1]
    # Six rolls that show each die's every face once carry far less noise than six independent ones.
    dice = rng.permuted(np.tile(np.arange(1, 7), (2, count, 1)), axis=-1).reshape(2, -1)
    rolled = boards.repeat(6, axis=-1)
    rolled[DIE] = dice * (rolled[IDLE] == 0)
    root = adjust_stage(pieces, rolled, rolled[IDLE] == 0)
    mixes = {}

    def settle(stage: Stage, payoff: Floats) -> Floats:
        value, mixes[stage] = solve(payoff, stage.legal)
        return value

    values = settle(root, payoffs(root, partial(network.chances, pieces), settle))
    return values.reshape(count, 6).mean(axis=1), _play_out(root, np.arange(count) * 6, mixes, rng)


def _play_out(stage: Stage, games: Ints, mixes: dict[Stage, tuple[Floats, Floats]], rng: np.random.Generator) -> Ints:
    """Follow these games of a stage to the next roll. The boards come in no particular order."""
    moves = []
    for mix, legal in zip(mixes[stage], stage.legal, strict=True):
        weights = np.where(rng.random(len(games)) < _EXPLORATION, legal[:, games], mix[:, games]).cumsum(axis=0)
        moves.append((weights <= rng.random(len(games)) * weights[-1]).sum(axis=0))
    played = np.ravel_multi_index((*moves, games), stage.shape)
    draws = rng.random(len(games))
    ends = []
    for cells, chance, target, children in stage.branches:
        links = np.flatnonzero(np.isin(cells, played))
        links = links[cells[links].argsort(kind="stable")]
        here = np.isin(played, cells[links])
        if not here.any():
            continue
        # A cell's links sum to one, so the running total passes k + draw within the links of the k-th cell.
        rank = np.searchsorted(np.unique(cells[links]), played[here])
        taken = np.searchsorted(chance[links].cumsum(), rank + draws[here]).clip(max=len(links) - 1)
        reached = children[links[taken]]
        ends.append(_play_out(target, reached, mixes, rng) if isinstance(target, Stage) else target[..., reached])
    return np.concatenate(ends, axis=-1)
