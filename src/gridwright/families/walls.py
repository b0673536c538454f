"""Cells of text with walls between them, in box characters."""

from collections.abc import Callable, Iterator, Mapping, Sequence
from enum import Enum

from gridwright.core.board import Cell

# Indexed in base 3 by the weights of the walls that go up, right, down and left.
_JUNCTIONS = " ╴╸╷┐┑╻┒┓╶─╾┌┬┭┎┰┱╺╼━┍┮┯┏┲┳╵┘┙│┤┥╽┧┪└┴┵├┼┽┟╁╅┕┶┷┝┾┿┢╆╈╹┚┛╿┦┩┃┨┫┖┸┹┞╀╃┠╂╉┗┺┻┡╄╇┣╊╋"


class Wall(Enum):
    OPEN = 0, " ", " "
    LIGHT = 1, "─", "│"
    HEAVY = 2, "━", "┃"
    BROKEN = 2, "╍", "╏"
    """A box's border where a cage crosses it."""

    def __init__(self, weight: int, lying: str, standing: str) -> None:
        self.weight, self.lying, self.standing = weight, lying, standing


def ruled(
    texts: Mapping[Cell, Sequence[str]],
    wall: Callable[[Cell, Cell], Wall],
    marks: Mapping[tuple[Cell, Cell], str],
    frame: Wall = Wall.HEAVY,
) -> Iterator[str]:
    """Every text has the same size, and a place without one stays blank.

    A mark stands in the wall between two cells.
    """

    def between(a: Cell, b: Cell) -> Wall:
        inside = (a in texts) + (b in texts)
        return wall(a, b) if inside == 2 else frame if inside else Wall.OPEN

    rows, columns = (max(axis) + 1 for axis in zip(*texts, strict=True))
    blank = [" " * len(line) for line in next(iter(texts.values()))]
    height, width = len(blank), len(blank[0])
    left_above = [Wall.OPEN] * (columns + 1)
    for r in range(rows + 1):
        left = [between((r, c - 1), (r, c)) for c in range(columns + 1)]
        top = [between((r - 1, c), (r, c)) for c in range(columns + 1)]
        yield "".join(
            _JUNCTIONS[27 * up.weight + 9 * right.weight + 3 * down.weight + top[c - 1].weight]
            + marks.get(((r - 1, c), (r, c)), "").center(width * (c < columns), right.lying)
            for c, (up, right, down) in enumerate(zip(left_above, top, left, strict=True))
        )
        for line in range(height if r < rows else 0):
            shown = marks if line == height - 1 else {}
            yield left[0].standing + "".join(
                texts.get((r, c), blank)[line] + shown.get(((r, c), (r, c + 1)), side.standing)
                for c, side in enumerate(left[1:])
            )
        left_above = left
