"""Puzzles for the explainer's tests, and a player who does what hints say."""

from dataclasses import replace
from functools import cache
from random import Random

from gridwright import families, generator
from gridwright.bulk import Workers
from gridwright.explainer import TECHNIQUES, hint
from gridwright.families.sudoku import from_digits, square_board, sudoku
from gridwright.solver.classic import minimals
from gridwright.solver.kernel import Search
from support.variants import MAKERS


def classic(line):
    return from_digits([int(mark) for mark in line.replace(".", "0")])


@cache
def minimal_lines(count):
    return [line for line, _ in minimals(range(count))]


@cache
def made(kind, count, size=None, grade=None):
    wanted = generator.request(kind, size=size, grade=grade)
    return list(generator.puzzles(wanted, count, 1, Workers(1)))


def with_one_solution(puzzle, seed):
    """The puzzle with just enough digits of some solution given, or None if it has none."""
    model, rng = families.lower(puzzle), Random(seed)
    search = Search(model)
    found = search.run(1, seed=seed, budget=2000).solutions
    if not found:
        return None
    domains = [1 << value for value in found[0][: len(model.places)]]
    domains += model.domains[len(model.places) :]
    givens = dict(zip(model.places, found[0], strict=False))
    for variable in rng.sample(range(len(givens)), len(givens)):
        wider = [*domains[:variable], model.domains[variable], *domains[variable + 1 :]]
        outcome = search.run(2, domains=wider, budget=300)
        if outcome.count == 1 and outcome.complete:
            domains = wider
            del givens[model.places[variable]]
    return replace(puzzle, givens=givens | dict(puzzle.givens))


def variants_of(name, size, count):
    """Uniquely solvable puzzles with up to three instances of one rule."""
    rng = Random(f"{name} {size}")
    for attempt in range(20 * count):
        rules = {MAKERS[name](rng, square_board(size)): None for _ in range(3 - attempt % 3)}
        if puzzle := with_one_solution(sudoku(size, rules=rules), attempt):
            yield puzzle
            if not (count := count - 1):
                return


def all_but_singles_and(*names):
    return [name for name, known in TECHNIQUES.items() if known.rating > 2.3 and name not in names]


def follow(found, grid, marks):
    for *place, value in found.placements:
        grid[min(tuple(place), (*place[2:], *place[:2]))] = value
    marks.update(((row, column), digits) for row, column, digits in found.marks)


def play_by_hints(puzzle):
    """Every hint to the end, and the grid that they fill."""
    grid, marks, hints = {}, {}, []
    while (found := hint(puzzle, grid, marks)).kind == "step":
        hints.append(found)
        follow(found, grid, marks)
        assert len(hints) < 2000, "the hints go round in circles"
    assert found.kind == "solved", found
    return hints, grid
