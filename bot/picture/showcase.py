"""One tile, or two facing each other, drawn large."""

from collections.abc import Sequence

from bot.picture import svg
from bot.picture.looks import Look, looks
from bot.picture.sprites import HEIGHT, WIDTH, draw, piece
from bot.picture.tiles import TILE_HEIGHT, TILE_WIDTH, tile_markup
from bot.picture.tokens import icon
from rules.content.schema import Content

_HEIGHT = 272


@piece
def _stage() -> str:
    return svg.document(WIDTH, _HEIGHT, svg.art("sky", 0, _HEIGHT - HEIGHT, WIDTH, HEIGHT))


@piece
def _doubled(look: Look) -> str:
    return svg.document(2 * TILE_WIDTH, 2 * TILE_HEIGHT, svg.moved(0, 0, tile_markup(look, 0), 2))


def tile_picture(content: Content, tile_ids: Sequence[str]) -> bytes:
    """A PNG of one tile, or of two."""
    layers = [(0, 0, _stage())]
    for centre, name in zip((300,) if len(tile_ids) == 1 else (150, 450), tile_ids, strict=True):
        layers.append((centre - TILE_WIDTH, 24, _doubled(looks(content).items[name])))
    if len(tile_ids) == 2:
        layers.append((264, 100, icon("icons/versus", 72)))
    return draw(tuple(layers))
