"""From pieces to a PNG. A piece names a drawing; it is rasterised once, and pasted from then on."""

import re
from collections import OrderedDict
from collections.abc import Callable, Hashable
from functools import lru_cache
from io import BytesIO
from typing import NamedTuple, ParamSpec, cast

import numpy as np
from PIL import Image
from resvg_py import svg_to_bytes

from bot.picture import palette, svg
from bot.picture.palette import Pixels
from bot.picture.png import encode

WIDTH, HEIGHT = 600, 400
_SPRITES_KEPT = 1024
_STRIP = 100
"""resvg holds Python's lock while it draws, so a tall sprite is drawn in strips of this height."""
_PIECES_SHARED = 256
"""Of each kind. Every live board keeps its scene, and scenes that share their pieces take half the memory."""
_SOLID = 100
_SIZE = re.compile(r'^<svg [^>]*width="(\d+)" height="(\d+)"')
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
    pixels: Pixels
    """0 where it is clear."""
    clear: Pixels | None
    """255 where it is clear and 0 elsewhere; None if it is solid all over."""


_sprites: OrderedDict[Piece, Sprite] = OrderedDict()


def piece(paint: Callable[_Arguments, str]) -> Callable[_Arguments, Piece]:
    """Defer a function that returns an SVG document: calling it only notes its (positional) arguments."""

    @lru_cache(_PIECES_SHARED)
    def note(*arguments: _Arguments.args, **_: _Arguments.kwargs) -> Piece:
        return Piece(paint, arguments)

    return cast(Callable[_Arguments, Piece], note)


def rasterise(markup: str) -> Sprite:
    """Make a sprite of an SVG document. Soft edges are blended into ink and cut hard, so pasting needs no alpha."""
    width, height = map(int, _SIZE.findall(markup)[0])
    drawn = Image.new("RGBA", (width, height))
    for top in range(0, height, _STRIP):
        strip = svg.document(width, min(_STRIP, height - top), svg.moved(0, -top, markup))
        drawn.paste(Image.open(BytesIO(svg_to_bytes(strip, skip_system_fonts=True))), (0, top))
    flat = Image.new("RGB", drawn.size, palette.INK)
    flat.paste(drawn, mask=drawn)
    clear = (np.array(drawn.getchannel("A")) < _SOLID) * np.uint8(255)
    return Sprite(palette.indexed(flat) & ~clear, clear if clear.any() else None)


def sprite(wanted: Piece) -> Sprite:
    if found := _sprites.get(wanted):
        return found
    if wanted.dim:
        pixels, clear = sprite(wanted.dimmed(False))
        found = Sprite(palette.dim(pixels) if clear is None else palette.dim(pixels) & ~clear, clear)
    else:
        found = rasterise(wanted.paint(*wanted.arguments))
    _sprites[wanted] = found
    if len(_sprites) > _SPRITES_KEPT:
        _sprites.popitem(last=False)
    return found


def is_ready(scene: Scene) -> bool:
    """Whether all its sprites are at hand. Drawing it then takes under a millisecond, and otherwise up to 200."""
    return all(wanted in _sprites for _, _, wanted in scene)


def draw(scene: Scene) -> bytes:
    """The scene as a PNG."""
    canvas = sprite(scene[0][2]).pixels.copy()
    for x, y, wanted in scene[1:]:
        pixels, clear = sprite(wanted)
        under = canvas[max(0, y) : y + len(pixels), max(0, x) : x + pixels.shape[1]]
        if under.shape != pixels.shape:  # it hangs over the edge
            inside = np.s_[max(0, -y) : len(canvas) - y, max(0, -x) : max(0, canvas.shape[1] - x)]
            pixels, clear = pixels[inside], None if clear is None else clear[inside]
        under[:] = pixels if clear is None else under & clear | pixels
    return encode(canvas)
