"""KenKen: a Latin square cut into cages."""

from collections.abc import Iterable, Mapping
from typing import Unpack

from gridwright.core.board import Cell, name_of
from gridwright.core.errors import PuzzleError
from gridwright.core.puzzle import Puzzle
from gridwright.families.family import Details, Family
from gridwright.families.sudoku import square_board
from gridwright.rules.houses import Columns, Rows
from gridwright.rules.kenken import KenKenCage


class KenKen(Family):
    def validate_rules(self, puzzle: Puzzle) -> None:
        caged: set[Cell] = set()
        for cage in puzzle.rules_of(KenKenCage):
            if shared := caged.intersection(cage.cells):
                raise PuzzleError(f"{name_of(min(shared))} lies in two cages.")
            caged.update(cage.cells)


KENKEN = KenKen()


def kenken(
    size: int,
    cages: Iterable[KenKenCage],
    givens: Mapping[Cell, int] | None = None,
    **details: Unpack[Details],
) -> Puzzle:
    rules = (Rows(), Columns(), *cages)
    return KENKEN.validate(
        Puzzle("kenken", square_board(size), rules, dict(givens or {}), **details)
    )
