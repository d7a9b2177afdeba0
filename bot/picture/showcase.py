"""One tile, or two facing each other, drawn large."""

from collections.abc import Sequence

from bot.picture import svg
from bot.picture.looks import looks
from bot.picture.sprites import HEIGHT, WIDTH, encode, rasterise
from bot.picture.tiles import TILE_WIDTH, tile_markup
from rules.content.schema import Content

_HEIGHT, _SCALE = 272, 2


def tile_picture(content: Content, tile_ids: Sequence[str]) -> bytes:
    parts = [svg.art("sky", 0, _HEIGHT - HEIGHT, WIDTH, HEIGHT)]
    centres = (300,) if len(tile_ids) == 1 else (150, 450)
    for centre, name in zip(centres, tile_ids, strict=True):
        parts.append(svg.moved(centre - TILE_WIDTH, 24, tile_markup(looks(content).items[name], 0), _SCALE))
    if len(tile_ids) == 2:
        parts.append(svg.art("icons/versus", 264, 100, 72))
    return encode(rasterise(svg.document(WIDTH, _HEIGHT, *parts)).image)
