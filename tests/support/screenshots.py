"""Draws LYNE levels as the game does, from measurements of its own: none come from the reader."""

import io
from random import Random
from typing import NamedTuple

import numpy as np
from PIL import Image, ImageDraw


class Palette(NamedTuple):
    ground: tuple
    a: tuple
    b: tuple
    c: tuple
    neutral: tuple
    light: tuple


MEADOW = Palette(
    (110, 180, 140),
    (175, 220, 160),
    (50, 120, 140),
    (200, 110, 80),
    (160, 215, 220),
    (235, 240, 225),
)
NIGHT = Palette(
    (24, 26, 40), (230, 150, 60), (90, 160, 240), (190, 30, 60), (200, 200, 190), (240, 238, 230)
)
FOG = Palette(
    (150, 150, 156),
    (178, 128, 126),
    (120, 118, 128),
    (118, 146, 182),
    (96, 96, 96),
    (236, 238, 244),
)
PALETTES = {"meadow": MEADOW, "night": NIGHT, "fog": FOG}

OUTLINES = {
    "a": [(0, -0.412), (0.357, 0.206), (-0.357, 0.206)],
    "b": [(0, -0.397), (0.397, 0), (0, 0.397), (-0.397, 0)],
    "c": [(-0.283, -0.283), (0.283, -0.283), (0.283, 0.283), (-0.283, 0.283)],
    "n": [(-0.15, -0.35), (0.15, -0.35), (0.35, -0.15), (0.35, 0.15)],
}
OUTLINES["n"] += [(-x, -y) for x, y in OUTLINES["n"]]
HOLES = [(-0.11, 0), (0.11, 0), (0, -0.11), (0, 0.11)]
FINE = 2


def mixed(a, b, share):
    return tuple(round(x + (y - x) * share) for x, y in zip(a, b, strict=True))


def layout(level, size):
    """The first node's x and y, and the distance between nodes."""
    rows = level.split("/")
    pitch = min(size[0] / (len(rows[0]) + 1), size[1] / (max(len(rows), 3) + 0.4))
    return (
        (size[0] - pitch * (len(rows[0]) - 1)) / 2,
        (size[1] - pitch * (len(rows) - 1)) / 2,
        pitch,
    )


def screenshot(level, size=(640, 480), palette=MEADOW, paths=()):
    image = Image.new("RGB", (FINE * size[0], FINE * size[1]), palette.ground)
    pen = ImageDraw.Draw(image)
    left, top, pitch = (FINE * value for value in layout(level, size))
    faint = mixed(palette.ground, palette.light, 0.13)
    nodes = {
        (r, c): x for r, row in enumerate(level.split("/")) for c, x in enumerate(row) if x != "0"
    }

    def at(row, column):
        return left + pitch * column, top + pitch * row

    def shape(name, row, column, colour, scale=1):
        pen.polygon([at(row + scale * y, column + scale * x) for x, y in OUTLINES[name]], colour)

    for cell in np.ndindex(24, 24):
        if (place := (cell[0] - 8, cell[1] - 8)) not in nodes:
            shape("b", *place, faint)
    for r, c in nodes:
        for other in nodes.keys() & {(r, c + 1), (r + 1, c - 1), (r + 1, c), (r + 1, c + 1)}:
            pen.line([at(r, c), at(*other)], faint, max(1, round(pitch / 45)))
    for path in paths:
        colour = getattr(palette, nodes[path[0]].lower())
        pen.line([at(*node) for node in path], colour, round(pitch / 7))
    for (r, c), mark in nodes.items():
        if mark.isdigit():
            shape("n", r, c, palette.neutral)
            for x, y in HOLES[: int(mark)]:
                shape("b", r + y, c + x, palette.ground, 0.2)
            continue
        name = mark.lower()
        colour = getattr(palette, name)
        shape(name, r, c, colour)
        if mark.isupper():
            shape(name, r, c, mixed(colour, (255,) * 3 if name == "a" else (0,) * 3, 0.35), 1.04)
            shape(name, r, c, colour, 0.72 if name == "a" else 0.79)
            shape(name, r, c, palette.light, 0.26 if name == "a" else 0.3)
    pen.rectangle((0, 0, image.width, image.height), outline=palette.light, width=5 * FINE)
    return image.reduce(FINE)


def busy_desktop(size, seed, window=None):
    """Wallpaper, icons in rows and windows full of text, with `window` on top."""
    dice = Random(seed)
    wallpaper = np.random.default_rng(seed).integers(0, 256, (9, 16, 3), np.uint8)
    image = Image.fromarray(wallpaper).resize(size, Image.Resampling.BILINEAR)
    pen = ImageDraw.Draw(image)

    def colour():
        return tuple(dice.randrange(256) for _ in range(3))

    for _ in range(8):
        x, y = dice.randrange(size[0]), dice.randrange(size[1])
        pen.rectangle((x, y, x + size[0] // 3, y + size[1] // 3), colour(), "black")
        for line in range(12):
            pen.text((x + 8, y + 8 + 16 * line), f"{dice.getrandbits(160):x}", colour())
    for row, column in np.ndindex(6, 3):
        centre = 50 + 70 * column, 50 + 70 * row
        pen.regular_polygon((*centre, 28), dice.choice((3, 4, 4, 8)), fill=colour())
    if window:
        room = (size[0] - window.width, size[1] - window.height)
        image.paste(window, tuple(dice.randint(0, side) for side in room))
    return image


def saved(image, format="PNG", **options):
    file = io.BytesIO()
    image.save(file, format, **({"compress_level": 1} if format == "PNG" else {}), **options)
    return file.getvalue()


def recoloured(image, old, new):
    """A real screenshot in another palette: each pixel moves as its nearest colours do."""
    old, new = (np.array([*p, mixed(p.ground, p.light, 0.13)], np.float32) for p in (old, new))
    colours, where = np.unique(np.asarray(image, np.int32) @ [65536, 256, 1], return_inverse=True)
    colours = np.column_stack([colours >> 16, colours >> 8 & 255, colours & 255])
    pull = 1 / (((colours[:, None] - old) ** 2).sum(axis=2) + 1) ** 2
    moved = colours + pull @ (new - old) / pull.sum(axis=1, keepdims=True)
    return Image.fromarray(moved.clip(0, 255).astype(np.uint8)[where.reshape(image.height, -1)])


def palettes_in(corpus):
    _, *rows = (corpus / "lyne/palettes.tsv").read_text().splitlines()
    return {
        name: Palette(*(tuple(map(int, colour.split(","))) for colour in colours))
        for name, *colours in (row.split("\t") for row in rows)
    }
