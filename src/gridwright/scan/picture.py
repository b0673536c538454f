"""Picture files to pixels and back."""

import io
import warnings
from typing import Any

import cv2
import numpy as np
from numpy.typing import NDArray
from PIL import Image, ImageOps, UnidentifiedImageError

from gridwright.core import limits
from gridwright.core.errors import PuzzleError

Array = NDArray[Any]
"""Colour pictures are rows of RGB bytes, and points are x, y."""

FORMATS = ("PNG", "JPEG", "GIF", "BMP", "WEBP", "TIFF", "AVIF")
# Nothing is gained from more pixels than a 4K screen has along its longer side.
LONGEST_SIDE = 4096
SHORTEST_SIDE = 32


def decode(data: bytes) -> Array:
    """The picture, upright. Its size is checked from the header, before any pixel is unpacked."""
    limits.FILE_BYTES.enforce(len(data))
    Image.init()
    try:
        with warnings.catch_warnings(action="ignore"):
            image = Image.open(io.BytesIO(data), formats=[f for f in FORMATS if f in Image.OPEN])
            limits.IMAGE_PIXELS.enforce(image.width * image.height)
            return _pixels(image)
    except PuzzleError:
        raise
    except Image.DecompressionBombError:
        limits.IMAGE_PIXELS.enforce(float("inf"))
        raise
    except UnidentifiedImageError:
        raise PuzzleError("this is not a picture that can be read. Use PNG or JPEG.") from None
    except (OSError, SyntaxError, ValueError, EOFError):
        raise PuzzleError("the picture is cut short or damaged. Save or copy it again.") from None


def _pixels(image: Image.Image) -> Array:
    shrink = max(1, max(image.size) / LONGEST_SIDE)
    if min(image.size) / shrink < SHORTEST_SIDE:
        raise PuzzleError(f"at {image.width}×{image.height}, the picture cannot hold a board.")
    if shrink > 1:
        image.draft("RGB", (image.width // 2, image.height // 2))
    ImageOps.exif_transpose(image, in_place=True)
    if image.mode.startswith("I;16"):
        image = Image.fromarray((np.asarray(image) >> 8).astype(np.uint8))
    # Each conversion below copies the picture, so a huge one is made smaller first.
    if shrink > 1.5 and image.mode in ("RGB", "RGBA", "L", "LA", "CMYK"):
        image = image.reduce(2)
    if image.has_transparency_data:
        ink, image = image.convert("RGBA"), Image.new("RGB", image.size, "white")
        image.paste(ink, mask=ink)
    return shrunk(np.asarray(image.convert("RGB")), LONGEST_SIDE)[0]


def shrunk(pixels: Array, longest: float) -> tuple[Array, float]:
    """The picture with no side above `longest`, and the scale that was applied."""
    scale = longest / max(pixels.shape[:2])
    if scale >= 1:
        return pixels, 1.0
    return cv2.resize(pixels, None, fx=scale, fy=scale, interpolation=cv2.INTER_AREA), scale


def png_of(pixels: Array) -> bytes:
    return cv2.imencode(".png", cv2.cvtColor(pixels, cv2.COLOR_RGB2BGR))[1].tobytes()
