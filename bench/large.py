"""16×16 and 25×25 Sudoku, made here from seeds, against CP-SAT."""

import random
from collections.abc import Iterator

from bench.direct import against_cp_sat
from bench.harness import Options, Row
from gridwright.core.puzzle import Puzzle
from gridwright.families import lower
from gridwright.families.sudoku import from_digits, sudoku
from gridwright.solver.kernel import Search

TARGET = "never slower, goal 10×"


def run(options: Options) -> Iterator[Row]:
    for work, puzzles in {
        "16×16, minimal": [dug(16, seed, 0) for seed in range(6)],
        "25×25, unique, 47% given": [dug(25, seed, 0.47) for seed in range(3)],
        "16×16, 35% given at random": [scattered(16, seed, 0.35) for seed in range(6)],
        "25×25, 48% given at random": [scattered(25, seed, 0.48) for seed in range(3)],
        "25×25, 10% given at random": [scattered(25, seed, 0.10) for seed in range(1)],
    }.items():
        yield against_cp_sat(f"Sudoku: {work}", puzzles, options.rounds, TARGET)


def dug(size: int, seed: int, share: float) -> Puzzle:
    """Takes clues from a full grid while the solution stays the only one, down to a share."""
    model = lower(sudoku(size))
    search = Search(model)
    digits = search.run(1, seed=seed).solutions[0]
    domains = [1 << digit for digit in digits]
    for cell in random.Random(seed).sample(range(size * size), size * size):
        if sum(map(bool, digits)) <= share * size * size:
            break
        domains[cell] = model.alphabet & ~domains[cell]
        other = search.run(1, domains=domains, budget=3000)
        if other.complete and not other.count:
            domains[cell], digits[cell] = model.alphabet, 0
        else:
            domains[cell] = 1 << digits[cell]
    return from_digits(digits)


def scattered(size: int, seed: int, share: float) -> Puzzle:
    digits = Search(lower(sudoku(size))).run(1, seed=seed).solutions[0]
    chance = random.Random(seed)
    return from_digits([digit * (chance.random() < share) for digit in digits])
