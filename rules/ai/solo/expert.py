"""The expert: searches each event to its end by the real rules, and values where it leads by a plan of the road."""

from collections.abc import Iterable

from rules import solo
from rules.ai.solo.exchange import chance_of
from rules.ai.solo.fight import FightSearch
from rules.ai.solo.plan import goods_worth, plan_for
from rules.content.schema import GOODS, Content, Outcome
from rules.fighter import Card, with_tile
from rules.moves import BACK, HERB, LEAVE, ROLL, Move
from rules.solo import road
from rules.solo.state import Run, in_supply

_LOST = -1e3


class Expert:
    """Plays one run."""

    def __init__(self, content: Content) -> None:
        self._content, self._goods = content, [goods_worth(content, item) for item in ("potion", "herb", "convert")]
        self._fight: FightSearch | None = None

    def move(self, run: Run) -> Move:
        if run.foe:
            return self._fighting(run).move(run)
        if run.phase == "roll":
            return HERB if self._should_eat(run) else ROLL
        dies_at_once = run.road_done and run.hero.poison and run.hero.hp == 1
        if dies_at_once and HERB in solo.legal(self._content, run):
            return HERB
        values = self.values(run)
        return max(values, key=values.__getitem__)

    def values(self, run: Run) -> dict[Move, float]:
        """On the road, in HP to spare at the end; in the fight, as the chance to win. Herbs are left out."""
        if run.foe:
            return self._fighting(run).values(run)
        moves = (move for move in solo.legal(self._content, run) if move not in (HERB, BACK, ROLL))
        return {move: self._move(run, move) for move in moves}

    def _fighting(self, run: Run) -> FightSearch:
        self._fight = self._fight or FightSearch(self._content, run)
        return self._fight

    def _rolled(self, run: Run, event: str) -> float:
        return sum(self._outcome(run, face) for face in self._content.events[event].faces) / 6

    def _should_eat(self, run: Run) -> bool:
        """Herbs are kept for the boss, unless this card could kill or there is no room for another."""
        numbers = self._content.numbers
        missing = numbers.max_hp - run.hero.hp
        if not (run.herbs and missing):
            return False
        return road.could_kill(self._content, run, run.event) or (
            run.herbs == numbers.herbs and missing >= numbers.herb_heals
        )

    def _move(self, run: Run, move: Move) -> float:
        match move:
            case Move("go", str(event)):
                return self._rolled(run, event)
            case Move("keep"):
                return self._outcome(run, self._content.events[run.event].faces[run.hero.die - 1])
            case Move("reroll"):
                return self._rolled(run._replace(hero=run.hero._replace(reroll=0)), run.event)
            case Move("choose", number=int(number)):
                return self._outcome(run, run.choice[number - 1])
            case Move("visit", str(shop)):
                return self._shop(run, shop)
            case Move("buy", str(item)) if run.shop:
                ware = next(ware for ware in self._content.shops[run.shop].wares if ware.item == item)
                # Of two equal buys the cheaper is better, and none better still.
                return self._get(run._replace(gold=run.gold - ware.price), item, ware.amount) - 1e-5 * (1 + ware.price)
            case Move("place", number=int(face)) if run.tile:
                price = road.price_of_tile(self._content, run)
                placed = run._replace(gold=run.gold - price, hero=with_tile(run.hero, face, run.tile))
                return self._worth(placed) + 1e-6 * self._fit(run, run.tile, face)
        assert move == LEAVE
        return self._worth(run)

    def _fit(self, run: Run, tile: str, face: int) -> int:
        """The better half of the tiles go where markers reach them most easily. An empty face is never worse."""
        if run.hero.tile_at(face):
            return -1
        ranking = plan_for(self._content, run.boss).tiles
        order = road.CENTRE_FIRST[::-1] if tile in ranking[: len(ranking) // 2] else road.CENTRE_FIRST
        return 1 + order.index(face)

    def _outcome(self, run: Run, outcome: Outcome) -> float:
        run = road.settle(self._content, run, outcome, [])
        if not run.hero.hp:
            return self._worth(run)
        if outcome.item in GOODS:
            run = road.gain(self._content, run, outcome.item, outcome.amount, [])
        elif outcome.item:
            refund = outcome.pay if road.is_corrected(self._content) else 0
            return max(self._worth(run._replace(gold=run.gold + refund)), self._get(run, outcome.item, 1))
        if outcome.shop:
            return self._shop(run, outcome.shop)
        if gamble := outcome.gamble:
            odds = chance_of(gamble.need)
            return odds * self._outcome(run, gamble.win) + (1 - odds) * self._outcome(run, gamble.lose)
        if not outcome.choice:
            return self._worth(run)
        run = run._replace(choice=outcome.choice)
        return max(self._outcome(run, option) for option in run.choice if road.is_open(self._content, run, option))

    def _shop(self, run: Run, shop: str) -> float:
        wares = (ware for ware in self._content.shops[shop].stock if road.can_buy(self._content, run, ware))
        buys = (self._get(run._replace(gold=run.gold - ware.price), ware.item, ware.amount) for ware in wares)
        return max(self._worth(run), _best(buys))

    def _get(self, run: Run, item: str, amount: int) -> float:
        if item in GOODS:
            return self._worth(road.gain(self._content, run, item, amount, []))
        faces = road.open_faces(self._content) if in_supply(self._content, run, item) else ()
        empty = [face for face in faces if run.hero.tile_at(face) is None]  # as good as any other
        cards = (with_tile(run.hero, face, item).card for face in empty[:1] or faces)
        return _best(self._wealth(run, card) for card in cards) + self._condition(run)

    def _worth(self, run: Run) -> float:
        """Of a position whose event is over."""
        return self._wealth(run, run.hero.card) + self._condition(run) if run.hero.hp else _LOST

    def _wealth(self, run: Run, card: Card) -> float:
        ahead = None if run.road_done else run.space + 1
        return plan_for(self._content, run.boss).wealth(ahead, run.named, card, run.gold)

    def _condition(self, run: Run) -> float:
        hero, (potion, herb, marker) = run.hero, self._goods
        goods = hero.potion * potion + run.herbs * herb + (hero.convert + hero.reroll) * marker
        return plan_for(self._content, run.boss).health(run.space + 1, run.named, hero.hp) + goods - hero.poison


def _best(values: Iterable[float]) -> float:
    return max(values, default=_LOST)
