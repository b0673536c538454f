"""The stand-alone page's evaluator, run by Node.js, against the rules' own judges."""

import json
import shutil
import subprocess
from dataclasses import dataclass
from operator import eq
from pathlib import Path
from random import Random

import pytest

from gridwright import families, solver
from gridwright.core.rule import AreaRule
from gridwright.families import judge
from gridwright.families.sudoku import square_board, sudoku
from gridwright.publish.lowered import lowered
from gridwright.publish.view import key_of
from gridwright.rules import Doublers
from gridwright.solver.kernel import Search
from support import random_puzzles
from support.playing import (
    puzzle_of,
)
from support.variants import MAKERS

JUDGE_EACH = """
import { json } from "node:stream/consumers";
import { judge } from "#page/backend/evaluator.js";
const found = (await json(process.stdin)).map(([model, grids]) => grids.map((grid) => {
    const { ok, violations } = judge(model, grid, false);
    return [ok, violations.length === 0];
}));
console.log(JSON.stringify(found));
"""


@dataclass(frozen=True)
class SameHalf(AreaRule):
    """The two cells are both low or both high."""

    def broken(self, grid, puzzle):
        halves = {grid[cell] // 3 for cell in self.cells if cell in grid}
        return set(self.cells) if len(halves) > 1 else set()

    def lower(self, model, puzzle):
        halves = [model.helper([0, 1]) for _ in self.cells]
        for cell, half in zip(self.cells, halves, strict=True):
            model.sum([cell, half, model.helper([0, 1, 2])], 0, [1, -3, -1])
        model.pair(*halves, eq)


# Named afterwards, so that it does not join the rules that other tests go through.
SameHalf.name = "same-half"


def solutions(puzzle, most):
    model = families.lower(puzzle)
    found = Search(model).run(most, keep=most, seed=1, budget=5000).solutions
    return [dict(zip(model.places, values, strict=False)) for values in found]


def cases():
    """Puzzles, each with right grids and with grids that are nearly right."""
    rng, plain = Random(1), solutions(sudoku(4), 288)
    for make in [*MAKERS.values(), lambda *_: SameHalf(((0, 0), (2, 1)))]:
        for _ in range(3):
            puzzle = sudoku(4, rules=[make(rng, square_board(4))])
            yield puzzle, solutions(puzzle, 3) + rng.sample(plain, 10)
    for name in ("killer-cage", "arrow", "thermometer"):
        rules = [MAKERS[name](rng, square_board(4)), Doublers(clues=("killer-cage", "thermometer"))]
        puzzle = sudoku(4, rules=rules, digits=range(4))
        yield puzzle, solutions(puzzle, 3) + solutions(sudoku(4, digits=range(4)), 10)
    for seed in range(8):
        for family in ("kenken", "kakuro", "lyne"):
            puzzle = getattr(random_puzzles, f"random_{family}")(seed, 4)
            grid = solver.solve(puzzle, first=True).solution.grid
            pairs = [rng.sample(list(grid), 2) for _ in range(8)]
            yield puzzle, [grid, *({**grid, a: grid[b], b: grid[a]} for a, b in pairs)]
    loop = puzzle_of("AA0/000/aa0/a00")
    edges = dict.fromkeys(families.places_of(loop), 1)
    yield loop, [edges]


@pytest.mark.skipif(not shutil.which("node"), reason="Node.js is not installed")
def test_the_evaluator_agrees_with_the_judges_and_raises_no_false_alarm():
    rng, sent, expected = Random(2), [], []
    for puzzle, grids in cases():
        verdicts = [judge.check(puzzle, grid).ok for grid in grids]
        right = [grid for grid, ok in zip(grids, verdicts, strict=True) if ok]
        parts = [dict(rng.sample(list(grid.items()), len(grid) * 3 // 4)) for grid in right]
        keyed = [{key_of(place): v for place, v in grid.items()} for grid in grids + parts]
        sent.append([lowered(puzzle), keyed])
        expected.append([[ok, ok] for ok in verdicts] + [[False, True]] * len(parts))
    command = ["node", "--input-type=module", "--eval", JUDGE_EACH]
    found = subprocess.check_output(
        command, input=json.dumps(sent), cwd=Path(__file__).parent, text=True
    )
    assert json.loads(found) == expected
