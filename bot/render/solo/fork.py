"""An event in a line or two, for choosing between two of them."""

from collections.abc import Iterator

from bot.render.words import Words, signed
from rules.content.schema import Outcome
from rules.solo import forecast, road
from rules.solo.state import Run, in_supply


def summary(words: Words, run: Run, event: str, *, terse: bool = False) -> str:
    return words.entry(words.pack.events[event].name, prospects(words, run, event, terse=terse))


def prospects(words: Words, run: Run, event: str, *, terse: bool) -> str:
    """The most that it can give, and the worst that cannot be avoided. `terse` names no single shop or item of many."""
    text, content = words.text, words.content
    every = [each for face in content.events[event].faces for each in _within(face)]
    gold, heal = max(each.gold for each in every), max(each.hp for each in every)
    offers = [words.pack.shops[each.shop].name for each in every if each.shop and not content.shops[each.shop].closed]
    found = sorted(every, key=lambda each: each.amount)
    items = {each.item: each.amount for each in found if each.item and in_supply(content, run, each.item)}
    offers += [words.item(item, amount) for item, amount in items.items()]
    if terse and len(set(offers)) > 1:
        kinds = ["shops" for each in every if each.shop and not content.shops[each.shop].closed]
        kinds += ["tiles" if item in content.tiles else "goods" for item in items]
        offers = [text(f"offers-{kind}") for kind in kinds]
    offers += [text(f"change-{what}", amount=signed(most)) for what, most in (("gold", gold), ("hp", heal)) if most > 0]
    offers += [f"→ {words.pack.events[each.next].name}" for each in every if each.next]
    offers += [text("offers-later") for each in every if each.later]
    offers[:0] = [
        text(f"outcome-{each.offer}") if each.offer else text("offers-fight")
        for each in every
        if each.offer or each.fight
    ]
    risks = [
        text("fork-or").join(
            text(f"change-{what}", amount=signed(amount if what == "poison" else -amount))
            for what, amount in risk.items()
        )
        for risk in forecast.risks(content, run, event)
    ]
    line = words.listed(list(dict.fromkeys(offers))) or text("outcome-nothing")
    kills = road.could_kill(content, run, event)
    return (
        text("fork-risks", line=line, mark="💀" if kills else "⚠️", risks=words.listed(risks))
        if risks or kills
        else line
    )


def _within(outcome: Outcome) -> Iterator[Outcome]:
    yield outcome
    for inner in outcome.inner:
        yield from _within(inner)
