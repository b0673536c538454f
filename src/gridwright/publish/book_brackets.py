"""Shows where overlapping grids lie on a board whose shape does not, as in a Butterfly."""

from collections.abc import Iterable, Iterator
from dataclasses import replace

from gridwright.core.puzzle import Puzzle
from gridwright.core.scene import Line, Scene
from gridwright.rules import SudokuGrid

_STEP = 0.45
_TICK = 0.25


def needs_brackets(puzzle: Puzzle) -> bool:
    return len(puzzle.rules_of(SudokuGrid)) > 1 and not puzzle.board.blocked


def with_brackets(scene: Scene, puzzle: Puzzle) -> Scene:
    """Brackets above span each grid's columns, and those on the left its rows."""
    grids, size = puzzle.rules_of(SudokuGrid), puzzle.board.digits
    above = list(_brackets((grid.left for grid in grids), size, scene.top))
    beside = [
        replace(line, points=tuple((x, y) for y, x in line.points))
        for line in _brackets((grid.top for grid in grids), size, scene.left)
    ]
    wider, taller = (len(lines) * _STEP + 0.1 for lines in (beside, above))
    return Scene(
        (*scene.shapes, *above, *beside),
        scene.left - wider,
        scene.top - taller,
        scene.width + wider,
        scene.height + taller,
    )


def _brackets(starts: Iterable[int], size: int, edge: float) -> Iterator[Line]:
    for level, start in enumerate(sorted(set(starts)), 1):
        y, end = edge - level * _STEP, start + size
        yield Line(((start, y + _TICK), (start, y), (end, y), (end, y + _TICK)), style="border")
