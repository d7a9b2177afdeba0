"""A palette image as a PNG. Pillow's own encoder would take several times as long as all the drawing."""

import struct
from io import BytesIO

from isal.isal_zlib import compress
from PIL import Image
from PIL.PngImagePlugin import putchunk

_SIGNATURE = b"\x89PNG\r\n\x1a\n"
_BITS, _INDEXED_COLOUR = 8, 3


def encode(image: Image.Image) -> bytes:
    # A crop pads with zeros, which gives each row the leading byte that says "not filtered".
    rows = image.crop((-1, 0, image.width, image.height)).tobytes()
    out = BytesIO()
    out.write(_SIGNATURE)
    putchunk(out, b"IHDR", struct.pack(">IIBBxxx", *image.size, _BITS, _INDEXED_COLOUR))
    putchunk(out, b"PLTE", bytes(image.getpalette() or ()))
    putchunk(out, b"IDAT", compress(rows, 1))
    putchunk(out, b"IEND")
    return out.getvalue()
