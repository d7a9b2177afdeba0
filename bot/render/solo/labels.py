"""What a run's offer is called on its control, and so in a hint. A price or a penalty comes first."""

from dataclasses import replace

from bot.render import phone
from bot.render.solo.words import shop_name
from bot.render.turn import move_label
from bot.render.words import Words, signed
from rules.content.schema import Outcome
from rules.fighter import with_die, working_tile
from rules.moves import HERB, Move, Offer
from rules.solo import road
from rules.solo.boss import pass_earns_marker
from rules.solo.state import Run

OPTION_LETTERS = "ABCD"


def label(words: Words, run: Run, offer: Offer) -> str:
    return (
        _in_the_fight(words, run, offer)
        if run.foe
        else phone.shortened(whole_label(words, run, offer[0]), phone.LABEL_COLUMNS)
    )


def as_played(run: Run, outcome: Outcome) -> Outcome:
    """Without the next event, where none can follow."""
    if not run.on_extra_space:
        return outcome
    gamble = outcome.gamble and replace(
        outcome.gamble, win=as_played(run, outcome.gamble.win), lose=as_played(run, outcome.gamble.lose)
    )
    return replace(outcome, next=None, gamble=gamble, choice=tuple(as_played(run, each) for each in outcome.choice))


def _in_the_fight(words: Words, run: Run, offer: Offer) -> str:
    text, hero, first, last = words.text, run.hero, offer[0], offer[-1]
    if last.do == "face" and last.number:
        tile = working_tile(words.content, hero, last.number)
        return text("move-then-copy" if tile and tile.copies else "move-then-heal", move=words.move(last, hero))
    if first.do == "face" and first.number != hero.die:
        return text("move-face", face=first.number or 0, name=words.move(last, with_die(hero, first.number or 0)))
    if last == HERB:
        herb = whole_label(words, run, HERB)
        return text("move-herb-and-keep", herb=herb, face=hero.die) if offer[1:] else herb
    return move_label(words, hero, last, earns_shift=pass_earns_marker(words.content, run))


def whole_label(words: Words, run: Run, move: Move) -> str:
    """For a move on the road, however long."""
    text = words.text
    match move:
        case Move("choose", number=int(number)):
            return f"{OPTION_LETTERS[number - 1]}: {_option(words, as_played(run, run.choice[number - 1]))}"
        case Move("visit", str(shop)):
            return words.pack.shops[shop].name
        case Move("buy", str(item)) if run.shop:
            ware = next(ware for ware in words.content.shops[run.shop].wares if ware.item == item)
            return text("move-buy", name=words.item(item, ware.amount), price=ware.price)
        case Move("place", number=int(face)) if run.hero.tile_at(face):
            return text("move-replace", face=face, name=words.tile(run.hero.tile_at(face)))
        case Move("place", number=int(face)):
            return text("move-place-all", first=face, second=0)
        case Move("leave") if run.road_done:
            return text("move-to-the-boss")
        case Move("leave"):
            return text("move-leave-shop" if run.shop or road.price_of_tile(words.content, run) else "move-leave-tile")
        case Move("go", str(event)):
            return f"🎲 {words.pack.events[event].name}"
        case Move("back"):
            return text("move-back")
        case Move("keep"):
            return text("move-keep-roll", face=run.hero.die)
        case Move("herb"):
            numbers = words.content.numbers
            return text("move-herb", amount=min(numbers.herb_heals, numbers.max_hp - run.hero.hp))
    return text(f"move-{move.do}")


def _option(words: Words, option: Outcome) -> str:
    costs, gains = _costs(words, option), _gains(words, option)
    if gamble := option.gamble:
        if risks := _costs(words, gamble.lose):
            costs.append(words.text("label-risk", loss=words.listed(risks)))
        gains.append(words.text("label-gamble", need=gamble.need, win=_option(words, gamble.win)))
    return words.listed(costs + gains) or words.text("outcome-walk-on")


def _costs(words: Words, outcome: Outcome) -> list[str]:
    gold = min(0, outcome.gold) - outcome.pay
    changes = {"gold": gold, "hp": min(0, outcome.hp), "poison": max(0, outcome.poison)}
    return [words.text(f"change-{what}", amount=signed(amount)) for what, amount in changes.items() if amount]


def _gains(words: Words, outcome: Outcome) -> list[str]:
    changes = {"gold": max(0, outcome.gold), "hp": max(0, outcome.hp), "poison": min(0, outcome.poison)}
    gains = [words.text(f"change-{what}", amount=signed(amount)) for what, amount in changes.items() if amount]
    gains += [words.item(outcome.item, outcome.amount)] if outcome.item else []
    gains += [shop_name(words, outcome.shop)] if outcome.shop else []
    gains += [words.text("label-choice")] if outcome.choice else []
    return gains + ([f"→ {words.pack.events[outcome.next].name}"] if outcome.next else [])
