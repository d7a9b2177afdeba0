"""The one palette. Pictures are composed as palette indices, which is what makes them quick to encode."""

from itertools import pairwise

import numpy as np
from numpy.typing import NDArray
from PIL import Image, ImageColor

INK, NIGHT, DUSK, HAZE, MIST = "#0b0d21", "#141838", "#1e2450", "#2b3268", "#414a8a"
SLATE, SILVER, PALE, WHITE = "#6a73ad", "#a9b2dc", "#d9def5", "#ffffff"
NAVY, COBALT, BLUE, SKY = "#15306e", "#1f56c2", "#3d8bff", "#9fd4ff"
DEEP, TEAL, CYAN = "#12455a", "#1f7f96", "#4fd6e8"
PINE, MOSS, GREEN, LIME = "#0f3a33", "#1c7a48", "#3fc46a", "#b4f08a"
WINE, CRIMSON, RED, PINK = "#4a1836", "#a02444", "#f2495c", "#ffa3ae"
RUST, ORANGE, SAND = "#c2501f", "#ff8a33", "#e0b070"
UMBER, BROWN, OCHRE, GOLD, CREAM = "#4d3320", "#8a5a30", "#cf922c", "#ffcf4d", "#fff1bd"
PLUM, PURPLE, VIOLET, LILAC = "#33206b", "#6a3fc4", "#a878ff", "#dcc4ff"

_RAMPS = (
    (INK, NIGHT, DUSK, HAZE, MIST, SLATE, SILVER, PALE, WHITE),
    (NAVY, COBALT, BLUE, SKY, WHITE),
    (DEEP, TEAL, CYAN, WHITE),
    (PINE, MOSS, GREEN, LIME),
    (WINE, CRIMSON, RED, PINK, WHITE),
    (CRIMSON, RUST, ORANGE, GOLD),
    (BROWN, SAND, CREAM),
    (UMBER, BROWN, OCHRE, GOLD, CREAM, WHITE),
    (PLUM, PURPLE, VIOLET, LILAC),
)
COLOURS = tuple(dict.fromkeys(colour for ramp in _RAMPS for colour in ramp))
_APART = 9
"""Pillow looks colours up at six bits a channel, so it would confuse entries any closer than this."""

Rgb = tuple[int, ...]


def _mix(first: str, second: str, share: float) -> Rgb:
    pairs = zip(ImageColor.getrgb(first), ImageColor.getrgb(second), strict=True)
    return tuple(round(a + (b - a) * share) for a, b in pairs)


def _entries() -> list[Rgb]:
    """The named colours, then the blends that smooth an edge: along each ramp, and into the ink outline."""
    entries: list[Rgb] = [ImageColor.getrgb(colour) for colour in COLOURS]
    blends = [_mix(a, b, 0.5) for ramp in _RAMPS for a, b in pairwise(ramp)]
    blends += [_mix(INK, colour, share) for share in (0.66, 0.33) for colour in COLOURS]
    for blend in blends:
        if all(max(abs(a - b) for a, b in zip(blend, entry, strict=True)) >= _APART for entry in entries):
            entries.append(blend)
    return entries


_ENTRIES = _entries()
CHANNELS = bytes(channel for entry in _ENTRIES for channel in entry)
_PALETTE = Image.new("P", (1, 1))
_PALETTE.putpalette(CHANNELS)
_GREYS = [COLOURS.index(colour) for colour in (INK, NIGHT, DUSK, HAZE, MIST, MIST, SLATE, SLATE)]
_DIMMED = np.array([_GREYS[(2 * red + 5 * green + blue) // 256] for red, green, blue in _ENTRIES], np.uint8)
Pixels = NDArray[np.uint8]
"""Indices into the palette, as `[y, x]`."""


def indexed(image: Image.Image) -> Pixels:
    return np.array(image.quantize(palette=_PALETTE, dither=Image.Dither.NONE))


def dim(pixels: Pixels) -> Pixels:
    """The same shapes in the sky's own greys."""
    return _DIMMED[pixels]
