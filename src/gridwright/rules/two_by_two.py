"""Every 2×2 square holds a digit of each of three classes."""

from abc import abstractmethod
from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from gridwright.core.board import Board, Cell, Grid, Place, name_of
from gridwright.core.model import Model
from gridwright.core.puzzle import Puzzle
from gridwright.core.rule import Candidates, Rule
from gridwright.rules.judging import blamed
from gridwright.rules.wording import listed

_Classes = tuple[tuple[int, ...], ...]


class _EverySquare(Rule):
    @abstractmethod
    def classes(self, board: Board) -> _Classes: ...

    def broken(self, grid: Grid, puzzle: Puzzle) -> set[Cell]:
        classes, wrong = self.classes(puzzle.board), set()
        for square in _squares(puzzle.board):
            digits = [grid[cell] for cell in square if cell in grid]
            missing = sum(set(digits).isdisjoint(each) for each in classes)
            if missing > len(square) - len(digits):
                wrong |= blamed(square, grid)
        return wrong

    def lower(self, model: Model, puzzle: Puzzle) -> None:
        machine = _EachClass(self.classes(puzzle.board))
        for square in _squares(puzzle.board):
            model.automaton(square, machine)

    def because(
        self, place: Place, removed: Sequence[int], candidates: Candidates, puzzle: Puzzle
    ) -> str | None:
        classes = self.classes(puzzle.board)
        for square in (square for square in _squares(puzzle.board) if place in square):
            others = [set(candidates[cell]) for cell in square if cell != place]
            where = f"the 2×2 square at {name_of(square[0])}"
            for each in classes:
                digits = listed(each or ["nothing"], "or")
                if set(removed).isdisjoint(each) and all(o.isdisjoint(each) for o in others):
                    return f"{where} needs {digits}, and only {name_of(place)} can hold that"
                if set(removed) <= set(each) and sum(o <= set(each) for o in others) > 1:
                    return f"{where} already has two cells for {digits}, and has no room for more"
        return None

    @property
    def label(self) -> str:
        return f"the {self.title.lower()} rule"


class GlobalEntropy(_EverySquare):
    """Every 2×2 square holds a digit from the lowest third, one from the middle third and one
    from the highest."""

    name = "global-entropy"
    aliases = ("entropy",)

    def classes(self, board: Board) -> _Classes:
        digits, outer = board.values, round(board.digits / 3)
        return digits[:outer], digits[outer : board.digits - outer], digits[board.digits - outer :]


class GlobalModularity(_EverySquare):
    """Every 2×2 square holds digits that leave each of 0, 1 and 2 when divided by 3."""

    name = "global-modularity"
    aliases = ("global mod",)

    def classes(self, board: Board) -> _Classes:
        return tuple(tuple(d for d in board.values if d % 3 == left) for left in range(3))


def _squares(board: Board) -> Iterator[tuple[Cell, ...]]:
    for row, column in board.cells:
        square = (row, column), (row, column + 1), (row + 1, column), (row + 1, column + 1)
        if all(cell in board for cell in square):
            yield square


@dataclass(frozen=True)
class _EachClass:
    """The state is the set of classes seen."""

    classes: _Classes
    start = 0

    def step(self, state: int, value: int, position: int) -> int:
        return state | sum(1 << n for n, digits in enumerate(self.classes) if value in digits)

    def accepts(self, state: int) -> bool:
        return state.bit_count() == len(self.classes)
