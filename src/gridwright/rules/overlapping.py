"""One whole Sudoku among several that overlap, as in a Samurai."""

from collections.abc import Iterator
from dataclasses import dataclass

from gridwright.core.board import Board, Cell, Grid, name_of
from gridwright.core.errors import PuzzleError
from gridwright.core.model import Model
from gridwright.core.puzzle import Puzzle
from gridwright.core.rule import Rule
from gridwright.core.scene import Box, Line, Shape
from gridwright.rules.houses import box_shape, repeats

Houses = list[tuple[Cell, ...]]


@dataclass(frozen=True)
class SudokuGrid(Rule):
    """Each of the overlapping grids is a Sudoku: no digit repeats in its rows, columns or boxes."""

    name = "grid"
    top: int
    left: int

    @property
    def label(self) -> str:
        return f"the grid at {name_of((self.top, self.left))}"

    def rows(self, board: Board) -> Houses:
        return self._blocks(board, 1, board.digits)

    def columns(self, board: Board) -> Houses:
        return self._blocks(board, board.digits, 1)

    def boxes(self, board: Board) -> Houses:
        """A grid of a prime size has none."""
        shape = box_shape(board.digits)
        return self._blocks(board, *shape) if shape else []

    def cells(self, board: Board) -> tuple[Cell, ...]:
        return self._blocks(board, board.digits, board.digits)[0]

    def _blocks(self, board: Board, height: int, width: int) -> Houses:
        return [
            tuple((top + r, left + c) for r in range(height) for c in range(width))
            for top in range(self.top, self.top + board.digits, height)
            for left in range(self.left, self.left + board.digits, width)
        ]

    def broken(self, grid: Grid, puzzle: Puzzle) -> set[Cell]:
        size = puzzle.board.digits
        height, width = box_shape(size) or (1, 1)
        houses: dict[object, list[Cell]] = {}
        for r in range(size):
            for c in range(size):
                for house in (("row", r), ("column", c), ("box", r // height, c // width)):
                    houses.setdefault(house, []).append((self.top + r, self.left + c))
        return {cell for cells in houses.values() for cell in repeats(grid, cells)}

    def lower(self, model: Model, puzzle: Puzzle) -> None:
        # A line of the board may pass through several grids, so a name says where it runs.
        board = puzzle.board
        across = f"c{self.left + 1}–c{self.left + board.digits}"
        down = f"r{self.top + 1}–r{self.top + board.digits}"
        for row in self.rows(board):
            model.distinct(row, f"row {row[0][0] + 1} ({across})")
        for column in self.columns(board):
            model.distinct(column, f"column {column[0][1] + 1} ({down})")
        for box in self.boxes(board):
            model.distinct(box, f"the box at {name_of(box[0])}")

    def draw(self, puzzle: Puzzle) -> Iterator[Shape]:
        size, top, left = puzzle.board.digits, self.top, self.left
        height, width = box_shape(size) or (size, size)
        for y in range(top + height, top + size, height):
            yield Line(((left, y), (left + size, y)), style="border")
        for x in range(left + width, left + size, width):
            yield Line(((x, top), (x, top + size)), style="border")
        yield Box((left + size / 2, top + size / 2), size, size, style="grid-frame")

    def validate(self, puzzle: Puzzle) -> None:
        board = puzzle.board
        for cell in self.cells(board):
            if cell not in board:
                where = "is blocked" if cell in board.blocked else "is off the board"
                raise PuzzleError(f"{self.label} takes in {name_of(cell)}, which {where}.")
