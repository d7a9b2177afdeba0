"""The tutorial's script: loaded dice and a list of moves, played by the real engine on the built-in tiles."""

from dataclasses import dataclass
from typing import NamedTuple

from rules.dice import Luck

PUPIL, TUTOR = 0, 1


class Cue(NamedTuple):
    seat: int
    code: str
    lesson: str | None = None
    """With a lesson the player makes the move; without one it is made for them.

    A press of two moves, such as `face/3+use`, makes only the first. The second needs a cue of its own, with no lesson.
    """


@dataclass(frozen=True)
class Script:
    luck: Luck
    cues: tuple[Cue, ...]


def _unattended(seat: int, *codes: str) -> tuple[Cue, ...]:
    return tuple(Cue(seat, code) for code in codes)


_DEAL = (
    *("fire", "longsword", "water", "great_shield"),
    *("thunder", "earth", "dark", "holy_sword"),
    *("light", "adventurers_armor", "star_fragment", "small_shield"),
)
_TURNS = ((4, 5), (2, 1), (4, 2), (4, 3), (6, 5))

SCRIPT = Script(
    luck={
        "tiles": _DEAL,
        **{f"{seat}/round/{number}/1": face for number in (1, 2, 3) for seat, face in (("a", 5), ("b", 2))},
        **{f"a/turn/{turn}": faces[0] for turn, faces in enumerate(_TURNS, 1)},
        **{f"b/turn/{turn}": faces[1] for turn, faces in enumerate(_TURNS, 1)},
        "a/turn/3/block": 5,
        "a/turn/3/follow-up": 6,
    },
    cues=(
        Cue(PUPIL, "pick/fire", "pick"),
        *_unattended(TUTOR, "pick/longsword", "pick/water", "place/2", "place/5"),
        Cue(PUPIL, "place/4+place/3", "place"),
        Cue(PUPIL, "place/3"),
        Cue(PUPIL, "pick/thunder"),
        *_unattended(TUTOR, "pick/earth", "pick/dark", "place/1", "place/6"),
        *_unattended(PUPIL, "place/6", "place/1", "pick/light"),
        *_unattended(TUTOR, "pick/adventurers_armor", "pick/star_fragment", "place/3"),
        Cue(PUPIL, "place/5"),
        Cue(TUTOR, "use"),
        Cue(PUPIL, "use", "clash"),
        Cue(TUTOR, "use"),
        Cue(PUPIL, "pass", "pass"),
        Cue(PUPIL, "face/3+use", "block"),
        Cue(TUTOR, "use"),
        Cue(PUPIL, "use"),
        Cue(PUPIL, "use", "follow-up"),
        Cue(TUTOR, "use"),
        Cue(PUPIL, "use", "pierce"),
        Cue(TUTOR, "use"),
        Cue(PUPIL, "use/potion", "drink"),
    ),
)
