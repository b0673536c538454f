"""What each named style looks like. Within a layer, styles are drawn in the order listed."""

from typing import NamedTuple

from gridwright.core.scene import Layer, Line, Shape, Text
from gridwright.draw.palette import NONE, Theme
from gridwright.rules.lyne_shapes import SHAPE_COUNT


class Style(NamedTuple):
    """Colours are names in the palette, and lengths are in cells. Text takes the fill."""

    layer: Layer
    stroke: str = NONE
    fill: str = NONE
    thickness: float = 0.025
    dash: tuple[float, ...] = ()
    sharp: bool = False
    bold: bool = False


def _line(colour: str, thickness: float) -> Style:
    return Style("lines", colour, thickness=thickness)


_LYNE = range(1, SHAPE_COUNT + 1)

STYLES: dict[str, Style] = {
    "block": Style("under", fill="block"),
    "extra-region": Style("under", fill="extra-region"),
    "margin": Style("under", "paper", thickness=0.1, sharp=True),
    "clone": Style("under", fill="clone"),
    "magic-square": Style("under", fill="magic-square"),
    "row-indexer": Style("under", fill="row-indexer"),
    "column-indexer": Style("under", fill="column-indexer"),
    "box-indexer": Style("under", fill="box-indexer"),
    "extreme": Style("under", fill="shade"),
    "shade": Style("under", fill="shade"),
    "focus": Style("under", fill="focus"),
    "pattern": Style("under", fill="pattern"),
    "other-pattern": Style("under", fill="other-pattern"),
    "parity": Style("lines", fill="parity"),
    "slow-thermometer": _line("outline", 0.3),
    "slow-bulb": Style("lines", fill="outline"),
    "hollow": _line("paper", 0.23),
    "hollow-bulb": Style("lines", fill="paper"),
    "thermometer": _line("thermometer", 0.27),
    "bulb": Style("lines", fill="thermometer"),
    # Wider lines go first, so that two which share a stretch both show.
    "two-way-thermometer": _line("thermometer", 0.3),
    "entropic-line": _line("entropic-line", 0.26),
    "renban": _line("renban", 0.23),
    "ten-line": _line("ten-line", 0.215),
    "zipper-line": _line("zipper-line", 0.2),
    "zipper-middle": Style("lines", fill="zipper-line"),
    "nabner": _line("nabner", 0.2),
    "sequence-line": _line("sequence-line", 0.19),
    "modular-line": _line("modular-line", 0.18),
    "palindrome": _line("palindrome", 0.17),
    "region-sum-line": _line("region-sum-line", 0.16),
    "parity-line": _line("parity-line", 0.15),
    "dutch-whisper": _line("dutch-whisper", 0.14),
    "german-whisper": _line("german-whisper", 0.13),
    "same-difference-line": _line("same-difference-line", 0.11),
    "neighbour-line": _line("neighbour-line", 0.1),
    "diagonal": Style("lines", "diagonal", thickness=0.03, sharp=True),
    "between-line": _line("outline", 0.07),
    "between-circle": Style("lines", "outline", thickness=0.07),
    "lockout-line": _line("lockout", 0.06),
    "lockout-diamond": Style("lines", "lockout", "paper", 0.04),
    "arrow": _line("arrow", 0.04),
    "circle": _line("arrow", 0.04),
    "double-circle": _line("arrow", 0.025),
    "pill": _line("arrow", 0.82),
    "pill-inside": _line("paper", 0.74),
    "counting-circle": Style("lines", "counting-circle", thickness=0.04, dash=(0.14, 0.105)),
    "magic-frame": Style("lines", "outline", thickness=0.02, sharp=True),
    "clone-frame": Style("lines", "outline", thickness=0.03, sharp=True),
    **{f"path-{n}": _line(f"lyne-{n}", 0.11) for n in _LYNE},
    "grid": Style("grid", "grid", thickness=0.018, sharp=True),
    "slash": Style("grid", "slash", thickness=0.018, sharp=True),
    "border": Style("grid", "border", thickness=0.055, sharp=True),
    "frame": Style("grid", "border", thickness=0.07, sharp=True),
    "grid-frame": Style("grid", "border", thickness=0.12, sharp=True),
    "cage": Style("over", "cage", thickness=0.02, dash=(0.08, 0.06), sharp=True),
    "dotted-cage": Style("over", "cage", thickness=0.035, dash=(0.001, 0.075)),
    "clearing": Style("over", fill="paper"),
    "white-dot": Style("over", "ink", "white", 0.022),
    "black-dot": Style("over", "ink", "black", 0.022),
    "white-dot-number": Style("over", fill="black", bold=True),
    "black-dot-number": Style("over", fill="white", bold=True),
    "quadruple": Style("over", "ink", "paper", 0.022),
    "sign": Style("over", "ink", thickness=0.035),
    "extreme-sign": Style("over", "muted", thickness=0.025),
    "line-letter-plate": Style("over", "print-ink", "print-paper", 0.012),
    "line-letter": Style("over", fill="print-ink", bold=True),
    "line-number-plate": Style("over", "muted", "paper", 0.012),
    "line-number": Style("over", fill="ink", bold=True),
    "clue-frame": Style("over", "muted", thickness=0.022),
    "clue-arrow": Style("over", "ink", thickness=0.025),
    "clue": Style("over", fill="ink"),
    "mark": Style("over", fill="ink", bold=True),
    "small-mark": Style("over", fill="muted", bold=True),
    "cage-total": Style("over", fill="ink", bold=True),
    "run-total": Style("over", fill="run-total", bold=True),
    "given-candidate": Style("over", fill="muted"),
    **{f"lyne-{n}": Style("over", f"lyne-{n}", f"lyne-{n}", 0.04) for n in _LYNE},
    "lyne-hole": Style("over", fill="paper"),
    "lyne-letter": Style("over", fill="paper", bold=True),
    "lyne-end-letter": Style("over", fill="ink", bold=True),
    "neutral-node": Style("over", "neutral-node", "neutral-node", 0.03),
    "neutral-hole": Style("over", fill="neutral-hole"),
    "strong-link": Style("over", "link", thickness=0.03),
    "weak-link": Style("over", "link", thickness=0.03, dash=(0.07, 0.07)),
    "good-ring": Style("over", "good", thickness=0.035),
    "bad-ring": Style("over", "bad", thickness=0.035),
    "given": Style("digits", fill="ink", bold=True),
    "entry": Style("digits", fill="entry"),
    "candidate": Style("digits", fill="muted"),
    "placed": Style("digits", fill="good", bold=True),
    "removed": Style("digits", fill="bad", bold=True),
}

# Fine black lines print more cleanly than grey ones, which a press makes of dots.
_IN_PRINT = {
    "grid": STYLES["grid"]._replace(thickness=0.014),
    "border": STYLES["border"]._replace(thickness=0.062),
    "frame": STYLES["frame"]._replace(thickness=0.076),
    "slash": STYLES["slash"]._replace(thickness=0.014),
    "parity": STYLES["parity"]._replace(stroke="outline", thickness=0.014),
    "diagonal": STYLES["diagonal"]._replace(dash=(0.2, 0.1)),
    "neutral-node": STYLES["neutral-node"]._replace(stroke="ink", thickness=0.035),
    **{f"lyne-{n}": STYLES[f"lyne-{n}"]._replace(stroke="ink", thickness=0.025) for n in _LYNE},
}

_RANKS = {name: rank for rank, name in enumerate(STYLES)}


def style_of(shape: Shape, theme: Theme = "light") -> Style:
    """A shape in no known style is a plain drawing."""
    if theme == "print" and shape.style in _IN_PRINT:
        return _IN_PRINT[shape.style]
    if shape.style in STYLES:
        return STYLES[shape.style]
    if isinstance(shape, Text):
        return Style("over", fill="ink")
    outline = NONE if shape.fill else "ink"
    if isinstance(shape, Line):
        return Style("lines", outline, thickness=0.04)
    return Style("over", outline)


def rank_of(shape: Shape) -> int:
    return _RANKS.get(shape.style, len(_RANKS))
