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

    def junction(r: int, c: int) -> str:
        around = (r - 1, c - 1), (r - 1, c), (r, c), (r, c - 1), (r - 1, c - 1)
        return _JUNCTIONS[sum(between(*around[n : n + 2]).weight * 3 ** (3 - n) for n in range(4))]

    rows, columns = (max(axis) + 1 for axis in zip(*texts, strict=True))
    blank = [" " * len(line) for line in next(iter(texts.values()))]
    height, width = len(blank), len(blank[0])
    for r in range(rows + 1):
        above = [((r - 1, c), (r, c)) for c in range(columns)]
        bars = (marks.get(pair, "").center(width, between(*pair).lying) for pair in above)
        yield junction(r, 0) + "".join(bar + junction(r, c) for c, bar in enumerate(bars, 1))
        for line in range(height if r < rows else 0):
            beside = [((r, c), (r, c + 1)) for c in range(columns)]
            shown = marks if line == height - 1 else {}
            yield between((r, -1), (r, 0)).standing + "".join(
                texts.get(pair[0], blank)[line] + shown.get(pair, between(*pair).standing)
                for pair in beside
            )
