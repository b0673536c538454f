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
    values = {str(digit): digit for digit in board.values}
    texts = [str(value).strip() for value in solution]
    if not values.keys() >= set(texts) or set(texts) == {"0"}:
        return None
    return {cell: values[text] for cell, text in zip(board.cells, texts, strict=True)}


def whole_answer(puzzle: Puzzle) -> dict[Cell, int] | None:
    """The answer with the givens, if together they fill the board."""
    digits = {**(puzzle.answer or {}), **puzzle.givens}
    return digits if puzzle.answer and len(digits) == len(puzzle.board.cells) else None


def flat(digits: Mapping[Cell, int], board: Board) -> list[int]:
    return [digits.get(cell, 0) for cell in board.cells]
