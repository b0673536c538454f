"""Suguru: a region of N cells holds the digits 1 to N, and equal digits never touch."""

import re
from collections.abc import Iterator, Sequence
from itertools import product
from random import Random
from string import ascii_lowercase

from gridwright import Board, Cell, Family, Gap, Grid, Model, Puzzle, PuzzleError, Rule, Sizes
from gridwright.core.board import is_connected, name_of
from gridwright.rules import AntiKing, Region

USUAL_DIGITS = 5
STEPS = 20_000
AROUND = list(product((-1, 0, 1), repeat=2))
CELL = re.compile(r"([a-z]+)([1-9.])", re.IGNORECASE)
"""A cell in a text file: its region's letters, then its given digit or a full stop."""
LETTERS = ["".join(p) for length in (1, 2) for p in product(ascii_lowercase, repeat=length)]


class RegionSize(Rule):
    """No digit is higher than the number of cells in its region."""

    name = "region-size"
    kinds = ("suguru",)

    def broken(self, grid: Grid, puzzle: Puzzle) -> set[Cell]:
        regions = puzzle.rules_of(Region)
        return {cell for r in regions for cell in r.cells if grid.get(cell, 0) > len(r.cells)}

    def lower(self, model: Model, puzzle: Puzzle) -> None:
        for region in puzzle.rules_of(Region):
            for cell in region.cells:
                model.restrict(cell, range(1, len(region.cells) + 1))


class Suguru(Family):
    name = "suguru"
    rules = (Region,)
    fixed_rules = (RegionSize(), AntiKing())
    sizes = Sizes(usual=(6, 6), sides=range(4, 11))
    first_tool = "area"

    def blank(self, rows: int, columns: int) -> Puzzle:
        return self.puzzle(rows, columns, [], {})

    def puzzle(
        self, rows: int, columns: int, regions: list[list[Cell]], givens: dict[Cell, int]
    ) -> Puzzle:
        board = Board(rows, columns, max([USUAL_DIGITS, *map(len, regions)]))
        outlined = map(Region, sorted(tuple(sorted(region)) for region in regions))
        return Puzzle(self.name, board, (*self.fixed_rules, *outlined), givens)

    def gaps(self, puzzle: Puzzle) -> Iterator[Gap]:
        inside = [cell for region in puzzle.rules_of(Region) for cell in region.cells]
        if astray := tuple(cell for cell in puzzle.board.cells if inside.count(cell) != 1):
            yield Gap("Every cell must lie in exactly one region.", astray)
        for cells in (r.cells for r in puzzle.rules_of(Region) if not is_connected(r.cells)):
            yield Gap(f"The region at {name_of(min(cells))} must be in one piece.", cells)

    def validate_rules(self, puzzle: Puzzle) -> None:
        for gap in self.gaps(puzzle):
            raise PuzzleError(gap.text)

    def confidence(self, lines: Sequence[str]) -> float:
        words = lines[0].split()
        return 0.9 if len(words) > 2 and all(map(CELL.fullmatch, words)) else 0

    def read(self, lines: Sequence[str]) -> Puzzle:
        regions: dict[str, list[Cell]] = {}
        givens, columns = {}, len(lines[0].split())
        for row, line in enumerate(lines):
            if len(line.split()) != columns:
                raise PuzzleError(f"this row must have {columns} cells, as the first has.", row + 1)
            for column, word in enumerate(line.split()):
                if not (match := CELL.fullmatch(word)):
                    raise PuzzleError(f"{word!r} is no cell. Write one as a3 or a.", row + 1)
                regions.setdefault(match[1].lower(), []).append((row, column))
                if match[2] != ".":
                    givens[row, column] = int(match[2])
        return self.puzzle(len(lines), columns, list(regions.values()), givens)

    def write(self, puzzle: Puzzle) -> Iterator[str]:
        letters = {c: LETTERS[n] for n, r in enumerate(puzzle.rules_of(Region)) for c in r.cells}
        for cells in map(puzzle.board.row, range(puzzle.board.rows)):
            yield " ".join(f"{letters[cell]}{puzzle.givens.get(cell, '.')}" for cell in cells)

    def random_layout(self, rows: int, columns: int, rng: Random) -> Puzzle | None:
        """Few random layouts can be filled, so regions grow with their digits: 1, then 2, ..."""
        board = Board(rows, columns, USUAL_DIGITS)
        free = list(board.cells)
        region_at: dict[Cell, list[Cell]] = {}
        for _ in range(STEPS):
            if not free:
                regions = [region for cell, region in region_at.items() if region[0] == cell]
                return self.puzzle(rows, columns, regions, {})
            cell = rng.choice(free)
            touching = [c for c in board.neighbours(cell, AROUND) if c in region_at]
            taken = {region_at[c].index(c) + 1 for c in touching} | {USUAL_DIGITS + 1}
            beside = [region_at[c] for c in board.neighbours(cell) if c in region_at]
            if fitting := [region for region in (*beside, []) if len(region) + 1 not in taken]:
                region_at[cell] = min(fitting, key=len)
                region_at[cell].append(cell)
                free.remove(cell)
            else:  # No digit fits here, so a neighbour's region gives cells back.
                region = region_at[blocker := rng.choice(touching)]
                while blocker in region:
                    free.append(region.pop())
                    del region_at[free[-1]]
        return None
