"""How good a card is against a boss, estimated for thousands of cards at once.

The fight is played in averages: each turn, every face comes up its share of the time and wears by as much.
"""

from collections.abc import Sequence
from math import factorial
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from rules.ai.solo.exchange import boss_blow, chance_of, effects_of, hero_blow
from rules.content.schema import NOTHING, Boss, Content, Effect, Tile

Reals = NDArray[np.float32]
Indices = NDArray[np.intp]

_PASS_SHARE = 0.54
"""How often a poor face is passed. The rest of the time, the markers so earned move the die to a good one."""
_MARKER_WORTH = 0.3
"""A marker, as a share of what a good face does."""
_LONGEST_FIGHT = 24
_HP_AT_THE_BOSS = 1.2
"""In maximum HPs, with herbs and the potion."""


class _Traits(NamedTuple):
    """A row for each tile, and a last one for an empty face."""

    harm: Reals
    mend: Reals
    loss: Reals
    """By the boss's face: HP that the hero loses to it."""
    regain: Reals
    """By the boss's face: HP that the boss regains."""
    blocks: Reals
    follow_up: Reals


def card_worth(content: Content, boss: Boss, tiles: Sequence[str], cards: Indices) -> Reals:
    """In HP, against a card that just wins. A card is six indices into `tiles`; -1 is an empty face."""
    usual = _HP_AT_THE_BOSS * content.numbers.max_hp
    # The odds follow the ratio of HP needed to HP held: a hopeless card is not made twice as bad by needing twice that.
    needed = np.maximum(_hp_to_win(content, boss, tiles, cards), 0)
    return np.asarray(-usual * np.log((needed + usual / 4) / (usual + usual / 4)), np.float32)


def _hp_to_win(content: Content, boss: Boss, tiles: Sequence[str], cards: Indices) -> Reals:
    rate = _HP_AT_THE_BOSS * content.numbers.max_hp / boss.hp  # the hero's HP that one of the boss's is worth
    pieces = [content.tiles[tile] for tile in tiles]
    traits = _traits(pieces, boss, rate)
    # A copy acts as the best tile beside it, but wears as itself.
    plain_worth = rate * (traits.harm - traits.regain.mean(1)) + traits.mend - traits.loss.mean(1)
    best = np.take_along_axis(cards, plain_worth[cards].argmax(1)[:, None], 1)
    copies = np.array([*(tile.copies for tile in pieces), False])[cards]
    acts = _Traits(*(trait[np.where(copies, best, cards)] for trait in traits))
    life = np.array([*(tile.life or 0 for tile in pieces), 0])[cards]
    wears_by_use = np.array([*(tile.kind == "artifact" for tile in pieces), False])[cards]
    gives_marker = np.array([*(tile.effect.reroll for tile in pieces), False])[cards]
    weapon_life = np.array([face.life or 0 for face in boss.faces])
    extra_loss, extra_regain = acts.loss - traits.loss[-1], acts.regain - traits.regain[-1]

    wear, boss_wear = np.zeros(cards.shape, np.float32), np.zeros(cards.shape, np.float32)
    left, lost = np.full(len(cards), boss.hp, np.float32), np.zeros(len(cards), np.float32)
    for _ in range(_LONGEST_FIGHT):
        intact, threat = _intact(wear, life), _intact(boss_wear, weapon_life) / 6
        blocking = acts.blocks * (threat @ (weapon_life > 0))[:, None]
        harm = acts.harm - np.einsum("cfb,cb->cf", extra_regain, threat)
        mend = acts.mend - np.einsum("cfb,cb->cf", extra_loss, threat)
        follow_ups = blocking * acts.follow_up
        worth = rate * harm + mend
        worth += (follow_ups + blocking / 3) * np.maximum(worth, 0).mean(1, keepdims=True)
        shares = _shares(worth, intact, gives_marker)
        again = (shares * follow_ups).sum(1)
        progress = (shares * (harm + again[:, None] * acts.harm)).sum(1) - threat @ traits.regain[-1]
        bleeding = threat @ traits.loss[-1] - (shares * (mend + again[:, None] * acts.mend)).sum(1)
        progress = np.maximum(progress, 0.01)
        part = np.minimum(left / progress, 1)
        lost += part * bleeding
        left = np.maximum(left - progress, 0)
        wear += shares / np.maximum(intact, 0.01) * np.where(wears_by_use, 1, blocking)
        boss_wear += (shares * acts.blocks).sum(1, keepdims=True) / 6
    return (lost + 2 * rate * left).astype(np.float32)


def _shares(worth: Reals, intact: Reals, gives_marker: NDArray[np.bool_]) -> Reals:
    """How often each face is used in a turn. Markers carry the die from the poor faces to the good ones."""
    pull = np.maximum(worth, 0) ** 4 * intact
    pull /= pull.sum(1, keepdims=True) + 1e-9
    marker = _MARKER_WORTH * (pull * worth).sum(1, keepdims=True)
    # The boss's state varies from turn to turn, so a tile near the margin is used some of the time.
    used = intact * np.clip(0.5 + (worth + gives_marker * marker - marker) / (marker + 1e-9), 0, 1) / 6
    spare = 1 - used.sum(1, keepdims=True) + (used * gives_marker).sum(1, keepdims=True)
    # With few good faces, the die has further to go.
    reach = np.minimum(1, 0.5 + used.sum(1, keepdims=True))
    shares: Reals = used + (1 - _PASS_SHARE) * spare * reach * pull * intact.max(1, keepdims=True)
    return shares


def _intact(wear: Reals, life: Indices) -> Reals:
    """The chance that fewer than `life` knocks came, when `wear` were expected. A life of 0 never ends."""
    terms = sum((life > count) * wear**count / factorial(count) for count in range(life.max()))
    return np.where(life > 0, np.exp(-wear) * terms, 1).astype(np.float32)


def _traits(tiles: Sequence[Tile], boss: Boss, rate: float) -> _Traits:
    faces = [None if face.effect == NOTHING else face.effect for face in boss.faces]

    def offence(effect: Effect | None) -> tuple[float, float]:
        blows = [hero_blow(effect, face.effect.guard) for face in boss.faces]
        return sum(blow.harm for blow in blows) / 6, sum(blow.mend for blow in blows) / 6

    rows = []
    for tile in (*tiles, None):
        modes = effects_of(tile) if tile else (None,)
        effect = max(modes, key=lambda mode: rate * offence(mode)[0] + offence(mode)[1])
        answers = [boss_blow(face, effect) for face in faces]
        blocks = tile is not None and tile.kind == "defence"
        follow_up = chance_of(tile.follow_up[0]) if tile and tile.follow_up else 0
        rows.append((*offence(effect), [a.harm for a in answers], [a.mend for a in answers], blocks, follow_up))
    return _Traits(*(np.array(column, np.float32) for column in zip(*rows, strict=True)))
