"""A shop's counter, and the street of shops before the boss."""

from bot.picture import palette, svg
from bot.picture.card import panel_markup
from bot.picture.looks import Art, Look, looks
from bot.picture.palette import BROWN, CREAM, DUSK, GOLD, INK, NIGHT, OCHRE, PINK, UMBER
from bot.picture.road import HERO_TOP, awaiting, hero_card, medallion, offered_tile
from bot.picture.sprites import HEIGHT, WIDTH, Layer, piece
from bot.picture.tiles import TILE_WIDTH, TOKEN, tile, token
from bot.picture.tokens import centred_tally, icon, number, tally_width
from rules.content.schema import Content, Ware
from rules.solo.state import Run, in_supply

_CLOTHS = (palette.CRIMSON, palette.TEAL, palette.MOSS, palette.PURPLE, palette.RUST, palette.COBALT)
_SHELF = 188


def _awning(x: float, y: float, width: float, stripes: int, depth: int, place: int) -> str:
    each = width / stripes
    return "".join(
        svg.path(
            f"M{x + at * each} {y}v{depth}a{each / 2} {each / 3} 0 0 0 {each} 0V{y}Z",
            CREAM if at % 2 else _CLOTHS[place % len(_CLOTHS)],
            INK,
        )
        for at in range(stripes)
    )


@piece
def counter(sign: Art, place: int) -> str:
    return svg.document(
        WIDTH,
        HEIGHT,
        svg.box(0, 0, WIDTH, HEIGHT, 0, NIGHT),
        svg.art("shop", 0, 0, WIDTH, HERO_TOP),
        _awning(0, -2, WIDTH, 15, 30, place),
        svg.box(256, 2, 88, 64, 14, UMBER, INK, 6),
        svg.box(256, 2, 88, 64, 14, UMBER, OCHRE, 3),
        sign.markup(270, 4, 60),
        panel_markup(0, HERO_TOP),
    )


@piece
def street(signs: tuple[Art, ...]) -> str:
    parts = [svg.art("sky", 0, 0, WIDTH, HEIGHT), svg.box(0, 216, WIDTH, 184, 0, NIGHT)]
    pitch = min(146, 588 // len(signs))
    width = pitch - 12
    size = min(88, width - 6)
    for place, sign in enumerate(signs):
        x = 306 - pitch * len(signs) / 2 + pitch * place
        parts += [svg.box(x + 5, 96, width - 10, 124, 0, DUSK, BROWN, 5), svg.box(x, 204, width, 22, 3, BROWN, INK)]
        parts += [svg.box(x + 1, 205, width - 2, 5, 2, OCHRE), _awning(x - 2, 82, width + 4, 5, 22, place)]
        parts.append(sign.markup(x + (width - size) / 2, 205 - size, size))
    return svg.document(WIDTH, HEIGHT, *parts, panel_markup(0, HERO_TOP))


def _price(centre: int, room: int, price: int, affordable: bool) -> tuple[Layer, ...]:
    text, colour = str(price), GOLD if affordable else PINK
    if tally_width(text) > room:
        return number(centre - svg.text_width(text) // 2, _SHELF + 11, text, colour)
    return centred_tally(centre, _SHELF + 9, "icons/gold", text, colour)


def _ware(content: Content, run: Run, ware: Ware, look: Look, centre: int, room: int) -> list[Layer]:
    gone, affordable = in_supply(content, run, ware.item) < ware.amount, ware.price <= run.gold
    if room > TILE_WIDTH:
        x, y, shown = centre - TILE_WIDTH // 2, _SHELF - 113, tile(look, 0)
    else:
        x, y, shown = centre - TOKEN // 2, _SHELF - 53, token(look.art, look.kind)
    # What cannot be afforded yet keeps its colours, since it is worth saving for.
    layers = [(x, y, shown.dimmed(gone))]
    if gone:
        return [*layers, (centre - 26, y + (18 if room > TILE_WIDTH else 0), icon("icons/cross", 52))]
    if ware.amount > 1:
        layers += number(x + 4, y + 4 if room > TILE_WIDTH else y - 28, f"×{ware.amount}")
    if not affordable:
        layers.append((x - 6, y + 40 if room > TILE_WIDTH else y + 16, icon("icons/lock", 40)))
    return [*layers, *_price(centre, room, ware.price, affordable)]


def shop(content: Content, run: Run, name: str) -> list[Layer]:
    known, wares = looks(content), content.shops[name].stock
    layers = [(0, 0, counter(known.shops[name], list(content.shops).index(name)))]
    if run.tile:
        price = next(ware.price for ware in wares if ware.item == run.tile)
        layers += [*offered_tile(content, run.tile, _SHELF - 114), *_price(300, WIDTH, price, True)]
    else:
        pitch = min(124, 588 // max(1, len(wares)))
        for at, ware in enumerate(wares):
            centre = 300 + pitch * (2 * at + 1 - len(wares)) // 2
            layers += _ware(content, run, ware, known.items[ware.item], centre, pitch)
    return layers + hero_card(content, run)


def last_shop(content: Content, run: Run) -> list[Layer]:
    known, count = looks(content), len(content.shops)
    pitch = min(148, 588 // count)
    closed = [at for at, shop in enumerate(content.shops.values()) if shop.closed]
    return [
        (0, 0, street(tuple(known.shops.values()))),
        *((274 + pitch * (2 * at + 1 - count) // 2, 140, icon("icons/cross", 52)) for at in closed),
        (204, 14, icon("icons/pawn", 52)),
        (268, 18, icon("icons/right", 46)),
        (332, 9, medallion(awaiting(known, run), 62)),
        *hero_card(content, run),
    ]
