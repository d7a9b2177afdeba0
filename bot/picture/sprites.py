"""From pieces to a PNG. A piece names a drawing; it is rasterised once, and pasted from then on."""

import re
import threading
import time
from collections import OrderedDict
from collections.abc import Callable, Hashable
from functools import lru_cache
from io import BytesIO
from typing import NamedTuple, ParamSpec, cast

import numpy as np
from numpy.typing import NDArray
from PIL import Image
from resvg_py import svg_to_bytes

from bot.picture import palette
from bot.picture.palette import Pixels
from bot.picture.png import Canvas

WIDTH, HEIGHT = 600, 400
_SPRITES_KEPT = 1024
_STRIP = 136
"""A taller sprite is drawn in strips, each of which takes about 15 ms."""
_PIECES_SHARED = 256
"""Of each kind. Every live board keeps its scene, and scenes that share their pieces take half the memory."""
_SOLID = 100
_SIZE = re.compile(r'^<svg [^>]*?width="(\d+)" height="(\d+)"')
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
    solid: NDArray[np.bool]


_sprites: OrderedDict[Piece, Sprite] = OrderedDict()
_drawing = threading.Lock()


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
        tall = min(_STRIP, height - top)
        strip = markup.replace(f'height="{height}"', f'height="{tall}" viewBox="0 {top} {width} {tall}"', 1)
        drawn.paste(_resvg(strip), (0, top))
    flat = Image.new("RGB", drawn.size, palette.INK)
    flat.paste(drawn, mask=drawn)
    return Sprite(palette.indexed(flat), np.array(drawn.getchannel("A")) >= _SOLID)


def _resvg(markup: str) -> Image.Image:
    """resvg holds Python's lock while it draws. So one thread draws at a time, and lets go for half of the time."""
    with _drawing:
        start = time.perf_counter()
        png = svg_to_bytes(markup, skip_system_fonts=True)
        time.sleep(time.perf_counter() - start)
    return Image.open(BytesIO(png))


def sprite(wanted: Piece) -> Sprite:
    if found := _sprites.get(wanted):
        return found
    if wanted.dim:
        pixels, solid = sprite(wanted.dimmed(False))
        found = Sprite(palette.dim(pixels), solid)
    else:
        found = rasterise(wanted.paint(*wanted.arguments))
    _sprites[wanted] = found
    if len(_sprites) > _SPRITES_KEPT:
        _sprites.popitem(last=False)
    return found


def is_ready(scene: Scene) -> bool:
    """Whether all its sprites are at hand. Drawing it then takes under a millisecond, and otherwise up to 300."""
    return all(wanted in _sprites for _, _, wanted in scene)


def draw(scene: Scene) -> bytes:
    """The scene as a PNG."""
    canvas = Canvas(sprite(scene[0][2]).pixels)
    height, width = canvas.pixels.shape
    for x, y, wanted in scene[1:]:
        pixels, solid = sprite(wanted)
        tall, wide = pixels.shape
        if not (0 <= x <= width - wide and 0 <= y <= height - tall):  # it hangs over the edge
            inside = np.s_[max(0, -y) : max(0, height - y), max(0, -x) : max(0, width - x)]
            pixels, solid, x, y = pixels[inside], solid[inside], max(0, x), max(0, y)
            tall, wide = pixels.shape
        np.copyto(canvas.pixels[y : y + tall, x : x + wide], pixels, where=solid)
    return canvas.png()
