"""Dutch flat mates."""

from collections.abc import Sequence
from dataclasses import dataclass

from gridwright.core.board import Board, Cell, Grid, Place, name_of
from gridwright.core.model import Model
from gridwright.core.puzzle import Puzzle
from gridwright.core.rule import Candidates, Rule


class DutchFlatMates(Rule):
    """Every middle digit (5 of 1 to 9) has the lowest digit directly above it, or the highest
    directly below it, or both."""

    name = "dutch-flat-mates"
    aliases = ("dutch flatmates", "dutch flats")

    def broken(self, grid: Grid, puzzle: Puzzle) -> set[Cell]:
        board = puzzle.board

        def may_hold(cell: Cell, digit: int) -> bool:
            return cell in board and grid.get(cell, digit) == digit

        return {
            (row, column)
            for (row, column), digit in grid.items()
            if digit == _middle(board)
            and not may_hold((row - 1, column), board.lowest)
            and not may_hold((row + 1, column), board.highest)
        }

    def lower(self, model: Model, puzzle: Puzzle) -> None:
        for cell in puzzle.board.cells:
            mates = _mates(cell, puzzle.board)
            model.automaton(
                (cell, *mates), _FindsAMate(_middle(puzzle.board), tuple(mates.values()))
            )

    def because(
        self, place: Place, removed: Sequence[int], candidates: Candidates, puzzle: Puzzle
    ) -> str | None:
        cell, board = (place[0], place[1]), puzzle.board
        low, middle, high = board.lowest, _middle(board), board.highest

        def open_to(home: Cell) -> set[Cell]:
            return {mate for mate, d in _mates(home, board).items() if d in candidates[mate]}

        if list(removed) == [middle] and not open_to(cell):
            return f"{middle} in {name_of(cell)} would have no {low} above it and no {high} below"
        for home in _mates(cell, board):
            needed = _mates(home, board)[cell]
            if (
                list(candidates[home]) == [middle]
                and open_to(home) <= {cell}
                and needed not in removed
            ):
                lacks = f"{high} below" if needed == low else f"{low} above"
                return f"the {middle} in {name_of(home)} has no {lacks}, so this cell is {needed}"
        return None

    @property
    def label(self) -> str:
        return "the Dutch flat mates rule"


def _middle(board: Board) -> int:
    """Of two, the lower."""
    return board.values[(board.digits - 1) // 2]


def _mates(cell: Cell, board: Board) -> dict[Cell, int]:
    row, column = cell
    wanted = {(row - 1, column): board.lowest, (row + 1, column): board.highest}
    return {mate: digit for mate, digit in wanted.items() if mate in board}


@dataclass(frozen=True)
class _FindsAMate:
    """Reads a cell and then its neighbours. The state is whether a middle digit still waits."""

    middle: int
    wanted: tuple[int, ...]
    start = False

    def step(self, state: bool, value: int, position: int) -> bool:
        if position == 0:
            return value == self.middle
        return state and value != self.wanted[position - 1]

    def accepts(self, state: bool) -> bool:
        return not state
