"""Rasterising ahead, so that the first players do not pay for it."""

from collections.abc import Iterator
from itertools import cycle

from bot.picture import duel
from bot.picture.result import Decided
from bot.picture.run import scene as run_scene
from bot.picture.sprites import Scene, sprite
from rules.content.schema import Content
from rules.duel.state import Position
from rules.fight.state import Foe
from rules.fighter import Fighter
from rules.solo.state import Run


def _fighters(content: Content) -> Iterator[Fighter]:
    """Between them, every tile at every wear, every HP and every face of the die."""
    worn = [(name, wear) for name, tile in content.tiles.items() for wear in range((tile.life or 0) + 1)]
    tiles = cycle(worn)
    for at in range(max(len(worn) // 6, content.numbers.max_hp, 6) + 1):
        card, wear = zip(*(next(tiles) for _ in range(6)), strict=True)
        yield Fighter(at % (content.numbers.max_hp + 1), card, wear, 1, 1, 1, True, at % 6 + 1)


def _samples(content: Content) -> Iterator[Scene]:
    hero = Fighter(content.numbers.max_hp)
    run = Run("roll", hero, 0, trail=(next(iter(content.events)),))
    yield duel.scene(content, Position("pick", (hero, hero), (0,)), ())
    yield run_scene(content, run._replace(phase="last_shop"), ())
    for at, fighter in enumerate(_fighters(content)):
        position = Position("adjust", (fighter, fighter), (0, 1))
        yield duel.scene(content, position, ())
        yield duel.scene(content, position, (), Decided((0, 1, None)[at % 3]))
        yield run_scene(content, run._replace(hero=fighter, herbs=1, gold=100), ())
    for event in content.events:
        yield run_scene(content, run._replace(trail=(event, event)), ())
    for shop in content.shops:
        yield run_scene(content, run._replace(phase="shop", shop=shop), ())
    for name in content.bosses_in_play:
        boss = content.bosses[name]
        yield run_scene(content, run._replace(boss=name), ())
        for hp in range(boss.hp + 1):
            yield run_scene(content, run._replace(phase="decide", boss=name, foe=Foe(hp, die=hp % 7)), ())


def warm_up(content: Content) -> None:
    """Rasterise the large and the common sprites of a pack. The rest are drawn when first needed."""
    for wanted in {wanted for sample in _samples(content) for _, _, wanted in sample}:
        sprite(wanted)
