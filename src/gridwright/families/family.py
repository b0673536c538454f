"""What the four families have in common."""

from collections.abc import Mapping, Sequence
from typing import TypedDict

from gridwright.core import limits
from gridwright.core.board import Board, Cell, Place, name_of
from gridwright.core.errors import PuzzleError
from gridwright.core.puzzle import Puzzle
from gridwright.core.scene import Shape


class Details(TypedDict, total=False):
    """Puzzle's keyword fields."""

    decorations: tuple[Shape, ...]
    title: str
    author: str
    description: str
    answer: Mapping[Cell, int] | None
    warnings: tuple[str, ...]
    labels: Mapping[str, str]


class Family:
    """A family whose cells take digits. Subclasses add what is particular to theirs."""

    def places(self, puzzle: Puzzle) -> Sequence[Place]:
        return puzzle.board.cells

    def values(self, puzzle: Puzzle) -> Sequence[int]:
        return range(1, puzzle.board.digits + 1)

    def goal(self, puzzle: Puzzle) -> str:
        return f"Fill each cell with a digit from 1 to {puzzle.board.digits}."

    def validate(self, puzzle: Puzzle) -> Puzzle:
        """The puzzle itself, or a PuzzleError if it is not well formed."""
        board = puzzle.board
        validate_size(board.rows, board.columns)
        limits.RULES.enforce(len(puzzle.rules))
        limits.DECORATIONS.enforce(len(puzzle.decorations))
        limits.TEXT_CHARACTERS.enforce(
            max(map(len, (puzzle.title, puzzle.author, puzzle.description)))
        )
        self.validate_board(board)
        for cell, digit in (*puzzle.givens.items(), *(puzzle.answer or {}).items()):
            if cell not in board:
                raise PuzzleError(f"{name_of(cell)} holds a digit, but is no cell of the board.")
            if not 1 <= digit <= board.digits:
                raise PuzzleError(
                    f"{name_of(cell)} holds {digit}, but digits run from 1 to {board.digits}."
                )
        cells = set(board.cells)
        for rule in puzzle.rules:
            if puzzle.kind not in rule.kinds:
                raise PuzzleError(f"the {rule.name} rule has no meaning in {puzzle.kind}.")
            footprint = rule.footprint
            limits.RULE_CELLS.enforce(len(footprint))
            if not cells.issuperset(footprint):
                stray = next(cell for cell in footprint if cell not in cells)
                raise PuzzleError(
                    f"a {rule.name} rule names {name_of(stray)}, which is no cell of the board."
                )
            rule.validate(puzzle)
        self.validate_rules(puzzle)
        return puzzle

    def validate_board(self, board: Board) -> None:
        limits.DIGITS.enforce(board.digits)
        if board.digits < 1:
            raise PuzzleError("a puzzle needs at least one digit.")
        if board.blocked:
            raise PuzzleError("only Kakuro and LYNE boards have blocked cells.")

    def validate_rules(self, puzzle: Puzzle) -> None:
        """Raise PuzzleError if the rules together do not make a puzzle of this family."""


def validate_size(rows: int, columns: int) -> None:
    limits.BOARD_SIDE.enforce(max(rows, columns))
    if min(rows, columns) < 1:
        raise PuzzleError("the board has no cells.")


def validate_blocked(board: Board) -> None:
    if len(board.cells) + len(board.blocked) != board.rows * board.columns:
        raise PuzzleError("a blocked cell lies outside the board.")
