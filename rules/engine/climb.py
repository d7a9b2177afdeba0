"""How far someone has come with the solo adventure."""

from typing import NamedTuple


class Record(NamedTuple):
    """Against one boss."""

    boss: str
    runs: int = 0
    wins: int = 0
    night: int = 0
    """The highest won."""


class Climb(NamedTuple):
    records: tuple[Record, ...] = ()
    gifts: tuple[str, ...] = ()

    @property
    def highest(self) -> int:
        return max((each.night for each in self.records), default=0)

    def against(self, boss: str) -> Record:
        return next((each for each in self.records if each.boss == boss), Record(boss))
