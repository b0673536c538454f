"""Classic 9x9 lines of the tests' own making, and a judge that shares nothing with the kernel."""

import random

HOUSES = [
    *([9 * row + column for column in range(9)] for row in range(9)),
    *([9 * row + column for row in range(9)] for column in range(9)),
    *([27 * (b // 3) + 3 * (b % 3) + 9 * (i // 3) + i % 3 for i in range(9)] for b in range(9)),
]
EMPTY = "." * 81


def solves(solution, line):
    return all(given in (".", digit) for given, digit in zip(line, solution, strict=True)) and all(
        {solution[cell] for cell in house} == set("123456789") for house in HOUSES
    )


def with_cells(line, changes):
    return "".join(changes.get(cell, digit) for cell, digit in enumerate(line))


def clues_of(line):
    return [cell for cell, digit in enumerate(line) if digit != "."]


def scattered(chance: random.Random, clues):
    """Digits at random, no two alike in a house. Such a grid has any number of solutions."""
    cells = ["."] * 81
    for cell in chance.sample(range(81), clues):
        seen = {cells[other] for house in HOUSES if cell in house for other in house}
        cells[cell] = chance.choice(sorted(set("123456789") - seen) or ["."])
    return "".join(cells)


# No solution: 1, 2 and 3 have two cells of the first row between them, which singles do not show.
CROWDED = (
    "........."
    "...123..."
    "......123"
    "1........"
    "2........"
    "3........"
    "........."
    "........."
    "........."
)  # fmt: skip

# No solution, for a reason that the vector path does not see. It hands this grid over.
STUBBORN = ".8.2....1....................185..3....3..4........9.............5.....8..9.4...5"
