"""What to tell someone who has broken a rule."""

from collections.abc import Collection

from gridwright.core.board import Board, Cell, Grid, name_of
from gridwright.core.rule import Rule
from gridwright.rules.houses import Boxes, Columns, Region, Rows, repeats
from gridwright.rules.overlapping import SudokuGrid


def complaint(
    rule: Rule, board: Board, cells: Collection[Cell] = (), grid: Grid | None = None
) -> str:
    """With the `cells` at fault and the grid, it names their rows, columns or boxes."""
    if type(rule) is Rows:
        return _repeat("row", "rows", {row + 1 for row, _ in cells})
    if type(rule) is Columns:
        return _repeat("column", "columns", {column + 1 for _, column in cells})
    if type(rule) is Boxes:
        boxes = enumerate(rule.groups(board), 1)
        return _repeat("box", "boxes", {n for n, box in boxes if any(c in cells for c in box)})
    if type(rule) is SudokuGrid:
        houses = [
            *((f"row {row[0][0] + 1}", row) for row in rule.rows(board)),
            *((f"column {column[0][1] + 1}", column) for column in rule.columns(board)),
            *((f"the box at {name_of(box[0])}", box) for box in rule.boxes(board)),
        ]
        names = (name for name, house in houses if repeats(grid or {}, house))
        return f"A digit repeats in {next(names, 'a row, column or box')} of {rule.label}."
    if type(rule) is Region:
        return f"A digit repeats in {rule.label}."
    return f"{rule.label[0].upper()}{rule.label[1:]} is broken. {rule.sentence()}"


def _repeat(house: str, houses: str, numbers: set[int]) -> str:
    if not numbers:
        return f"A digit repeats in a {house}."
    *others, last = map(str, sorted(numbers))
    if others:
        return f"Digits repeat in {houses} {', '.join(others)} and {last}."
    return f"A digit repeats in {house} {last}."
