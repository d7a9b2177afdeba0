"""A run's events as spaces and turns, and the road's in words."""

from collections.abc import Sequence

from bot.render.chapters import Chapters, Mark, in_chapters
from bot.render.screens import Block
from bot.render.solo.words import shop_name
from bot.render.story import tell
from bot.render.words import Words, signed
from rules import events as happened
from rules.content.schema import GOODS, Outcome
from rules.events import Event
from rules.solo.state import SPACES, Run


def chapters(events: Sequence[Event], now: Run) -> Chapters:
    # A walk's news opens with the end of the space before its first roll.
    mark = next((Mark("space", event.space - 1) for event in events if event.type == "landed"), None)
    if mark is None and any(event.type == "boss" for event in events):
        mark = Mark("space", now.space)
    present = Mark("turn", now.turn) if now.turn else Mark("space", now.space)
    return in_chapters(
        events, lambda event: Mark("space", event.space) if event.type == "landed" else None, present, mark
    )


def history(words: Words, now: Run, events: Sequence[Event]) -> list[Block]:
    return [
        [f"**{_heading(words, mark)}**", *tell(words, chapter, phrase, with_hp=True)]
        for mark, chapter in chapters(events, now).items()
    ]


def _heading(words: Words, mark: Mark) -> str:
    if mark.what == "turn":
        return words.text("title-turn", turn=mark.number)
    return words.text("extra-space") if mark.number > SPACES else words.text("history-space", space=mark.number)


def phrase(words: Words, event: Event) -> str | None:
    text, pack = words.text, words.pack
    match event:
        case happened.Landed(_, card, face):
            return text(
                "told-landed", event=pack.events[card].name, face=face, caption=pack.events[card].faces[face - 1]
            )
        case happened.Chose(option):
            return text("told-walked-on") if option == Outcome() else None
        case happened.Gambled(need, roll, won):
            return text("told-gamble-won" if won else "told-gamble-lost", need=need, roll=roll)
        case happened.Changed(what, amount) if what in GOODS:
            return text("told-got" if amount else "told-none-left", item=words.item(what, amount or 1))
        case happened.Changed("gold", amount, asked) if 0 <= amount < asked:
            full = text("told-purse-full", most=words.content.numbers.total_gold)
            return words.listed([text("change-gold", amount=signed(amount)), full]) if amount else full
        case happened.Changed(what, amount, asked):
            if amount:
                return text(f"change-{what}", amount=signed(amount))
            return text(f"told-no-{what}-{'gain' if asked > 0 else 'loss'}")
        case happened.Missed(tile, declined):
            return text("told-declined" if declined else "told-owned", name=words.tile(tile))
        case happened.Named(card):
            return text("outcome-next", event=pack.events[card].name)
        case happened.Enraged():
            return text("told-enraged", who=words.who(1), amount=words.content.tonight.second_form)
        case happened.Shopped(shop, None) if words.content.shops[shop].closed:
            return shop_name(words, shop)
        case happened.Shopped(shop, None, could_buy=could_buy):
            return text("told-left-shop" if could_buy else "told-shop-too-dear", shop=pack.shops[shop].name)
        case happened.Shopped(shop, _, price):
            return text("told-bought", shop=pack.shops[shop].name, price=price)
        case happened.AteHerb(healed):
            return text("told-herb", amount=healed)
        case happened.BossAppeared(boss):
            return f"{words.mark(1)} *{pack.bosses[boss].intro}*"
    return None
