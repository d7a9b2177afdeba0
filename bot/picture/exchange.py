"""The last exchange, on a strip of its own under the cards: what each side did, and what became of its HP."""

from collections.abc import Sequence

from bot.picture import svg
from bot.picture.looks import Art, Looks
from bot.picture.palette import HAZE, INK, LIME, MIST, PINK, SILVER
from bot.picture.sprites import WIDTH, Layer, piece
from bot.picture.tiles import TOKEN, effect_token, token
from bot.picture.tokens import SEATS, icon, number, signed, tally, tally_width
from rules.events import Action, Event, Exchange, PoisonBit, StarsFell, Survived, opens_chapter

_TOP = 336
_MIDDLE = 352
_AWAY = (-1, 1)


@piece
def _strip() -> str:
    return svg.document(
        WIDTH,
        64,
        svg.box(0, 0, WIDTH, 64, 0, INK),
        svg.path("M0 1H600", "none", MIST, 2, "2 8"),
        svg.path("M0 6H78L94 33 78 60H0Z", HAZE),
        svg.art("icons/history", 4, 17, 32),
    )


def last_chapter(recent: Sequence[Event]) -> Sequence[Event]:
    """One click can play several turns, when every move in them is forced."""
    for at in range(len(recent) - 1, -1, -1):
        if opens_chapter(recent[at]):
            return recent[at:]
    return recent


def _deed(known: Looks, action: Action, boss: str | None, x: int) -> list[Layer]:
    """A token for what was done, with badges for a copy and a potion."""
    name = action.copied or action.tile
    if not action.used:
        shown = token(Art("icons/convert" if action.convert else "icons/pass"), "goods")
    elif name:
        shown = token(known.items[name].art, known.items[name].kind)
    else:
        shown = effect_token(known.boss_faces[boss or ""][action.face - 1])
    layers = [(x, _TOP + 7, shown.dimmed(action.strike.negated or action.strike.transformed))]
    if action.strike.negated or action.strike.transformed:
        layers.append((x + 10, _TOP + 17, icon("icons/negate" if action.strike.negated else "icons/transform", 32)))
    if action.copied:
        layers.append((x - 6, _TOP + 2, icon("icons/copy", 26)))
    if action.potion:
        layers.append((x + 32, _TOP + 36, icon("icons/potion", 26)))
    return layers


def _outcome(seat: int, emblem: str, change: int, bitten: bool) -> list[Layer]:
    text = signed(change)
    width = 34 + tally_width(text)
    x = 98 if seat == 0 else 594 - width
    colour = PINK if change < 0 else LIME if change else SILVER
    cause = "icons/poisoned_heart" if bitten else "icons/heart"
    return [(x, _TOP + 17, icon(emblem, 32)), *tally(x + 34, _TOP + 17, cause, text, colour)]


def last_exchange(known: Looks, recent: Sequence[Event], boss: str | None = None) -> list[Layer]:
    chapter = last_chapter(recent)
    exchanges = [event for event in chapter if isinstance(event, Exchange)]
    if not exchanges:
        return []
    bites = [event.seat for event in chapter if isinstance(event, PoisonBit)]
    blocked = any(exchange.blocker is not None for exchange in exchanges)
    layers = [
        (0, _TOP, _strip()),
        *number(36, _TOP + 19, str(exchanges[0].turn), SILVER),
        (_MIDDLE - 18, _TOP + 15, icon("icons/block" if blocked else "icons/versus", 36)),
    ]
    falls = [event for event in chapter if isinstance(event, Exchange | StarsFell)]
    spared = [event.seat for event in chapter if isinstance(event, Survived)]
    for seat, emblem in enumerate((SEATS[0], "icons/boss" if boss else SEATS[1])):
        change = sum(each.hp_after[seat] - each.hp_before[seat] for each in falls)
        change += spared.count(seat) - bites.count(seat)
        layers += _outcome(seat, emblem, change, seat in bites)
    for exchange in exchanges:
        for action in exchange.actions:
            x = _MIDDLE + _AWAY[action.seat] * (108 if exchange.follow_up else 48) - TOKEN // 2
            layers += _deed(known, action, boss, x)
            if exchange.follow_up:
                layers.append((x - 8, _TOP + 37, icon("icons/follow_up", 26)))
    return layers
