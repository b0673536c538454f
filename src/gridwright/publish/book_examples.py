"""A small puzzle of each family, which a book shows solved beside the rules."""

from collections.abc import Callable

from gridwright.core.board import Cell
from gridwright.core.puzzle import Puzzle
from gridwright.families.kakuro import kakuro
from gridwright.families.kenken import kenken
from gridwright.families.lyne import lyne
from gridwright.families.sudoku import sudoku
from gridwright.rules import KenKenCage, KillerCage
from gridwright.rules.kenken import Operator


def _areas(plan: str) -> list[tuple[Cell, ...]]:
    """The cells of each letter, in the order of the alphabet."""
    marks = {(r, c): mark for r, row in enumerate(plan.split()) for c, mark in enumerate(row)}
    return [tuple(c for c in marks if marks[c] == mark) for mark in sorted(set(marks.values()))]


def _killer() -> Puzzle:
    areas = _areas("aabb acdd ecff eggf")
    return sudoku(4, rules=map(KillerCage, areas, (6, 7, 7, 3, 6, 8, 3)))


def _kenken() -> Puzzle:
    areas = _areas("aabb acdd ecff eggf")
    operators: list[Operator] = ["x", "+", "-", "/", "x", "+", "-"]
    return kenken(4, list(map(KenKenCage, areas, (4, 7, 1, 4, 12, 6, 1), operators)))


def _kakuro() -> Puzzle:
    dark, _ = _areas("aaaa abba abbb aabb")
    across, down = {(1, 0): 16, (2, 0): 19, (3, 1): 3}, {(0, 1): 17, (0, 2): 18, (1, 3): 3}
    return kakuro(4, 4, dark, across, down)


EXAMPLES: dict[str, Callable[[], Puzzle]] = {
    "Sudoku": lambda: sudoku(4, {(0, 0): 1, (0, 3): 4, (1, 2): 1, (2, 1): 1, (3, 0): 4, (3, 2): 2}),
    "Jigsaw Sudoku": lambda: sudoku(
        4, {(0, 2): 3, (1, 1): 4, (2, 3): 2, (3, 0): 4}, regions=_areas("aaab cabb ccdb cddd")
    ),
    "Latin Square": lambda: sudoku(
        4, {(0, 0): 1, (0, 1): 2, (1, 0): 2, (1, 3): 1, (2, 2): 1, (3, 3): 3}, boxes=False
    ),
    "Killer Sudoku": _killer,
    "KenKen": _kenken,
    "Kakuro": _kakuro,
    "LYNE": lambda: lyne(["AaB", "b2a", "B0A"]),
}
