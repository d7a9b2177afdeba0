"""The road: events, choices, gambles and shops."""

from dataclasses import replace

from rules.content.schema import GOODS, Content, Outcome, Ware
from rules.dice import FACES, Dice
from rules.events import Changed, Chose, Event, Gambled, Landed, Missed, Named, Placed, Rerolled, Shopped
from rules.fighter import with_tile
from rules.solo import boss
from rules.solo.state import SPACES, Run, finish, in_supply

CENTRE_FIRST = (2, 5, 3, 4, 1, 6)
"""From faces 2 and 5, the whole die is one marker away."""
_TAKE_BACKS = 40
"""In one run, so that its log has an end."""


def is_corrected(content: Content) -> bool:
    return content.numbers.solo_rules >= 2


def open_faces(content: Content) -> tuple[int, ...]:
    return tuple(face for face in FACES if face not in content.tonight.cursed_faces)


def equip(content: Content, run: Run) -> Run:
    """With what the night and the gift start a run with. Tiles go on the middle faces first."""
    faces = (face for face in (3, 4, 2, 5, 1, 6) if face in open_faces(content))
    for item in content.tonight.items:
        if item in GOODS:
            run = gain(content, run, item, 1, [])
        elif in_supply(content, run, item) and (face := next(faces, None)):
            run = run._replace(hero=with_tile(run.hero, face, item))
    return run._replace(hero=run.hero._replace(poison=content.tonight.poison))


def has_last_shop(content: Content) -> bool:
    return not (content.tonight.no_last_shop or all(shop.closed for shop in content.shops.values()))


def move_on(content: Content, run: Run, dice: Dice, events: list[Event]) -> Run:
    """Go to the next space, or from the last one to the last shop, and from there to the boss."""
    run = run._replace(choice=(), shop=None, tile=None, owed=0, gambles=0, hero=run.hero._replace(die=0))
    if run.road_done or (run.space >= SPACES and run.named is None):
        if run.road_done or not has_last_shop(content):
            return boss.appear(content, run._replace(road_done=True), dice, events)
        return run._replace(phase="last_shop", road_done=True)
    drawn = [run.named] if run.named else []
    if not drawn:
        cards, count = tuple(name for name, card in content.events.items() if card.in_deck), 1 + content.tonight.forks
        if len(run.deck) < count:
            run = run._replace(deck=cards, shuffles=run.shuffles + 1)
        drawn = [name for name in dice.shuffle(f"events/{run.shuffles}", cards) if name in run.deck][:count]
    run = run._replace(
        trail=(*run.trail, drawn[0]), deck=tuple(name for name in run.deck if name not in drawn), named=None
    )
    return run._replace(phase="fork", fork=tuple(drawn)) if drawn[1:] else run._replace(phase="roll")


def roll(content: Content, run: Run, dice: Dice, events: list[Event]) -> Run:
    run = run._replace(hero=run.hero._replace(die=dice.roll(f"a/space/{run.space}")))
    return run._replace(phase="keep") if run.hero.reroll else land(content, run, dice, events)


def reroll(content: Content, run: Run, dice: Dice, events: list[Event]) -> Run:
    face = dice.roll(f"a/space/{run.space}/reroll")
    events.append(Rerolled(0, run.hero.die, face))
    return land(content, run._replace(hero=run.hero._replace(die=face, reroll=run.hero.reroll - 1)), dice, events)


def land(content: Content, run: Run, dice: Dice, events: list[Event]) -> Run:
    events.append(Landed(run.space, run.event, run.hero.die))
    return _resolve(content, run, content.events[run.event].faces[run.hero.die - 1], dice, events)


def is_open(content: Content, run: Run, option: Outcome) -> bool:
    """Nothing is sold on credit, and nobody pays, bleeds or gambles for what the supply lacks."""
    if _buys_nothing(content, run, option):
        # A pack promises one option without a price or an item. If each such costs HP, they must stay open.
        others = (other for other in run.choice if not _buys_nothing(content, run, other))
        return not option.pay and not any(is_open(content, run, other) for other in others)
    prize = option.item
    # A pack promises one option without a price or an item. If each such is a gamble, they must stay open.
    if not prize and option.gamble and any(not (other.pay or other.item or other.gamble) for other in run.choice):
        prize = option.gamble.win.item
    return option.pay <= run.gold and (prize is None or in_supply(content, run, prize) > 0)


def _buys_nothing(content: Content, run: Run, option: Outcome) -> bool:
    """The extra space names no next event, so there an option that only pays for one is all loss."""
    if not (is_corrected(content) and run.on_extra_space and option.next):
        return False
    costs = option.pay or option.gold < 0 or option.hp < 0 or option.poison > 0
    gains = option.gold > 0 or option.hp > 0 or option.poison < 0 or option.item or option.shop or option.inner
    return bool(costs and not gains)


def choose(content: Content, run: Run, number: int, dice: Dice, events: list[Event]) -> Run:
    option = run.choice[number - 1]
    events.append(Chose(option))
    if is_corrected(content) and option.pay and option.item in content.tiles:
        # The choice is kept only if nothing but the purchase has to be undone to return to it.
        is_plain = option == Outcome(pay=option.pay, item=option.item)
        run = run._replace(owed=option.pay, choice=run.choice if is_plain else ())
        return _resolve(content, run, replace(option, pay=0), dice, events)
    return _resolve(content, run._replace(choice=()), option, dice, events)


def can_take_back(content: Content, run: Run) -> bool:
    return is_corrected(content) and bool(run.shop or run.choice) and run.taken_back < _TAKE_BACKS


def can_change_shop(content: Content, run: Run) -> bool:
    """Only between last shops that have something to buy: stored logs pass through any other without a move."""
    if not run.road_done or run.taken_back >= _TAKE_BACKS:
        return False
    shops = [shop for shop in content.shops if for_sale(content, run, shop)]
    return run.shop in shops and len(shops) > 1


def take_back(run: Run) -> Run:
    if run.phase == "shop":
        return run._replace(phase="last_shop", shop=None, taken_back=run.taken_back + 1)
    return run._replace(phase="shop" if run.shop else "choice", tile=None, owed=0, taken_back=run.taken_back + 1)


def price_of_tile(content: Content, run: Run) -> int:
    """What placing the tile in hand will cost."""
    wares = content.shops[run.shop].wares if run.shop else ()
    return run.owed + sum(ware.price for ware in wares if ware.item == run.tile)


def can_buy(content: Content, run: Run, ware: Ware) -> bool:
    return ware.price <= run.gold and in_supply(content, run, ware.item) >= ware.amount


def for_sale(content: Content, run: Run, shop: str) -> list[Ware]:
    """What the player could buy there."""
    return [ware for ware in content.shops[shop].stock if can_buy(content, run, ware)]


def buy(content: Content, run: Run, item: str, dice: Dice, events: list[Event]) -> Run:
    if item not in GOODS:
        return run._replace(phase="place", tile=item)
    run, ware = _pay(content, run, item, events)
    return move_on(content, gain(content, run, item, ware.amount, events), dice, events)


def place(content: Content, run: Run, face: int, dice: Dice, events: list[Event]) -> Run:
    tile = run.tile
    assert tile is not None
    if run.shop:
        run, _ = _pay(content, run, tile, events)
    elif run.owed:
        run = gain(content, run, "gold", -run.owed, events)
    events.append(Placed(0, tile, face, displaced=run.hero.tile_at(face)))
    return move_on(content, run._replace(hero=with_tile(run.hero, face, tile)), dice, events)


def leave(content: Content, run: Run, dice: Dice, events: list[Event]) -> Run:
    if run.shop:
        events.append(Shopped(run.shop, None, could_buy=bool(for_sale(content, run, run.shop))))
    elif run.tile:
        events.append(Missed(run.tile, declined=True))
    return move_on(content, run, dice, events)


def _pay(content: Content, run: Run, item: str, events: list[Event]) -> tuple[Run, Ware]:
    assert run.shop is not None
    ware = next(ware for ware in content.shops[run.shop].wares if ware.item == item)
    events.append(Shopped(run.shop, item, ware.price))
    return run._replace(gold=run.gold - ware.price), ware


def settle(content: Content, run: Run, outcome: Outcome, events: list[Event]) -> Run:
    """The parts of an outcome that ask nothing: gold, HP, poison and, for a survivor, the next event."""
    for what, amount in (
        ("gold", -outcome.pay),
        ("gold", outcome.gold),
        ("hp", outcome.hp),
        ("poison", outcome.poison),
    ):
        if amount:
            run = gain(content, run, what, amount, events)
    if outcome.next and run.hero.hp and not run.on_extra_space:
        events.append(Named(outcome.next))
        run = run._replace(named=outcome.next)
    return run


def _resolve(content: Content, run: Run, outcome: Outcome, dice: Dice, events: list[Event]) -> Run:
    run = settle(content, run, outcome, events)
    if not run.hero.hp:
        return finish(run, "lost")
    if outcome.item in GOODS:
        run = gain(content, run, outcome.item, outcome.amount, events)
    elif outcome.item and in_supply(content, run, outcome.item):
        return run._replace(phase="place", tile=outcome.item)
    elif outcome.item:
        events.append(Missed(outcome.item, declined=False))
    if outcome.shop:
        return run._replace(phase="shop", shop=outcome.shop)
    if outcome.choice:
        return run._replace(phase="choice", choice=outcome.choice)
    if gamble := outcome.gamble:
        run = run._replace(gambles=run.gambles + 1)
        face = dice.roll(f"a/space/{run.space}/gamble/{run.gambles}")
        events.append(Gambled(gamble.need, face, won=face >= gamble.need))
        return _resolve(content, run, gamble.win if face >= gamble.need else gamble.lose, dice, events)
    return move_on(content, run, dice, events)


def gain(content: Content, run: Run, what: str, asked: int, events: list[Event]) -> Run:
    """Take from the supply or give back to it, as far as each side has."""
    hero = run.hero
    held = {"gold": run.gold, "hp": hero.hp, "poison": hero.poison}.get(what, 0)
    room = content.numbers.max_hp - hero.hp if what == "hp" else in_supply(content, run, what)
    amount = max(-held, min(asked, room))
    events.append(Changed(what, amount, asked))
    match what:
        case "gold":
            return run._replace(gold=held + amount)
        case "herb":
            return run._replace(herbs=run.herbs + amount)
        case "potion":
            return run._replace(had_potion=True, hero=hero._replace(potion=hero.potion or amount > 0))
        case "hp":
            hero = hero._replace(hp=held + amount)
        case "poison":
            hero = hero._replace(poison=held + amount)
        case "convert":
            hero = hero._replace(convert=hero.convert + amount)
        case "reroll":
            hero = hero._replace(reroll=hero.reroll + amount)
    return run._replace(hero=hero)


def worst_wound(content: Content, run: Run, outcome: Outcome) -> int:
    """The most HP that an outcome can cost someone who chooses with care."""
    if gamble := outcome.gamble:
        return max(worst_wound(content, run, gamble.win), worst_wound(content, run, gamble.lose)) - outcome.hp
    options = (each for each in outcome.choice if is_open(content, run._replace(choice=outcome.choice), each))
    return max(0, min((worst_wound(content, run, each) for each in options), default=0)) - outcome.hp


def is_deadly(content: Content, run: Run, outcome: Outcome) -> bool:
    """With no last shop, the last card leads straight to the first turn's poison."""
    bites = run.space >= SPACES and not has_last_shop(content) and run.hero.poison + outcome.poison > 0
    return worst_wound(content, run, outcome) + bites >= run.hero.hp


def could_kill(content: Content, run: Run, event: str) -> bool:
    return any(is_deadly(content, run, face) for face in content.events[event].faces)


def may_walk_on(content: Content, run: Run) -> bool:
    """Whether "Walk on" makes the next roll without asking."""
    return run.phase == "roll" and not could_kill(content, run, run.event)
