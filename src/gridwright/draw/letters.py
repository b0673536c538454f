"""The letters that stand for colours in black ink. No other theme shows them."""

from collections.abc import Iterator
from dataclasses import replace

from gridwright.core.puzzle import Puzzle
from gridwright.core.rule import Rule
from gridwright.core.scene import Box, Point, Shape, Text
from gridwright.rules.coloured import ColouredLine

_STYLES = ("line-letter", "line-letter-plate")


def letters_of(rule: Rule, puzzle: Puzzle) -> Iterator[Shape]:
    """What a rule adds in print to a setter's own drawing of it."""
    for shape in rule.draw(puzzle):
        if shape.style in _STYLES:
            yield shape
        elif isinstance(rule, ColouredLine) and shape.style.startswith("line-number"):
            yield replace(shape, style=shape.style.replace("number", "letter"))


def label(at: Point, text: str) -> list[Shape]:
    plate = Box(at, 0.15 + 0.11 * len(text), 0.26, 0.05, style="line-letter-plate")
    return [plate, Text(at, text, 0.22, style="line-letter")]
