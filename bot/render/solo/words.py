"""What the road's shops and outcomes are called."""

from bot.render.words import Words, signed
from rules.content.schema import Outcome


def shop_name(words: Words, shop: str) -> str:
    name = words.pack.shops[shop].name
    return words.text("closed", name=name) if words.content.shops[shop].closed else name


def outcome_words(words: Words, outcome: Outcome) -> str:
    text = words.text
    parts = [
        outcome.pay and text("outcome-pay", amount=outcome.pay),
        outcome.gold and text("change-gold", amount=signed(outcome.gold)),
        outcome.hp and text("change-hp", amount=signed(outcome.hp)),
        outcome.poison and text("change-poison", amount=signed(outcome.poison)),
        outcome.item and text("outcome-item", item=words.item(outcome.item, outcome.amount)),
        outcome.shop and shop_name(words, outcome.shop),
        outcome.next and text("outcome-next", event=words.pack.events[outcome.next].name),
        outcome.offer and text(f"outcome-{outcome.offer}"),
        outcome.fight and fight_words(words, outcome.fight),
        outcome.later and text("outcome-later", event=words.stop(outcome.later)),
        outcome.choice
        and text("outcome-choice", options=" / ".join(option_words(words, each) for each in outcome.choice)),
    ]
    if gamble := outcome.gamble:
        parts.append(
            text(
                "outcome-gamble",
                need=gamble.need,
                win=outcome_words(words, gamble.win),
                lose=outcome_words(words, gamble.lose),
            )
        )
    return words.listed([part for part in parts if isinstance(part, str)]) or text("outcome-nothing")


def fight_words(words: Words, monster: str) -> str:
    return words.text("outcome-fight", name=words.stop(monster), hp=words.content.monsters[monster].hp)


def option_words(words: Words, option: Outcome) -> str:
    return words.text("outcome-walk-on") if option == Outcome() else outcome_words(words, option)
