"""The digits of a published puzzle, which neither SudokuPad nor f-puzzles has a key for."""

from gridwright.core import limits
from gridwright.core.board import Board, Cell
from gridwright.formats import words
from gridwright.formats.stored_answers import answer_in


def with_stated_digits(board: Board, text: str, solution: object) -> Board:
    """Those that the rules state, unless the setter's own solution has others."""
    stated = words.board_for(board, text)
    answer = answer_in(solution, board.with_digits(range(limits.DIGITS.most + 1)))
    if not answer or (used := set(answer.values())) <= set(stated.values):
        return stated
    # A solution that is only part filled has zeros for its gaps, and so repeats them.
    rows = map(board.row, range(board.rows))
    is_whole = all(len({answer[cell] for cell in row}) == len(row) for row in rows)
    return board.with_digits(used) if is_whole and len(used) >= board.digits else stated


def part_of_answer(solution: object, board: Board) -> dict[Cell, int] | None:
    """The digits of a solution that has other signs in some cells. Fog is cleared by them."""
    if not isinstance(solution, str | list) or len(solution) != len(board.cells):
        return None
    digits = {str(digit): digit for digit in board.values}
    signs = zip(board.cells, map(str, solution), strict=True)
    return {cell: digits[sign] for cell, sign in signs if sign in digits} or None
