"""Pixels as image files, and as addresses that an `<img>` can show."""

import io
import struct
import sys
import zlib
from base64 import b64encode
from functools import lru_cache

import numpy as np

from lcs import gp
from lcs.gp.pictures.painting import Pixels

IN_BROWSER = sys.platform == "emscripten"


def save(tree: gp.Tree, side: int = 1_024) -> None:
    from PIL import Image  # pip install pillow

    print(tree)
    Image.fromarray(gp.Pictures.render(tree, side)).save("picture.png")


def png(pixels: Pixels) -> bytes:
    """Return a PNG file. The browser's Python has no imaging library."""

    def chunk(body: bytes) -> bytes:
        return struct.pack(">I", len(body) - 4) + body + struct.pack(">I", zlib.crc32(body))

    height, width, _ = pixels.shape
    # Filter 2 holds each row as its difference from the one above, which packs well.
    rows = np.diff(pixels.reshape(height, -1), axis=0, prepend=np.uint8(0))
    return (
        b"\x89PNG\r\n\x1a\n"
        + chunk(b"IHDR" + struct.pack(">II5B", width, height, 8, 2, 0, 0, 0))
        + chunk(b"IDAT" + zlib.compress(np.insert(rows, 0, 2, axis=1).tobytes(), 1))
        + chunk(b"IEND")
    )


@lru_cache(maxsize=48)
def picture_address(formula: str, side: int) -> str:
    """Return a picture as a `data:` address. The build's is light: every visitor gets it."""
    pixels = gp.Pictures.render(formula, side)
    if IN_BROWSER:
        return f"data:image/png;base64,{b64encode(png(pixels)).decode()}"
    from PIL import Image

    Image.fromarray(pixels).reduce(2).save(file := io.BytesIO(), "WEBP", quality=45, method=6)
    return f"data:image/webp;base64,{b64encode(file.getvalue()).decode()}"
