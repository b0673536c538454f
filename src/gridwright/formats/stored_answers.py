"""The setter's solution as other programs' JSON keeps it: flat, as numbers or as one string."""

from collections.abc import Mapping

from gridwright.core.board import Board, Cell
from gridwright.core.puzzle import Puzzle


def answer_in(solution: object, board: Board) -> dict[Cell, int] | None:
    """Those programs also store blank and part-filled grids there, which are no answer."""
    if type(solution) is int:
        solution = str(solution)
    if isinstance(solution, str):
        solution = solution.split(",") if "," in solution else list(solution.strip())
    if not isinstance(solution, list) or len(solution) != len(board.cells):
        return None
    values = {str(digit): digit for digit in range(1, board.digits + 1)}
    digits = [values.get(str(value).strip(), 0) for value in solution]
    return dict(zip(board.cells, digits, strict=True)) if all(digits) else None


def whole_answer(puzzle: Puzzle) -> dict[Cell, int] | None:
    """The answer with the givens, if together they fill the board."""
    digits = {**(puzzle.answer or {}), **puzzle.givens}
    return digits if puzzle.answer and len(digits) == len(puzzle.board.cells) else None


def flat(digits: Mapping[Cell, int], board: Board) -> list[int]:
    return [digits.get(cell, 0) for cell in board.cells]
