"""How far someone has come with the puzzles."""

from typing import NamedTuple

from rules.puzzles import LEVELS

_STEPS_A_LEVEL = 3
# Two steps down for one up settles where two answers in three are right.
_STEPS_DOWN = 2


class Progress(NamedTuple):
    skill: int = 0
    solved: int = 0
    streak: int = 0
    best_streak: int = 0

    @property
    def level(self) -> int:
        return 1 + self.skill // _STEPS_A_LEVEL

    def after(self, *, is_right: bool) -> "Progress":
        if not is_right:
            return self._replace(skill=max(0, self.skill - _STEPS_DOWN), streak=0)
        skill, streak = min(self.skill + 1, LEVELS * _STEPS_A_LEVEL - 1), self.streak + 1
        return Progress(skill, self.solved + 1, streak, max(self.best_streak, streak))
