"""No digit repeats at a chess piece's move."""

from collections.abc import Sequence
from typing import ClassVar

from gridwright.core.board import AROUND, Board, Cell, Grid, Place, name_of
from gridwright.core.model import Groups, Model
from gridwright.core.puzzle import Puzzle
from gridwright.core.rule import Candidates, Rule
from gridwright.rules.wording import listed


class _AntiChess(Rule):
    piece: ClassVar[str]
    moves: ClassVar[tuple[Cell, ...]]

    def broken(self, grid: Grid, puzzle: Puzzle) -> set[Cell]:
        return {
            (row, column)
            for (row, column), digit in grid.items()
            if any(grid.get((row + dr, column + dc)) == digit for dr, dc in self.moves)
        }

    def lower(self, model: Model, puzzle: Puzzle) -> None:
        model.distinct_groups(self._pairs, puzzle.board)

    @classmethod
    def _pairs(cls, board: Board) -> Groups:
        forwards = [move for move in cls.moves if move > (0, 0)]
        return (((a, b), "") for a in board.cells for b in board.neighbours(a, forwards))

    def because(
        self, place: Place, removed: Sequence[int], candidates: Candidates, puzzle: Puzzle
    ) -> str | None:
        near = puzzle.board.neighbours((place[0], place[1]), self.moves)
        holder = {candidates[cell][0]: cell for cell in near if len(candidates[cell]) == 1}
        if not holder.keys() >= set(removed):
            return None
        digits = listed(f"the {digit} in {name_of(holder[digit])}" for digit in removed)
        return f"{name_of(place)} is a {self.piece}'s move from {digits}"


class AntiKnight(_AntiChess):
    """Cells a knight's move apart hold different digits."""

    name = "anti-knight"
    title = "Anti-knight"
    piece = "knight"
    moves = ((-2, -1), (-2, 1), (-1, -2), (-1, 2), (1, -2), (1, 2), (2, -1), (2, 1))


class AntiKing(_AntiChess):
    """Cells that touch, even at a corner, hold different digits."""

    name = "anti-king"
    title = "Anti-king"
    piece = "king"
    moves = AROUND
