"""Puzzles of mixed rules by the thousand, each built round a grid that keeps them all."""

from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import replace
from itertools import cycle, islice
from random import Random

from gridwright import families, rules
from gridwright.core.board import Board, Cell, Grid
from gridwright.core.errors import PuzzleError
from gridwright.core.puzzle import Puzzle
from gridwright.core.rule import Rule
from gridwright.families.sudoku import sudoku
from gridwright.solver.kernel import Search
from tests.support import variants

MAKERS: Mapping[str, Callable[[Random, Board], Rule]] = variants.MAKERS

_PUZZLES_A_GRID = 100
_SIZES = (*[4] * 14, *[5] * 6, *[6] * 18, 7, 9)
_GLOBAL = [name for name in MAKERS if rules.rule_named(name).layout == "global"]
_LOCAL = [name for name in MAKERS if name not in _GLOBAL]
_LINEAR = ("arrow", "killer-cage", "little-killer", "region-sum-line", "zipper-line", "sum-cage")
_MODIFIERS = ("doublers", "halvers", "negators", "doubled-cells", "negated-cells")


def _jigsaw(size: int, rng: Random) -> list[list[Cell]]:
    """Rows that have traded some cells with the rows beside them."""
    regions = [[(row, column) for column in range(size)] for row in range(size)]
    for upper in range(size - 1):
        for n in range(rng.randint(1, 2)):
            a, b = regions[upper], regions[upper + 1]
            a[-1 - n], b[n] = b[n], a[-1 - n]
    return regions


def _blank(name: str, rng: Random) -> Puzzle:
    """A board with the named rule, and now and then other digits or regions."""
    size = rng.choice(_SIZES[:-2] if name in _MODIFIERS else _SIZES)
    if name == "magic-square":
        return sudoku(9, rules=[MAKERS[name](rng, sudoku().board)])
    digits = rng.choice([None] * 6 + [range(size), sorted(rng.sample(range(1, 10), size))])
    regions = _jigsaw(size, rng) if size in (5, 7) or rng.random() < 0.1 else None
    blank = sudoku(size, regions=regions, digits=digits)
    if name in MAKERS:
        return _with(blank, [MAKERS[name](rng, blank.board)])
    if name:
        cells = [tuple(rng.sample(blank.board.cells, size))] * name.endswith("cells")
        return _with(blank, [rules.rule_named(name)(*cells)])
    return blank


def _with(puzzle: Puzzle, more: Sequence[Rule]) -> Puzzle:
    return families.validate(replace(puzzle, rules=(*puzzle.rules, *more)))


def _kept_by(grid: Grid, blank: Puzzle, name: str, rng: Random) -> Iterator[Rule]:
    """Random clues of one kind that the grid seems to keep. The search has the last word."""
    for _ in range(60):
        try:
            rule = MAKERS[name](rng, blank.board)
            if (
                isinstance(rule, rules.KillerCage | rules.SumCage | rules.LittleKiller)
                and rule.total
            ):
                rule = replace(rule, total=sum(grid[cell] for cell in rule.cells))
            puzzle = replace(blank, rules=(*blank.rules, rule))
            rule.validate(puzzle)
            if not rule.broken(grid, puzzle):
                _with(blank, [rule])
                yield rule
        except PuzzleError:
            continue


def _round_one_grid(name: str, kinds: Sequence[str], rng: Random) -> Iterator[Puzzle]:
    try:
        blank = _blank(name, rng)
    except PuzzleError:
        return
    model = families.lower(blank)
    for values in Search(model).run(1, seed=rng.randrange(1 << 30), budget=500).solutions:
        grid: Grid = dict(zip(model.places, values, strict=False))
        clues = [rule for kind in kinds for rule in islice(_kept_by(grid, blank, kind, rng), 6)]
        clues, size = list(dict.fromkeys(clues)), blank.board.rows
        # Hidden doublers take long to lower, so each such grid gives fewer puzzles.
        for _ in range(_PUZZLES_A_GRID // (5 if name in _MODIFIERS else 1)):
            chosen = rng.sample(clues, min(len(clues), rng.randint(size - 2, 2 * size)))
            given = rng.sample(blank.board.cells, rng.randint(size - 4, size * size // 3))
            givens = {cell: grid[cell] for cell in given}
            yield replace(blank, rules=(*blank.rules, *chosen), givens=givens)


def mixed_puzzles(rng: Random) -> Iterator[Puzzle]:
    """Without end. Every rule takes its turn, and a few of the puzzles have no solution."""
    everywhere = [*_GLOBAL, *_MODIFIERS, "magic-square", *[""] * 30]
    turns, local = (cycle(rng.sample(names, len(names))) for names in (everywhere, _LOCAL))
    while True:
        kinds = [next(local), *rng.sample(_LOCAL, 3), *rng.sample(_LINEAR, rng.randint(0, 3))]
        yield from _round_one_grid(next(turns), kinds, rng)
