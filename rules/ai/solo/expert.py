"""The expert: searches each event to its end by the real rules, and values where it leads by a plan of the road."""

from collections.abc import Iterable

from rules import solo
from rules.ai.solo.exchange import chance_of
from rules.ai.solo.fight import Fight
from rules.ai.solo.plan import goods_worth, plan_for
from rules.content.schema import GOODS, Content, Outcome
from rules.dice import FACES
from rules.fighter import with_tile
from rules.moves import BACK, HERB, KEEP, LEAVE, REROLL, ROLL, Move
from rules.solo import road
from rules.solo.state import Run, in_supply

_CENTRE_FIRST = (2, 5, 3, 4, 1, 6)
"""From faces 2 and 5, the whole die is one marker away."""
_LOST = -1e3


class Expert:
    """Plays one run."""

    def __init__(self, content: Content) -> None:
        self._content = content
        self._fight: Fight | None = None

    def move(self, run: Run) -> Move:
        if run.foe:
            self._fight = self._fight or Fight(self._content, run)
            return self._fight.move(run)
        if run.phase == "roll":
            return HERB if self._should_eat(run) else ROLL
        if run.phase == "keep":
            spent = run._replace(hero=run.hero._replace(reroll=0))
            faces = self._content.events[run.event].faces
            again = sum(self._outcome(spent, face) for face in faces) / 6
            return REROLL if again > self._outcome(run, faces[run.hero.die - 1]) else KEEP
        moves = solo.legal(self._content, run)
        if HERB in moves and run.road_done and (run.hero.poison or run.hero.hp == 1) and self._wastes_no_herb(run):
            return HERB
        return max((move for move in moves if move not in (HERB, BACK)), key=lambda move: self._move(run, move))

    def _wastes_no_herb(self, run: Run) -> bool:
        return self._content.numbers.max_hp - run.hero.hp >= self._content.numbers.herb_heals

    def _should_eat(self, run: Run) -> bool:
        """Herbs are kept for the boss, unless this card could kill or there is no room for another."""
        numbers = self._content.numbers
        missing = numbers.max_hp - run.hero.hp
        if not (run.herbs and missing):
            return False
        wound = max(map(_unavoidable_wound, self._content.events[run.event].faces))
        return wound >= run.hero.hp or (run.herbs == numbers.herbs and missing >= numbers.herb_heals)

    def _move(self, run: Run, move: Move) -> float:
        match move:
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
        order = _CENTRE_FIRST[::-1] if tile in ranking[: len(ranking) // 2] else _CENTRE_FIRST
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
        wares = (ware for ware in self._content.shops[shop].wares if road.can_buy(self._content, run, ware))
        buys = (self._get(run._replace(gold=run.gold - ware.price), ware.item, ware.amount) for ware in wares)
        return max(self._worth(run), _best(buys))

    def _get(self, run: Run, item: str, amount: int) -> float:
        if item in GOODS:
            return self._worth(road.gain(self._content, run, item, amount, []))
        faces = FACES if in_supply(self._content, run, item) else ()
        placed = (self._worth(run._replace(hero=with_tile(run.hero, face, item))) for face in faces)
        return _best(placed)

    def _worth(self, run: Run) -> float:
        """Of a position whose event is over."""
        plan, hero = plan_for(self._content, run.boss), run.hero
        ahead = run.space + 1
        if not hero.hp:
            return _LOST
        wealth = plan.wealth(None if run.road_done else ahead, run.named, hero.card, run.gold)
        held = {"potion": hero.potion, "herb": run.herbs, "convert": hero.convert, "reroll": hero.reroll}
        goods = sum(count * goods_worth(self._content, item) for item, count in held.items())
        return wealth + plan.health(ahead, run.named, hero.hp) + goods - hero.poison


def _best(values: Iterable[float]) -> float:
    return max(values, default=_LOST)


def _unavoidable_wound(outcome: Outcome) -> int:
    if gamble := outcome.gamble:
        return max(_unavoidable_wound(gamble.win), _unavoidable_wound(gamble.lose)) - outcome.hp
    return min((_unavoidable_wound(option) for option in outcome.choice if not option.pay), default=0) - outcome.hp
