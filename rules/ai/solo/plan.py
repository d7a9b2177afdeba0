"""What a position on the road is worth, in HP to spare at the end of the boss fight.

Two tables are filled backwards from the boss: one over the tiles held and gold, and one over HP. Each takes the
other's currency at a fixed price, which keeps both small. Every card of the deck counts as equally likely.
"""

from collections.abc import Sequence
from functools import lru_cache
from itertools import combinations
from math import ceil, gcd

import numpy as np

from rules.ai.solo.exchange import chance_of
from rules.ai.solo.strength import Reals, card_worth
from rules.content.schema import GOODS, Boss, Content, EventCard, Outcome
from rules.solo.road import has_last_shop, open_faces
from rules.solo.state import SPACES

_MOST_TILES = 12
"""Only the best tiles are planned with: the table has a row for each hand of them, and 15 would take 110 MB."""
_PURSES = 16
_BETTER_OF_TWO = 0.58
_MARKER_WORTH = 0.9
_RESALE = 0.6
"""Goods yet to come count for less, as the supply may have run out."""
_TILE_IN_HP = 1.5
_COIN_IN_HP = 0.4
_DEATH = -0.3
"""In maximum HPs: somewhat worse than meeting the boss with nothing left."""


def goods_worth(content: Content, item: str) -> float:
    numbers = content.numbers
    return {"potion": 0.95 * numbers.potion_heals, "herb": numbers.herb_heals}.get(item, _MARKER_WORTH)


class _Table:
    """Values before each space, by the event that is named for it. None stands for a draw."""

    def __init__(self, content: Content, at_last_shop: Reals) -> None:
        self.content = content
        self._end = at_last_shop
        self._known: dict[tuple[int, str | None], Reals] = {}
        for space in range(SPACES, 0, -1):  # from the end, so that recursion stays shallow
            self.before(space, None)

    def before(self, space: int, named: str | None) -> Reals:
        if space > SPACES + (named is not None):
            return self._end
        if (space, named) not in self._known:
            events = self.content.events
            cards = [events[named]] if named else [card for card in events.values() if card.in_deck]
            self._known[space, named] = np.asarray(self._drawn(cards, space), np.float32)
        return self._known[space, named]

    def _drawn(self, cards: Sequence[EventCard], space: int) -> Reals:
        faces = [face for card in cards for face in card.faces]
        if not (self.content.tonight.forks and cards[1:]):
            total = sum(faces.count(face) * self._value(face, space, None) for face in dict.fromkeys(faces))
            return np.asarray(total / len(faces))
        worth = {face: self._value(face, space, None) for face in dict.fromkeys(faces)}
        by_card = np.array([sum(worth[face] for face in card.faces) / len(card.faces) for card in cards])
        # The better of two draws is about this far above the mean.
        best: Reals = by_card.mean(axis=0) + _BETTER_OF_TWO * by_card.std(axis=0)
        return best

    def _value(self, outcome: Outcome, space: int, named: str | None) -> Reals:
        named = outcome.next or named
        if gamble := outcome.gamble:
            odds = chance_of(gamble.need)
            after = odds * self._value(gamble.win, space, named) + (1 - odds) * self._value(gamble.lose, space, named)
        elif outcome.choice:
            after = np.maximum.reduce([self._value(option, space, named) for option in outcome.choice])
        else:
            after = self.before(space + 1, named)
        return self._undo(outcome, after, space)

    def _undo(self, outcome: Outcome, after: Reals, space: int) -> Reals:
        """The values before an outcome's own parts, given those after them."""
        raise NotImplementedError

    def _goods(self, item: str | None, amount: int) -> float:
        return _RESALE * amount * goods_worth(self.content, item) if item in GOODS else 0.0


class _Health(_Table):
    """By HP."""

    def __init__(self, content: Content, coin: int) -> None:
        self._coin = coin
        self._hps = np.arange(content.numbers.max_hp + 1)
        super().__init__(content, self._hps.astype(np.float32))

    def _undo(self, outcome: Outcome, after: Reals, space: int) -> Reals:
        gain = _COIN_IN_HP * (outcome.gold - outcome.pay) / self._coin - max(0, outcome.poison)
        gain += self._goods(outcome.item, outcome.amount) + _TILE_IN_HP * (outcome.item in self.content.tiles)
        hps = np.clip(self._hps + outcome.hp, 0, self._hps[-1])
        return np.where(hps > 0, after[hps] + gain, _DEATH * self._hps[-1]).astype(np.float32)

    def price(self, space: int) -> float:
        """What one HP is worth to a traveller in fair health."""
        values = self.before(space + 1, None)
        middle = (len(values) - 1) // 2
        return float(values[-1] - values[middle]) / (len(values) - 1 - middle)


class _Wealth(_Table):
    """By gold, counted in coins, and by the hand of tiles held."""

    def __init__(self, content: Content, bosses: Sequence[Boss], health: _Health, coin: int) -> None:
        self.content, self._health, self._coin = content, health, coin
        self.tiles = _ranked_tiles(content, bosses)[:_MOST_TILES]
        faces = len(open_faces(content))
        self._fullest = min(_PURSES - 1, content.numbers.total_gold // coin)
        hands = [hand for size in range(faces + 1) for hand in combinations(range(len(self.tiles)), size)]
        masks = np.array([sum(1 << tile for tile in hand) for hand in hands])
        cards = np.array([(*hand, *(-1,) * (6 - len(hand))) for hand in hands])
        self.row = np.zeros(1 << len(self.tiles), np.intp)
        self.row[masks] = np.arange(len(hands))
        # Each way to take a tile: onto each face, in place of whatever is there.
        without = (masks[:, None] & ~np.where(cards < 0, 0, 1 << np.maximum(cards, 0)))[:, : max(1, faces)]
        self._ways = {tile: self.row[without | 1 << index].T.copy() for index, tile in enumerate(self.tiles)}
        self._taken: dict[tuple[int, str], tuple[Reals, Reals]] = {}
        worth = np.mean([card_worth(content, boss, self.tiles, cards) for boss in bosses], axis=0)
        # A tile can always be passed, so a hand is at least as good as any part of it.
        for _ in range(6):
            worth = np.maximum(worth, worth[self.row[without]].max(1))
        self.at_boss: Reals = np.repeat(worth[:, None], _PURSES, 1)
        shopped = [self._shop(shop, self.at_boss) for shop in content.shops if has_last_shop(content)]
        super().__init__(content, np.maximum.reduce([self.at_boss, *shopped]))
        self._taken.clear()

    def _undo(self, outcome: Outcome, after: Reals, space: int) -> Reals:
        if outcome.shop:
            after = self._shop(outcome.shop, after)
        elif outcome.item in self._ways:
            after = self._take(outcome.item, after)
        gain = self._goods(outcome.item, outcome.amount) - max(0, outcome.poison)
        gain += outcome.hp * self._health.price(space) * (_RESALE if outcome.hp > 0 else 1)
        if outcome.gold:
            after = after.take(np.clip(np.arange(_PURSES) + round(outcome.gold / self._coin), 0, self._fullest), 1)
        return self._pay(outcome.pay, after + np.float32(gain) if gain else after)

    def _shop(self, shop: str, after: Reals) -> Reals:
        best = after
        for ware in self.content.shops[shop].stock:
            tile = ware.item in self._ways
            bought = self._take(ware.item, after) if tile else after + np.float32(self._goods(ware.item, ware.amount))
            best = np.maximum(best, self._pay(ware.price, bought))
        return best

    def _take(self, tile: str, after: Reals) -> Reals:
        key = id(after), tile
        if key not in self._taken:
            if len(self._taken) > 2 * _MOST_TILES:
                self._taken.clear()
            # Holding `after` keeps its id from being reused.
            self._taken[key] = after, np.maximum(after, after.take(self._ways[tile], 0).max(0))
        return self._taken[key][1]

    def _pay(self, price: int, after: Reals) -> Reals:
        coins = min(_PURSES, ceil(price / self._coin))
        if not coins:
            return after
        paid = np.full_like(after, -1e6)
        paid[:, coins:] = after[:, : _PURSES - coins]
        return paid


class RoadPlan:
    def __init__(self, content: Content, bosses: Sequence[Boss]) -> None:
        prices = [ware.price for shop in content.shops.values() for ware in shop.wares]
        self._coin = max(1, gcd(*prices), ceil(max(prices) / (_PURSES - 1)))
        self._health = _Health(content, self._coin)
        self._wealth = _Wealth(content, bosses, self._health, self._coin)
        self.tiles = self._wealth.tiles
        """Best first."""
        self._bits: dict[str | None, int] = {tile: 1 << index for index, tile in enumerate(self.tiles)}

    def wealth(self, space: int | None, named: str | None, card: Sequence[str | None], gold: int) -> float:
        """What tiles and gold are worth before a space, or at the boss if that is None."""
        table = self._wealth.at_boss if space is None else self._wealth.before(space, named)
        row = self._wealth.row.item(sum([self._bits.get(tile, 0) for tile in card]))
        return table.item(row, min(_PURSES - 1, gold // self._coin))

    def health(self, space: int, named: str | None, hp: int) -> float:
        """What HP is worth before a space. What else a named event holds is for `wealth` to count."""
        usual, ahead = self._health.before(space, None), self._health.before(space, named)
        return ahead.item(hp) - ahead.item(-1) + usual.item(-1)


@lru_cache(maxsize=3)
def plan_for(content: Content, boss: str | None) -> RoadPlan:
    """A face-down boss is any of them."""
    return RoadPlan(content, [content.bosses[boss]] if boss else list(content.bosses.values()))


def _ranked_tiles(content: Content, bosses: Sequence[Boss]) -> list[str]:
    """By the average strength of the cards that hold them, among cards of tiles a fixed stride apart."""
    tiles = list(content.tiles)
    count = len(tiles)
    strides = range(1, (count - 1) // 5 + 1)
    cards = np.array([[(first + k * stride) % count for k in range(6)] for first in range(count) for stride in strides])
    others = cards.copy()
    cost = np.zeros(count)
    for index in range(count):
        others[:, 0] = index
        cost[index] = -sum(card_worth(content, boss, tiles, others).mean() for boss in bosses)
    return [tiles[index] for index in np.argsort(cost, kind="stable")]
