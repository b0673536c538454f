"""Kakuro: white cells in runs, each headed by a dark cell with its total."""

from collections.abc import Iterable, Iterator, Mapping
from typing import Unpack

from gridwright.core import limits
from gridwright.core.board import Board, Cell, Grid, name_of
from gridwright.core.errors import PuzzleError
from gridwright.core.puzzle import Puzzle
from gridwright.core.rule import Rule
from gridwright.families.family import Details, Family, Gap, Sizes, validate_blocked, validate_size
from gridwright.rules.houses import Region
from gridwright.rules.kakuro import Run
from gridwright.rules.wording import counted


class OpenRun(Region):
    """Digits do not repeat in a run, even before it has a total."""

    @property
    def label(self) -> str:
        return f"the run with no total at {name_of(self.cells[0])}"


class Kakuro(Family):
    name = "kakuro"
    sizes = Sizes((8, 8), range(2, 201))
    first_tool = "dark"
    has_dark_cells = True

    def usual_digits(self, board: Board) -> int:
        return 9

    def goal(self, puzzle: Puzzle) -> str:
        return f"Fill each white cell with a digit from 1 to {puzzle.board.digits}."

    def validate_board(self, board: Board) -> None:
        limits.DIGITS.enforce(board.digits)
        validate_blocked(board)
        if not board.cells or board.digits < 1:
            raise PuzzleError("the board has no white cell.")

    def validate_rules(self, puzzle: Puzzle) -> None:
        """A draft may lack totals, but each that it has must head one whole stretch."""
        whole = set(stretches(puzzle.board))
        for run in puzzle.rules_of(Run):
            if (run.cells, run.across) not in whole or run.head not in puzzle.board.blocked:
                raise PuzzleError(f"{run.label} does not fill the space after a dark cell.")

    def text(self, puzzle: Puzzle, grid: Grid) -> Iterable[str]:
        from gridwright.families.terminal import kakuro_lines

        return kakuro_lines(puzzle, grid)

    def blank(self, rows: int, columns: int) -> Puzzle:
        """The size counts the dark first row and column."""
        if min(rows, columns) < 2:
            raise PuzzleError("a Kakuro needs at least 2 rows and 2 columns.")
        board = Board(rows, columns, 9)
        dark = frozenset((*board.row(0), *board.column(0)))
        return Puzzle(self.name, Board(rows, columns, 9, dark), ())

    def gaps(self, puzzle: Puzzle) -> Iterator[Gap]:
        runs = _runs_without_totals(puzzle)
        cells = {cell for run, _ in runs for cell in run}
        if runs:
            (first, across), more = runs[0], len(runs) - 1
            others = f" and {counted(more, 'other')}" if more else ""
            way = "across" if across else "down"
            text = f"No total yet for the {way} run at {name_of(first[0])}{others}."
            yield Gap(text, tuple(sorted(cells)))
        cells.update(cell for run in puzzle.rules_of(Run) for cell in run.cells)
        if loose := tuple(cell for cell in puzzle.board.cells if cell not in cells):
            text = f"The white cell {name_of(loose[0])} has no total in either direction."
            yield Gap(text, loose)

    def implied_rules(self, puzzle: Puzzle) -> Iterable[Rule]:
        return [OpenRun(cells) for cells, _ in _runs_without_totals(puzzle)]


def _runs_without_totals(puzzle: Puzzle) -> list[tuple[tuple[Cell, ...], bool]]:
    clued = {(run.cells, run.across) for run in puzzle.rules_of(Run)}
    return [run for run in stretches(puzzle.board) if len(run[0]) > 1 and run not in clued]


def stretches(board: Board) -> Iterator[tuple[tuple[Cell, ...], bool]]:
    """Each longest line of white cells, and whether it lies across."""
    white = set(board.cells)
    for row, column in board.cells:
        for down, right in ((0, 1), (1, 0)):
            if (row - down, column - right) not in white:
                cells = [(row, column)]
                while (onward := (cells[-1][0] + down, cells[-1][1] + right)) in white:
                    cells.append(onward)
                yield tuple(cells), bool(right)


def kakuro(
    rows: int,
    columns: int,
    dark: Iterable[Cell],
    across: Mapping[Cell, int],
    down: Mapping[Cell, int],
    givens: Mapping[Cell, int] | None = None,
    **details: Unpack[Details],
) -> Puzzle:
    """`across` and `down` give the totals by the dark cell that shows them.

    A stretch of one cell needs no total, as long as the cell has one the other way.
    """
    validate_size(rows, columns)
    board = Board(rows, columns, 9, frozenset(dark))
    unused = {True: dict(across), False: dict(down)}
    runs = []
    for cells, is_across in stretches(board):
        row, column = cells[0]
        total = unused[is_across].pop((row, column - 1) if is_across else (row - 1, column), None)
        if total is not None:
            runs.append(Run(cells, total, is_across))
        elif len(cells) > 1:
            way, side = ("across", "to its left") if is_across else ("down", "above it")
            raise PuzzleError(
                f"the {way} run at {name_of(cells[0])} has no total. Put one in a dark cell {side}."
            )
    for is_across, totals in unused.items():
        for cell, total in totals.items():
            way = "across" if is_across else "down"
            raise PuzzleError(
                f"the {way} total {total} at {name_of(cell)} has no white cell after it."
            )
    if loose := set(board.cells).difference(*(run.cells for run in runs)):
        raise PuzzleError(f"the white cell {name_of(min(loose))} has no total in either direction.")
    return Kakuro().validate(Puzzle("kakuro", board, tuple(runs), dict(givens or {}), **details))
