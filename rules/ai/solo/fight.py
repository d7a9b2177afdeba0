"""The expert's boss fight, solved by value iteration over both sides' HP, the markers and the boss's guard.

Herbs and the potion count as HP, poison as HP already lost, and the re-roll as one more convert marker. Wear is
left out of the table, which is solved again whenever something breaks.
"""

from typing import NamedTuple

import numpy as np

from rules import solo
from rules.ai.solo.exchange import boss_blow, chance_of, effects_of, hero_blow
from rules.ai.solo.strength import Floats, Indices
from rules.content.schema import Content, Effect
from rules.dice import FACES
from rules.fighter import decisions, follow_up_need, play_of, working_tile
from rules.moves import HERB, REROLL, Move
from rules.solo.boss import face_effect, hero_acts, opponent
from rules.solo.state import Run

_HASTE = np.float32(0.998)
"""A win sooner is worth a little more, so that a fight that is as good as won is also finished."""
_FIRST_SWEEPS, _LATER_SWEEPS = 30, 10
_MOST_MARKERS = 4


class _Stance(NamedTuple):
    """What a decision leaves standing against the boss."""

    effect: Effect | None = None
    follow_up: float = 0.0


class Fight:
    def __init__(self, content: Content, run: Run) -> None:
        self._content = content
        boss, _ = opponent(content, run)
        self._guards = sorted({0, *(face.effect.guard for face in boss.faces)})
        self._markers = min(_MOST_MARKERS, content.numbers.convert_markers)
        top = content.numbers.max_hp + self._reserve(run)
        _, self._hp, self._boss_hp = np.indices((len(self._guards), top + 1, boss.hp + 1))
        # A race between the two HP totals is the first guess.
        lead = self._hp / max(1, run.hero.hp + self._reserve(run)) - self._boss_hp / boss.hp
        guess = (1 / (1 + np.exp(-5 * lead))).astype(np.float32)
        self._value = np.repeat(guess[None], self._markers + 1, 0)
        """The chance of winning before a roll: by markers, the boss's guard, the hero's HP and the boss's."""
        self._answers: dict[_Stance, Floats] = {}
        self._steps: dict[_Stance, tuple[Indices, Floats]] = {}
        self._solved_for: object = None

    def move(self, run: Run) -> Move:
        self._solve(run)
        moves = solo.legal(self._content, run)
        if run.phase == "adjust":
            return self._adjust(run, moves)
        numbers = self._content.numbers
        if HERB in moves and self._needs(run, numbers.herb_heals):
            return HERB
        drink = run.hero.potion and self._needs(run, numbers.potion_heals)
        options = (move for move in moves if move != HERB and move.potion == drink)
        return max(options, key=lambda move: self._after(run, move))

    def _adjust(self, run: Run, moves: tuple[Move, ...]) -> Move:
        hero = run.hero
        known: dict[tuple[int, int, int], float] = {}

        def best_on(face: int, start: int, reroll: int) -> float:
            key = face, hero.convert - abs(face - start), reroll
            if key not in known:
                # Herbs are eaten before the decision, and may be what pays its cost.
                herbs = min(run.herbs, (self._content.numbers.max_hp - hero.hp) // max(1, heals))
                moved = hero._replace(die=face, convert=key[1], reroll=reroll, hp=hero.hp + herbs * heals)
                there = run._replace(hero=moved, herbs=run.herbs - herbs)
                known[key] = max(self._after(there, move) for move in decisions(self._content, moved))
            return known[key]

        def worth(move: Move) -> float:
            if move.number:
                return best_on(move.number, hero.die, hero.reroll) - 1e-6 * abs(move.number - hero.die)
            reach = min(hero.convert, 1)
            return sum(max(best_on(to, die, 0) for to in FACES if abs(to - die) <= reach) for die in FACES) / 6

        heals = self._content.numbers.herb_heals
        return max(moves, key=lambda move: worth(move) - 1e-6 * (move == REROLL))

    def _needs(self, run: Run, healing: int) -> bool:
        """Whether to heal now: none of it would be wasted, or the coming turn could be the last."""
        hero, (boss, foe) = run.hero, opponent(self._content, run)
        tile = working_tile(self._content, hero, hero.die)
        cost = max(effect.cost for effect in effects_of(tile)) if tile else 0
        worst = max(boss_blow(face_effect(boss, foe, face), None).harm for face in FACES)
        missing = self._content.numbers.max_hp - hero.hp
        return missing > healing or (missing > 0 and hero.hp <= worst + cost + bool(hero.poison))

    def _after(self, run: Run, move: Move) -> float:
        """The chance of winning after a decision, whose own half is played by the real rules."""
        done = hero_acts(self._content, run, move, [])
        hero, (_, foe) = done.hero, opponent(self._content, done)
        if not foe.hp or (hero.hp and foe.hp == 1 and foe.poison and not run.follow_up):
            return 2.0
        if not hero.hp:
            return -1.0
        markers = min(self._markers, hero.convert + hero.reroll)
        hp = min(self._hp.shape[1] - 1, max(1, hero.hp - hero.poison + self._reserve(done)))
        boss_hp = max(1, foe.hp - foe.poison)
        if run.follow_up:
            return float(self._value[markers, self._guards.index(foe.guard), hp, boss_hp])
        play = play_of(self._content, run.hero, move)
        stance = _stance(play.effect, play.source.kind, follow_up_need(run.hero, play)) if play else _Stance()
        return float(self._answer(run, stance)[markers, hp * self._hp.shape[2] + boss_hp])

    def _reserve(self, run: Run) -> int:
        return run.herbs * self._content.numbers.herb_heals + run.hero.potion * self._content.numbers.potion_heals

    def _solve(self, run: Run) -> None:
        boss, foe = opponent(self._content, run)
        tiles = [working_tile(self._content, run.hero, face) for face in FACES]
        unbroken = [tile is not None for tile in tiles], [face_effect(boss, foe, face) for face in FACES]
        if unbroken == self._solved_for:
            return
        sweeps = _LATER_SWEEPS if self._solved_for else _FIRST_SWEEPS
        self._solved_for = unbroken
        self._steps.clear()
        ways = [
            [
                (_stance(effect, tile.kind, tile.follow_up[0] if tile.follow_up else None), self._strike(effect))
                for effect in effects_of(tile)
            ]
            if tile and not tile.copies
            else []
            for tile in tiles
        ]
        copies = [index for index, tile in enumerate(tiles) if tile and tile.copies]
        one_more = np.minimum(np.arange(self._markers + 1) + 1, self._markers)
        faces = np.empty((6, *self._value.shape), np.float32)
        for _ in range(sweeps):
            faces[:] = self._answer(run, _Stance())[one_more].reshape(-1, 1, *self._hp.shape[1:])
            for face, options in zip(faces, ways, strict=True):
                for stance, landing in options:
                    np.maximum(face, self._answer(run, stance).take(landing, 1), out=face)
            for index in copies:  # it lasts for only a part of the fight
                faces[index] = (faces[index] + 2 * faces.max(0)) / 3
            for _ in range(min(2, self._markers)):
                moved = faces[:, :-1].copy()
                np.maximum(faces[1:, 1:], moved[:-1], out=faces[1:, 1:])
                np.maximum(faces[:-1, 1:], moved[1:], out=faces[:-1, 1:])
            self._value = faces.sum(0) * (_HASTE / 6)
            self._answers.clear()

    def _strike(self, effect: Effect) -> Indices:
        """Where the hero's action leads from each state, as an index into the table of the boss's answers."""
        harm, mend, _ = np.array([hero_blow(effect, guard) for guard in self._guards]).T[:, :, None, None]
        return self._cell(self._hp + mend, self._boss_hp - harm)

    def _answer(self, run: Run, stance: _Stance) -> Floats:
        """The chance of winning when the boss is about to roll: by markers, and by both sides' HP in one index."""
        if stance not in self._answers:
            if stance not in self._steps:
                self._steps[stance] = self._boss_step(run, stance)
            self._value[:, :, 0] = 0
            self._value[..., 0] = 1
            cells, odds = self._steps[stance]
            self._answers[stance] = odds @ self._value.reshape(self._markers + 1, -1).take(cells, 1)
        return self._answers[stance]

    def _boss_step(self, run: Run, stance: _Stance) -> tuple[Indices, Floats]:
        boss, foe = opponent(self._content, run)
        hp, boss_hp = self._hp[0], self._boss_hp[0]
        tiles = (working_tile(self._content, run.hero, face) for face in FACES)
        harms = [hero_blow(effects_of(tile)[-1], 0).harm if tile else 0 for tile in tiles]
        odds: dict[tuple[int, int, int, int], float] = {}
        for face in FACES:
            effect, life = face_effect(boss, foe, face), boss.faces[face - 1].life
            blow = boss_blow(effect, stance.effect)
            # A follow-up is taken to be the average face, with a marker's worth of luck.
            again = stance.follow_up if effect and life else 0.0
            for extra, chance in ((0, 1 - again), *((max(1, harm), again / 6) for harm in harms)):
                if chance:
                    odds[*blow, extra] = odds.get((*blow, extra), 0.0) + chance / 6
        cells = []
        for harm, mend, guard, extra in odds:
            after = self._cell(hp - harm, boss_hp + mend - extra * (hp > harm))
            ended = (hp == 0) | (boss_hp == 0)
            cells.append(np.where(ended, self._cell(hp, boss_hp), after).ravel() + self._guards.index(guard) * hp.size)
        return np.array(cells), np.array(list(odds.values()), np.float32)

    def _cell(self, hp: Indices, boss_hp: Indices) -> Indices:
        return np.ravel_multi_index((hp, boss_hp), self._hp.shape[1:], mode="clip")


def _stance(effect: Effect, kind: str, need: int | None) -> _Stance:
    """Effects that defend alike share a stance, and so a table."""
    if not (effect.guard or effect.negate or effect.transform or kind == "defence"):
        return _Stance()
    return _Stance(Effect(guard=effect.guard, negate=effect.negate, transform=effect.transform), chance_of(need))
