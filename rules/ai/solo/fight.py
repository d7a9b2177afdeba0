"""The expert's boss fight, solved by value iteration over both sides' HP, the markers and the boss's guard.

Herbs and the potion count as HP, poison as HP already lost, and the re-roll as one more convert marker. Wear is
left out of the table, which is solved again whenever something breaks.
"""

from collections import defaultdict
from functools import partial
from typing import NamedTuple

import numpy as np

from rules import solo
from rules.ai.solo.exchange import Blow, boss_blow, chance_of, effects_of, hero_blow
from rules.ai.solo.strength import Indices, Reals
from rules.content.schema import Content, Effect, Tile
from rules.dice import FACES
from rules.fighter import decisions, follow_up_need, play_of, working_tile
from rules.moves import HERB, Move
from rules.solo.boss import face_effect, hero_acts, opponent, second_form
from rules.solo.state import Run

_HASTE = np.float32(0.998)
"""A win sooner is worth a little more, so that a fight that is as good as won is also finished."""
_FIRST_SWEEPS, _LATER_SWEEPS = 30, 10
_MOST_MARKERS = 4
_WON, _LOST = 2.0, -1.0
"""Beyond any chance, so that what is certain always outweighs it."""
_THRIFT = 1e-6
"""Of two equal moves, the one that spends less is better."""


class _Stance(NamedTuple):
    """What a decision leaves standing against the boss."""

    effect: Effect | None = None
    follow_up: float = 0.0


class _Odds:
    """The chance of winning from each state, for as long as the same tiles and faces work.

    `before_roll` is indexed by markers, the boss's guard, the hero's HP and the boss's. A *cell* is the two HP totals
    as one index.
    """

    def __init__(self, content: Content, run: Run) -> None:
        self._content, self._run = content, run
        boss, _ = opponent(content, run)
        self.guards = sorted({0, *(face.effect.guard for face in boss.faces)})
        self.most_markers = min(_MOST_MARKERS, content.numbers.convert_markers)
        self.most_hp = content.numbers.max_hp + _reserve(content, run)
        self._hp, self._boss_hp = np.indices((self.most_hp + 1, boss.hp + 1))
        # A race between the two HP totals is the first guess.
        lead = self._hp / max(1, run.hero.hp + _reserve(content, run)) - self._boss_hp / boss.hp
        guess = (1 / (1 + np.exp(-5 * lead))).astype(np.float32)
        self.before_roll = np.tile(guess, (self.most_markers + 1, len(self.guards), 1, 1))
        self._before_boss: dict[_Stance, Reals] = {}
        self._boss_moves: dict[_Stance, tuple[Indices, Reals]] = {}
        self._solved_for: object = None

    def solve(self, run: Run) -> None:
        boss, foe = opponent(self._content, run)
        tiles = [working_tile(self._content, run.hero, face) for face in FACES]
        working = [tile is not None for tile in tiles], [face_effect(boss, foe, face) for face in FACES]
        if working == self._solved_for:
            return
        sweeps = _LATER_SWEEPS if self._solved_for else _FIRST_SWEEPS
        self._run, self._solved_for = run, working
        self._boss_moves.clear()
        uses = [self._uses(tile) for tile in tiles]
        for _ in range(sweeps):
            faces = self._on_each_face(uses)
            for face, tile in enumerate(tiles):
                if tile and tile.copies:  # it lasts for only a part of the fight
                    faces[face] = (faces[face] + 2 * faces.max(0)) / 3
            for _pip in range(min(2, self.most_markers)):
                _allow_a_marker(faces)
            self.before_roll = faces.sum(0) * (_HASTE / 6)
            self._before_boss.clear()

    def before_boss(self, stance: _Stance) -> Reals:
        """By markers and cell, when the boss is about to roll."""
        if stance not in self._before_boss:
            if stance not in self._boss_moves:
                self._boss_moves[stance] = self._boss_turn(stance)
            self.before_roll[:, :, 0] = 0
            self.before_roll[..., 0] = 1
            states, chances = self._boss_moves[stance]
            self._before_boss[stance] = chances @ self.before_roll.reshape(self.most_markers + 1, -1).take(states, 1)
        return self._before_boss[stance]

    def cell(self, hp: Indices | int, boss_hp: Indices | int) -> Indices:
        return np.asarray(np.ravel_multi_index((hp, boss_hp), self._hp.shape, mode="clip"))

    def _uses(self, tile: Tile | None) -> list[tuple[_Stance, Indices]]:
        """Each way to use a tile: what it leaves standing, and the cell that it leads to from each state."""
        if tile is None or tile.copies:
            return []
        uses = []
        for effect in effects_of(tile):
            blows = [hero_blow(effect, guard) for guard in self.guards]
            cells = np.array([self.cell(self._hp + blow.mend, self._boss_hp - blow.harm) for blow in blows])
            uses.append((_stance(effect, tile.kind, next(iter(tile.follow_up), None)), cells))
        return uses

    def _on_each_face(self, uses: list[list[tuple[_Stance, Indices]]]) -> Reals:
        """The better of passing for a marker and using the tile."""
        one_more = np.minimum(np.arange(self.most_markers + 1) + 1, self.most_markers)
        faces = np.empty((len(FACES), *self.before_roll.shape), np.float32)
        faces[:] = self.before_boss(_Stance())[one_more].reshape(-1, 1, *self._hp.shape)
        for cursed in self._content.tonight.cursed_faces:
            faces[cursed - 1] = self.before_boss(_Stance()).reshape(-1, 1, *self._hp.shape)
        for face, ways in zip(faces, uses, strict=True):
            for stance, cells in ways:
                np.maximum(face, self.before_boss(stance).take(cells, 1), out=face)
        return faces

    def _boss_turn(self, stance: _Stance) -> tuple[Indices, Reals]:
        """For each thing that can happen: the guard and cell that follow each cell, and its chance."""
        hp, boss_hp, outcomes = self._hp, self._boss_hp, self._boss_outcomes(stance)
        ended, states = (hp == 0) | (boss_hp == 0), []
        is_low = boss_hp <= (self._boss_hp.shape[1] - 1) // 2
        for blow, harder, riposte in outcomes:
            harm = np.where(is_low, harder, blow.harm)
            after = self.cell(hp - harm, boss_hp + blow.mend - riposte * (hp > harm))
            cells = np.where(ended, self.cell(hp, boss_hp), after).ravel()
            states.append(self.guards.index(blow.guard) * hp.size + cells)
        return np.array(states), np.array(list(outcomes.values()), np.float32)

    def _boss_outcomes(self, stance: _Stance) -> dict[tuple[Blow, int, int], float]:
        """The chance of each blow, with its harm at half HP, and that of the follow-up: a random face's, at least 1."""
        boss, foe = opponent(self._content, self._run)
        low = boss if foe.enraged else second_form(boss, self._content.tonight.second_form)
        tiles = (working_tile(self._content, self._run.hero, face) for face in FACES)
        ripostes = [max(1, hero_blow(effects_of(tile)[-1], 0).harm) if tile else 1 for tile in tiles]
        chances: dict[tuple[Blow, int, int], float] = defaultdict(float)
        for face in FACES:
            effect = face_effect(boss, foe, face)
            blow, harder = boss_blow(effect, stance.effect), boss_blow(face_effect(low, foe, face), stance.effect).harm
            follows = stance.follow_up if effect and boss.faces[face - 1].life else 0.0
            chances[blow, harder, 0] += (1 - follows) / 6
            for riposte in ripostes if follows else ():
                chances[blow, harder, riposte] += follows / 36
        return chances


class FightSearch:
    def __init__(self, content: Content, run: Run) -> None:
        self._content, self._odds = content, _Odds(content, run)

    def move(self, run: Run) -> Move:
        self._odds.solve(run)
        moves, numbers = solo.legal(self._content, run), self._content.numbers
        if run.phase == "adjust":
            return max(moves, key=partial(self._after_adjusting, run))
        if HERB in moves and self._needs(run, numbers.herb_heals):
            return HERB
        drink = run.hero.potion and self._needs(run, numbers.potion_heals)
        options = (move for move in moves if move != HERB and move.potion == drink)
        return max(options, key=partial(self._after_deciding, run))

    def values(self, run: Run) -> dict[Move, float]:
        self._odds.solve(run)
        worth = partial(self._after_adjusting if run.phase == "adjust" else self._after_deciding, run)
        return {move: min(1.0, max(0.0, worth(move))) for move in solo.legal(self._content, run) if move != HERB}

    def _after_adjusting(self, run: Run, move: Move) -> float:
        hero = run.hero
        if move.number:
            pips = abs(move.number - hero.die)
            return self._on_face(run, move.number, hero.convert - pips, hero.reroll) - _THRIFT * pips
        as_rolled = [self._on_face(run, face, hero.convert, 0) for face in FACES]
        moved = [self._on_face(run, face, hero.convert - 1, 0) for face in FACES] if hero.convert else []
        best = [max([as_rolled[at], *moved[max(0, at - 1) : at], *moved[at + 1 : at + 2]]) for at in range(6)]
        return sum(best) / 6 - _THRIFT

    def _on_face(self, run: Run, face: int, convert: int, reroll: int) -> float:
        # Herbs are eaten before the decision, and may be what pays its cost.
        hero, numbers = run.hero, self._content.numbers
        herbs = min(run.herbs, (numbers.max_hp - hero.hp) // max(1, numbers.herb_heals))
        hero = hero._replace(die=face, convert=convert, reroll=reroll, hp=hero.hp + herbs * numbers.herb_heals)
        there = run._replace(hero=hero, herbs=run.herbs - herbs)
        return max(self._after_deciding(there, move) for move in decisions(self._content, hero))

    def _after_deciding(self, run: Run, move: Move) -> float:
        """The chance of winning after a decision, whose own half is played by the real rules."""
        odds, done = self._odds, hero_acts(self._content, run, move, [])
        hero, (_, foe) = done.hero, opponent(self._content, done)
        poison_finishes = hero.hp and foe.hp == 1 and foe.poison and not run.follow_up
        if not foe.hp or poison_finishes:
            return _WON
        if not hero.hp:
            return _LOST
        markers = min(odds.most_markers, hero.convert + hero.reroll)
        hp = min(odds.most_hp, max(1, hero.hp - hero.poison + _reserve(self._content, done)))
        boss_hp = max(1, foe.hp - foe.poison)
        if run.follow_up:
            return float(odds.before_roll[markers, odds.guards.index(foe.guard), hp, boss_hp])
        play = play_of(self._content, run.hero, move)
        stance = _stance(play.effect, play.source.kind, follow_up_need(run.hero, play)) if play else _Stance()
        return float(odds.before_boss(stance)[markers, odds.cell(hp, boss_hp)])

    def _needs(self, run: Run, healing: int) -> bool:
        """Whether to heal now: none of it would be wasted, or the coming turn could be the last."""
        hero, (boss, foe) = run.hero, opponent(self._content, run)
        tile = working_tile(self._content, hero, hero.die)
        cost = max(effect.cost for effect in effects_of(tile)) if tile else 0
        worst = max(boss_blow(face_effect(boss, foe, face), None).harm for face in FACES)
        missing = self._content.numbers.max_hp - hero.hp
        return missing > healing or (missing > 0 and hero.hp <= worst + cost + bool(hero.poison))


def _allow_a_marker(faces: Reals) -> None:
    """Each face becomes at least as good as its neighbours are with one marker fewer."""
    one_fewer = faces[:, :-1].copy()
    np.maximum(faces[1:, 1:], one_fewer[:-1], out=faces[1:, 1:])
    np.maximum(faces[:-1, 1:], one_fewer[1:], out=faces[:-1, 1:])


def _reserve(content: Content, run: Run) -> int:
    return run.herbs * content.numbers.herb_heals + run.hero.potion * content.numbers.potion_heals


def _stance(effect: Effect, kind: str, need: int | None) -> _Stance:
    """Effects that defend alike share a stance, and so a table."""
    if not (effect.guard or effect.negate or effect.transform or kind == "defence"):
        return _Stance()
    return _Stance(Effect(guard=effect.guard, negate=effect.negate, transform=effect.transform), chance_of(need))
