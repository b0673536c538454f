"""Each rule draws the icon of its own tool, on a corner of a board."""

from collections.abc import Mapping
from dataclasses import fields, replace
from typing import Any

from gridwright.core.board import Board
from gridwright.core.puzzle import Puzzle
from gridwright.core.rule import Layout, Rule
from gridwright.core.scene import Box, Scene, Shape
from gridwright.draw.styles import rank_of, style_of
from gridwright.draw.svg import render

_BENT = ((1, 0), (0, 0), (0, 1))
_WHOLE = (-0.1, -0.1, 2.2)

# Where a sample lies, and the left, top and side of the square that shows it.
_SAMPLES: dict[Layout, tuple[dict[str, Any], tuple[float, float, float]]] = {
    "global": ({}, _WHOLE),
    "cell": ({"cell": (1, 1)}, (1, 1, 1)),
    "area": ({"cells": ((0, 0),)}, (-0.08, -0.08, 1.16)),
    "line": ({"cells": _BENT}, (0, 0, 2)),
    "edge": ({"cells": ((0, 0), (0, 1))}, (0.7, 0.2, 0.6)),
    "corner": ({"cells": ((0, 0), (0, 1), (1, 0), (1, 1))}, (0.62, 0.62, 0.76)),
    "outside": ({"cells": ((0, 0), (1, 0)), "clue": (-1, 0)}, (0, -0.95, 1)),
    "diagonal": ({"cells": ((0, 0), (1, 1)), "clue": (-1, -1)}, (-0.95, -0.95, 1)),
    "arrow": ({"cells": _BENT[:1], "shafts": (_BENT,)}, (0, 0, 2)),
    "twin": ({"cells": ((0, 0),), "twins": ((1, 1),)}, _WHOLE),
    "run": ({"cells": ((0, 1),), "across": True}, (0, 0, 1)),
}
EXAMPLES = {"number": 7, "numbers": (1, 2), "cell": (0, 0), "cells": _BENT, "text": ""}


def sample_of(rule: type[Rule], values: Mapping[str, Any]) -> Rule | None:
    if rule.layout == "line":
        # A line's optional number changes its sentence, so the sample goes without.
        optional = {field.name for field in fields(rule) if field.default is None}
        values = {name: value for name, value in values.items() if name not in optional}
    try:
        return rule(**_SAMPLES[rule.layout][0], **values)
    except Exception:  # A user's rule may refuse made-up values in any way.
        return None


def icon_of(sample: Rule, kind: str) -> str | None:
    if sample.layout == "global":
        return None
    try:
        drawn = sorted(sample.draw(Puzzle(kind, Board(3, 3, 9), (sample,))), key=rank_of)
    except Exception:  # Likewise. Its tool then goes without an icon.
        return None
    behind: list[Shape] = [Box((0.5, 0.5), style="block")] if sample.layout == "run" else []
    left, top, side = _SAMPLES[sample.layout][1]
    # An icon is small, and its hairlines would vanish.
    bold = [
        replace(shape, thickness=max(shape.thickness or style_of(shape).thickness, side * 0.04))
        for shape in drawn
    ]
    return render(Scene((*behind, *bold), left, top, side, side), "page") if drawn else None
