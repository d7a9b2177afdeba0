"""A palette image as a PNG. Pillow's own encoder would take several times as long as all the drawing."""

import struct

from isal.isal_zlib import compress, crc32
from PIL import Image

_SIGNATURE = b"\x89PNG\r\n\x1a\n"
_BITS, _INDEXED_COLOUR = 8, 3


def encode(image: Image.Image) -> bytes:
    # A crop pads with zeros, which gives each row the leading byte that says "not filtered".
    rows = image.crop((-1, 0, image.width, image.height)).tobytes()
    header = struct.pack(">IIBBxxx", *image.size, _BITS, _INDEXED_COLOUR)
    chunks = (b"IHDR" + header, b"PLTE" + bytes(image.getpalette() or ()), b"IDAT" + compress(rows, 1), b"IEND")
    return _SIGNATURE + b"".join((len(each) - 4).to_bytes(4) + each + crc32(each).to_bytes(4) for each in chunks)
