"""Cells of text with walls between them, in box characters."""

from collections.abc import Callable, Iterator, Mapping, Sequence
from enum import Enum

from gridwright.core.board import Board, Cell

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
    board: Board,
    texts: Mapping[Cell, Sequence[str]],
    wall: Callable[[Cell, Cell], Wall],
    marks: Mapping[tuple[Cell, Cell], str],
) -> Iterator[str]:
    """Every cell's text has the same size. A mark stands in the wall between two cells."""

    def between(a: Cell, b: Cell) -> Wall:
        inside = (a in texts) + (b in texts)
        return wall(a, b) if inside == 2 else Wall.HEAVY if inside else Wall.OPEN

    def junction(r: int, c: int) -> str:
        around = (r - 1, c - 1), (r - 1, c), (r, c), (r, c - 1), (r - 1, c - 1)
        return _JUNCTIONS[sum(between(*around[n : n + 2]).weight * 3 ** (3 - n) for n in range(4))]

    height, width = len(texts[0, 0]), len(texts[0, 0][0])
    for r in range(board.rows + 1):
        above = [((r - 1, c), (r, c)) for c in range(board.columns)]
        bars = (marks.get(pair, "").center(width, between(*pair).lying) for pair in above)
        yield junction(r, 0) + "".join(bar + junction(r, c) for c, bar in enumerate(bars, 1))
        for line in range(height if r < board.rows else 0):
            beside = [((r, c), (r, c + 1)) for c in range(board.columns)]
            shown = marks if line == height - 1 else {}
            yield Wall.HEAVY.standing + "".join(
                texts[pair[0]][line] + shown.get(pair, between(*pair).standing) for pair in beside
            )
