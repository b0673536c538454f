"""No step ever removes a digit of a solution."""

from dataclasses import replace
from random import Random

import pytest

from bench.soundness import Tally, check_mixed, steps_and_faults
from gridwright import families, solver
from gridwright.explainer import TECHNIQUES, Grader, attempt_line, explain, grade
from gridwright.explainer.engine import NEED_UNIQUENESS, Engine
from gridwright.families.sudoku import sudoku
from gridwright.rules import ExtraRegion, GivenCandidates, GreaterThan, KillerCage
from gridwright.solver.kernel import Search
from support import random_puzzles
from support.explaining import (
    all_but_singles_and,
    classic,
    minimal_lines,
    variants_of,
    with_one_solution,
)
from support.variants import MAKERS

FAMILIES = {
    "killer": lambda seed: random_puzzles.random_killer(seed, 6, 6),
    "kenken": lambda seed: random_puzzles.random_kenken(seed, 6),
    "kakuro": lambda seed: random_puzzles.random_kakuro(seed, 7),
    "lyne": lambda seed: random_puzzles.random_lyne(seed, 5, 3),
}
FORESTALLED = ("X-chain", "jellyfish", "finned jellyfish", "nested trial")


def techniques_used(puzzle, rng):
    """With some left out, so that the rarer ones get their turn."""
    steps, faults = steps_and_faults(puzzle, rng.sample(list(TECHNIQUES), rng.choice([0, 10, 25])))
    assert not faults, puzzle
    return {step.technique for step in steps}


@pytest.mark.kernel
def test_every_classic_technique_is_sound():
    rng = Random(1)
    hard = [line for line in minimal_lines(600) if attempt_line(line, ceiling=3).solved is False]
    used = set().union(*(techniques_used(classic(line), rng) for line in hard))
    classics = {name for name, known in TECHNIQUES.items() if not known.needs_clues}
    assert used | {*FORESTALLED, "exhaustive trial"} >= classics


@pytest.mark.kernel
@pytest.mark.parametrize("family", FAMILIES)
def test_no_solution_of_many_is_lost(family):
    rng = Random(family)
    used = set().union(*(techniques_used(FAMILIES[family](seed), rng) for seed in range(40)))
    for seed in range(40 if family == "kenken" else 5):
        steps, faults = steps_and_faults(FAMILIES[family](seed), all_but_singles_and("trial"))
        assert not faults
        used.update(step.technique for step in steps)
    assert {"trial", "clue chain" if family in ("kakuro", "lyne") else "innies and outies"} <= used


@pytest.mark.parametrize("name", MAKERS)
def test_every_rule_is_explained_soundly_and_to_the_end(name):
    rng = Random(name)
    size = 9 if name in ("windoku", "entropic-line", "negative-kropki", "magic-square") else 6
    puzzles = list(variants_of(name, size, 3))
    assert puzzles
    for puzzle in puzzles:
        techniques_used(puzzle, rng)
        techniques_used(replace(puzzle, givens=dict(list(puzzle.givens.items())[1:])), rng)
        steps = explain(puzzle).steps
        placed = {(r, c): digit for step in steps for r, c, digit in step.placements}
        assert placed | puzzle.givens == solver.solve(puzzle).solution.grid


@pytest.mark.kernel
def test_mixed_rules_lose_no_solution():
    tally = check_mixed(400, Random(2))
    assert not tally.unsound
    assert {"combined sums", "sums of houses"} <= set(tally.techniques)


def test_the_check_notices_a_lost_digit(monkeypatch):
    start = Engine.start
    monkeypatch.setattr(Engine, "start", lambda *given: [2, *start(*given)[1:]])
    tally = Tally()
    tally.check(sudoku(4, {(0, 1): 2}), Random(1))
    assert tally.unsound


@pytest.mark.parametrize("technique", FORESTALLED)
def test_a_technique_that_others_usually_forestall_is_sound(technique):
    without = all_but_singles_and(technique)
    lines = minimal_lines(600)[: 20 if technique == "nested trial" else 150]
    found = [steps_and_faults(classic(line), without, ceiling=10.4) for line in lines]
    assert not any(faults for _, faults in found)
    assert any(step.technique == technique for steps, _ in found for step in steps)


def needing_a_unique_rectangle():
    for line in minimal_lines(600):
        for step in explain(classic(line)).steps if attempt_line(line).rating == 4.5 else ():
            if step.technique == "unique rectangle":
                yield classic(line)
                break


def deadly_rectangle(grid):
    """Four cells in two boxes whose two digits can swap, or None."""
    for top, left in grid:
        for bottom, right in grid:
            corners = (top, left), (top, right), (bottom, right), (bottom, left)
            a, b, c, d = map(grid.get, corners)
            in_two_boxes = (top // 3 == bottom // 3) != (left // 3 == right // 3)
            if top < bottom and left < right and in_two_boxes and (a, b) == (c, d):
                return corners
    return None


def tie_breakers(grid, corners):
    """Rules that each tell the rectangle's two fillings apart."""
    a, b, c, _ = corners
    twin = next(x for x in grid if grid[x] == grid[b] and x not in corners)
    yield GreaterThan((a, b) if grid[a] > grid[b] else (b, a))
    yield KillerCage((a, twin), grid[a] + grid[twin])
    yield ExtraRegion((c, twin))


@pytest.mark.kernel
def test_a_rectangle_that_a_rule_decides_is_not_deadly():
    misled = 0
    for seed in range(25):
        grid = random_puzzles.filled(sudoku(), seed)
        corners = deadly_rectangle(grid)
        for rule in tie_breakers(grid, corners) if corners else ():
            # One corner is open to other digits, so the rectangle shows before it is solved.
            domains = [1 << grid[cell] for cell in grid]
            pair = 1 << grid[corners[0]] | 1 << grid[corners[1]]
            for row, column in corners:
                domains[9 * row + column] = pair
            row, column = corners[3]
            extra = next(x for x in range(1, 10) if not pair >> x & 1)
            open_cells = [v for v, cell in enumerate(grid) if grid[cell] == extra]
            for variable in open_cells:
                domains[variable] = 0b1111111110
            domains[9 * row + column] |= 1 << extra
            others = [name for name in TECHNIQUES if name not in NEED_UNIQUENESS]
            plain, variant = (families.lower(sudoku(rules=rules)) for rules in ([], [rule]))
            assert Search(variant).run(2, domains=domains).count == 1
            misled += bool(Engine(plain).run(domains, "rounds", without=others).steps)
            assert not Engine(variant).run(domains, "rounds", without=others).steps
    assert misled > 10


def test_a_rectangle_is_not_deadly_where_an_unmarked_rule_bars_the_swap():
    # The 1s and 3s of this grid could swap in r1c1, r1c3, r2c1 and r2c3, but r1c1 may not be 3.
    rows = [(1, 2, 3, 4), (3, 4, 1, 2), (2, 1, 4, 3), (4, 3, 2, 1)]
    domains = [1 << digit for row in rows for digit in row]
    for variable in (0, 2, 4, 6):
        domains[variable] = 0b1010
    domains[1] = domains[0] = 0b1110
    domains[9] = 0b0110
    others = [name for name in TECHNIQUES if name not in NEED_UNIQUENESS]
    plain, ruled = (
        Engine(families.lower(sudoku(4, rules=rules))).run(domains, "rounds", without=others)
        for rules in ([], [GivenCandidates((0, 0), (1, 2))])
    )
    assert plain.steps
    assert not ruled.steps


@pytest.mark.parametrize("name", ["diagonal", "killer-cage", "thermometer"])
def test_uniqueness_steps_alone_are_sound_on_variants(name):
    taken = 0
    for puzzle in (*variants_of(name, 6, 200), *variants_of(name, 9, 120)):
        steps, faults = steps_and_faults(puzzle, all_but_singles_and(*NEED_UNIQUENESS))
        assert not faults
        taken += sum(step.technique in NEED_UNIQUENESS for step in steps)
    assert taken >= 3


def test_uniqueness_is_not_assumed_of_a_puzzle_with_several_solutions():
    tempted = 0
    for puzzle in list(needing_a_unique_rectangle())[:4]:
        for cell in puzzle.givens:
            loose = replace(puzzle, givens={c: d for c, d in puzzle.givens.items() if c != cell})
            model = families.lower(loose)
            assumed = Grader(model).attempt(ceiling=6, unique=True)
            tempted += bool(set(assumed.techniques) & set(NEED_UNIQUENESS))
            attempt = Grader(model).attempt(ceiling=6)
            true = Search(model).candidates().masks
            assert not attempt.solved
            assert all(not t & ~left for t, left in zip(true, attempt.domains, strict=True))
            assert grade(loose).status == "multiple"
    assert tempted


@pytest.mark.parametrize("size", [4, 6, 12])
def test_other_sizes_are_sound(size):
    puzzle = with_one_solution(sudoku(size), size)
    assert not steps_and_faults(puzzle, ceiling=7.4)[1]
