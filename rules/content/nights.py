"""A pack as it is played on one night of the ladder, or on one day's daily run. Both are ours, not ENZAN's."""

from dataclasses import replace
from functools import lru_cache, reduce

from rules.content.schema import Content, Tonight, Twist


@lru_cache(maxsize=32)
def on_night(content: Content, night: int, gift: str | None = None) -> Content:
    """Night 0 is the usual run."""
    return (
        _with(content, Tonight(night, tuple(range(1, night + 1)), gift, len(content.ladder.nights)))
        if night
        else content
    )


@lru_cache(maxsize=4)
def on_day(content: Content, day: int) -> Content:
    """The first night's rule, and one of the others' in turn."""
    count = len(content.ladder.nights)
    return _with(content, Tonight(rules=(1, 2 + day % (count - 1)) if count > 1 else (1,))) if count else content


def twists_in_force(content: Content) -> list[Twist]:
    tonight, ladder = content.tonight, content.ladder
    twists = [twist for number, twist in enumerate(ladder.nights, 1) if number in tonight.rules]
    return twists + ([ladder.gifts[tonight.gift].twist] if tonight.gift else [])


def _with(content: Content, tonight: Tonight) -> Content:
    content = replace(content, tonight=tonight)
    return reduce(_twisted, twists_in_force(content), content)


def _twisted(content: Content, twist: Twist) -> Content:
    numbers, tonight = content.numbers, content.tonight
    purse = numbers.total_gold if twist.purse is None else min(numbers.total_gold, twist.purse)
    numbers = replace(
        numbers,
        max_hp=_held(numbers.max_hp + twist.max_hp, 1, 30),
        herb_heals=_held(numbers.herb_heals + twist.herb_heals, 0, 20),
        potion_heals=_held(numbers.potion_heals + twist.potion_heals, 0, 20),
        convert_markers=_held(numbers.convert_markers + twist.convert_markers, 0, 20),
        total_gold=purse,
        starting_gold=_held(numbers.starting_gold + twist.gold, 0, purse),
    )
    tonight = replace(
        tonight,
        forks=tonight.forks or twist.forks,
        no_last_shop=tonight.no_last_shop or twist.no_last_shop,
        cursed_faces=(*tonight.cursed_faces, *filter(None, [twist.cursed_face])),
        second_form=_held(tonight.second_form + twist.second_form, 0, 20),
        poison=_held(tonight.poison + twist.poison, 0, numbers.poison_markers),
        items=tonight.items + twist.items,
    )
    shops = {
        name: replace(
            shop,
            wares=tuple(replace(ware, price=_held(ware.price + twist.prices, 0, 9999)) for ware in shop.wares),
            closed=shop.closed or name in twist.closes,
        )
        for name, shop in content.shops.items()
    }
    tiles = {
        name: replace(tile, kind="artifact", life=twist.spell_life)
        if twist.spell_life and tile.kind == "spell"
        else tile
        for name, tile in content.tiles.items()
    }
    bosses = {name: replace(boss, hp=_held(boss.hp + twist.boss_hp, 1, 99)) for name, boss in content.bosses.items()}
    return replace(content, numbers=numbers, tonight=tonight, shops=shops, tiles=tiles, bosses=bosses)


def _held(value: int, least: int, most: int) -> int:
    return max(least, min(most, value))
