"""What raids add to a pack: the box that is drafted from, how a boss grows with the party, and the weeks' twists."""

from dataclasses import dataclass
from typing import Annotated

from pydantic import Field, StrictInt

from rules.content.sentences import Amount, Strict

PARTY_SIZES = range(2, 7)
BySize = Annotated[tuple[Annotated[StrictInt, Field(ge=0, le=999)], ...], Field(min_length=5, max_length=5)]
"""One for each of `PARTY_SIZES`."""
Pool = Annotated[tuple[str, ...], Field(min_length=4, max_length=5)]


@dataclass(frozen=True)
class RaidTwist(Strict):
    shifts: Amount = 2
    """Each hero starts with them."""
    turns: Annotated[StrictInt, Field(ge=1, le=10)] = 10
    blows: Amount = 0
    """Extra damage for a face that picks its targets."""
    boss_hp: Annotated[StrictInt, Field(ge=50, le=200)] = 100
    """In percent."""


@dataclass(frozen=True)
class RaidTerms(Strict):
    attacks: Pool
    """The box holds two of each of these, and of the aids."""
    aids: Pool
    targets: BySize
    """How many heroes a face picks."""
    blows: BySize
    """Extra damage for such a face."""
    stagger: BySize
    """In place of the number on each face that has one."""
    hp: dict[str, BySize]
    """By boss."""
    twists: dict[str, RaidTwist]
