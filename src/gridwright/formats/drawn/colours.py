"""The plain name that a setter would give a colour."""

from colorsys import rgb_to_hls
from functools import lru_cache
from typing import NamedTuple, TypedDict

from gridwright.draw.palette import channels_of
from gridwright.formats.drawn.clues import Colour

# Each name holds up to its hue, in degrees.
_HUES: tuple[tuple[int, Colour], ...] = (
    (14, "red"),
    (42, "orange"),
    (68, "yellow"),
    (160, "green"),
    (186, "teal"),
    (252, "blue"),
    (312, "purple"),
    (344, "pink"),
    (360, "red"),
)


class Paint(NamedTuple):
    name: Colour
    code: str


class Look(TypedDict):
    """The fields that every clue has."""

    drawings: tuple[int, ...]
    colour: Colour
    paint: str


BLACK, WHITE = Paint("black", "#000000"), Paint("white", "#ffffff")


def look(paint: Paint, *drawings: int) -> Look:
    return {"drawings": tuple(sorted(set(drawings))), "colour": paint.name, "paint": paint.code}


@lru_cache(maxsize=1024)
def paint_of(colour: str | None) -> Paint | None:
    """None for what cannot be seen."""
    channels = channels_of(colour) if colour else None
    if not channels or channels[3] < 0.03:
        return None
    code = "#" + "".join(f"{round(255 * channel):02x}" for channel in channels[:3])
    return Paint(_name(*channels), code)


def _name(red: float, green: float, blue: float, alpha: float) -> Colour:
    hue, lightness, _ = rgb_to_hls(red, green, blue)
    if max(red, green, blue) - min(red, green, blue) < 0.07:
        on_paper = 1 - alpha * (1 - lightness)
        return "white" if on_paper > 0.97 else "black" if on_paper < 0.23 else "grey"
    name = next(name for end, name in _HUES if 360 * hue <= end)
    if name == "orange" and lightness < 0.42:
        return "brown"
    if name == "orange" and lightness > 0.75:
        return "peach"
    if (name == "red" and lightness > 0.82) or (360 * hue > 295 and 0.78 < lightness < 1):
        return "pink"
    return name
