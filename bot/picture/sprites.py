"""From pieces to a PNG. A piece names a drawing; it is rasterised once, and pasted from then on."""

from collections.abc import Callable, Hashable
from functools import lru_cache
from io import BytesIO
from threading import Lock
from typing import NamedTuple, ParamSpec, cast

from cachetools import FIFOCache, cached
from PIL import Image
from resvg_py import svg_to_bytes

from bot.picture import palette
from bot.picture.png import encode

WIDTH, HEIGHT = 600, 400
CACHE_BYTES = 12 * 1024 * 1024
_SPRITE_OVERHEAD = 2048
_PIECES_SHARED = 256
"""Of each kind. Every live board keeps its scene, and scenes that share their pieces take half the memory."""
_SOLID = [0] * 100 + [255] * 156
_Arguments = ParamSpec("_Arguments")


class Piece(NamedTuple):
    paint: Callable[..., str]
    arguments: tuple[Hashable, ...]
    dim: bool = False

    def dimmed(self, dim: bool = True) -> "Piece":
        return Piece(self.paint, self.arguments, dim)


Layer = tuple[int, int, Piece]
Scene = tuple[Layer, ...]
"""Pieces and their top left corners, back to front. The first is the backdrop, and gives the size."""


class Sprite(NamedTuple):
    image: Image.Image
    mask: Image.Image | None


def piece(paint: Callable[_Arguments, str]) -> Callable[_Arguments, Piece]:
    """Defer a function that returns an SVG document: calling it only notes its (positional) arguments."""

    @lru_cache(_PIECES_SHARED)
    def note(*arguments: _Arguments.args, **_: _Arguments.kwargs) -> Piece:
        return Piece(paint, arguments)

    return cast(Callable[_Arguments, Piece], note)


def rasterise(markup: str) -> Sprite:
    """Soft edges are blended into ink and then cut hard, so that pasting needs no alpha."""
    drawn = Image.open(BytesIO(svg_to_bytes(markup, skip_system_fonts=True)))
    flat = Image.new("RGB", drawn.size, palette.INK)
    flat.paste(drawn, mask=drawn)
    mask = drawn.getchannel("A").point(_SOLID, "1")
    return Sprite(palette.indexed(flat), None if mask.getextrema()[0] else mask)


def _weight(sprite: Sprite) -> int:
    return sprite.image.width * sprite.image.height * (2 if sprite.mask else 1) + _SPRITE_OVERHEAD


# First in, first out: the built-in sprites all fit, and an LRU cache hashes each key three times.
@cached(FIFOCache(CACHE_BYTES, _weight), key=lambda wanted: wanted, lock=Lock())
def sprite(wanted: Piece) -> Sprite:
    if wanted.dim:
        image, mask = sprite(wanted.dimmed(False))
        return Sprite(palette.dim(image), mask)
    return rasterise(wanted.paint(*wanted.arguments))


def draw(scene: Scene) -> bytes:
    """The scene as a PNG."""
    canvas = sprite(scene[0][2]).image.copy()
    for x, y, wanted in scene[1:]:
        image, mask = sprite(wanted)
        canvas.paste(image, (x, y), mask)
    return encode(canvas)
