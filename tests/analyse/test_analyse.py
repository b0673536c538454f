"""Each answer is held against plain counting, on boards small enough to count."""

import json
import random
from dataclasses import replace
from itertools import combinations

import pytest

from gridwright.analyse import candidates, conflict, needless, suggestion, verdict
from gridwright.families.judge import check
from gridwright.families.kakuro import kakuro
from gridwright.families.kenken import kenken
from gridwright.families.lyne import lyne
from gridwright.families.sudoku import sudoku
from gridwright.rules import (
    AntiKing,
    KenKenCage,
    KillerCage,
    NegativeDifference,
    Thermometer,
    WhiteDot,
)
from gridwright.solver import Stop, count

FULL = {
    (r, c): int(d)
    for r, row in enumerate(["1234", "3412", "2143", "4321"])
    for c, d in enumerate(row)
}
DARK = [(0, 0), (0, 1), (0, 2), (1, 0), (2, 0)]
EXTRAS = [
    KillerCage(((0, 0), (0, 1)), 3),
    KillerCage(((2, 2), (3, 2)), 6),
    Thermometer(((2, 1), (2, 0), (1, 0))),
    WhiteDot(((1, 2), (1, 3))),
]


def solutions(puzzle):
    return count(puzzle, limit=10_000).count


def draft(seed, givens, wrong=0):
    chance = random.Random(seed)
    digits = dict(chance.sample(sorted(FULL.items()), givens))
    digits |= {cell: chance.randint(1, 4) for cell in chance.sample(sorted(FULL), wrong)}
    return sudoku(4, digits, chance.sample(EXTRAS, 2))


def with_given(puzzle, cell, digit):
    return replace(puzzle, givens={**puzzle.givens, cell: digit})


def only(puzzle, clues):
    """The 4×4 with just these clues: cells for givens, indices for rules."""
    givens = {clue: puzzle.givens[clue] for clue in clues if isinstance(clue, tuple)}
    return sudoku(4, givens, [puzzle.rules[clue] for clue in clues if isinstance(clue, int)])


def every_clue(puzzle):
    return [*puzzle.givens, *range(3, len(puzzle.rules))]


def named(clues):
    return [clue.cells[0] if clue.rule is None else clue.rule for clue in clues]


def test_the_verdict_goes_from_many_to_one_to_none():
    assert verdict(sudoku(4)).text == "288 solutions"
    assert verdict(sudoku(4, FULL)).text == "One solution"
    assert verdict(sudoku(4, {(0, 0): 1, (0, 3): 1})).text == "No solution"


def test_a_count_that_just_reaches_the_limit_is_exact():
    assert verdict(sudoku(4), limit=288).exact
    assert verdict(sudoku(4), limit=287).text == "More than 287 solutions"


def test_an_empty_board_has_more_solutions_than_are_counted():
    assert verdict(sudoku(9), patience=60).text == "More than 1,000 solutions"


def test_two_solutions_differ_on_a_deadly_rectangle():
    rectangle = {(0, 0), (0, 1), (2, 0), (2, 1)}
    puzzle = sudoku(4, {cell: digit for cell, digit in FULL.items() if cell not in rectangle})
    found = verdict(puzzle)
    assert {place for place, _, _ in found.differences} == rectangle
    assert all(check(puzzle, solution.grid) for solution in found.solutions)


def test_work_that_is_stopped_claims_nothing():
    stop, puzzle = Stop(), sudoku(16, {(0, 0): 1, (0, 1): 1})
    stop.set()
    assert conflict(puzzle, stop=stop) is None
    assert not candidates(sudoku(16), stop=stop).complete
    assert not verdict(sudoku(16), stop=stop).exact


@pytest.mark.parametrize("seed", range(8))
def test_a_true_candidate_is_a_digit_that_leaves_a_solution(seed):
    puzzle = draft(seed, 2)
    for cell, digits in candidates(puzzle).values.items():
        possible = [puzzle.givens[cell]] if cell in puzzle.givens else range(1, 5)
        assert list(digits) == [d for d in possible if solutions(with_given(puzzle, cell, d))]


@pytest.mark.parametrize("seed", range(8))
def test_the_suggested_given_leaves_the_fewest_solutions(seed):
    puzzle = draft(seed, 1)
    empty = FULL.keys() - puzzle.givens.keys()
    left = {solutions(with_given(puzzle, cell, d)) for cell in empty for d in range(1, 5)}
    found = suggestion(puzzle, patience=60)
    assert found.best
    assert found.remaining == solutions(found.puzzle) == min(left - {0})


def test_a_given_is_suggested_when_there_are_too_many_solutions_to_list():
    puzzle = sudoku(6, {(0, c): c + 1 for c in range(6)} | {(1, 0): 4, (2, 0): 2})
    assert solutions(puzzle) > 1001
    found = suggestion(puzzle, patience=60)
    assert found.exact
    assert 0 < found.remaining == solutions(found.puzzle) < 1000


def test_a_lyne_level_is_mended_by_changing_a_node():
    level = lyne(["Aaa", "aaa", "aaA"])
    found = suggestion(level, patience=60)
    assert found.digit is None
    assert 0 < found.remaining == solutions(found.puzzle) < solutions(level)


def test_a_puzzle_with_one_solution_needs_no_suggestion_and_has_no_conflict():
    assert suggestion(sudoku(4, FULL)) is None
    assert conflict(sudoku(4, FULL)) is None


@pytest.mark.parametrize("seed", [s for s in range(30) if not solutions(draft(s, 4, wrong=2))])
def test_no_fewer_clues_conflict_than_those_that_are_named(seed):
    puzzle = draft(seed, 4, wrong=2)
    found = conflict(puzzle, patience=60)
    assert found.smallest
    assert not solutions(only(puzzle, named(found.clues)))
    fewer = combinations(every_clue(puzzle), len(found.clues) - 1)
    assert all(solutions(only(puzzle, clues)) for clues in fewer)


def test_a_global_rule_can_be_part_of_a_conflict():
    found = conflict(sudoku(9, {(0, 0): 1, (2, 2): 5, (3, 1): 5}, [AntiKing()]))
    assert [clue.label for clue in found.clues] == [
        "the given 5 at r3c3",
        "the given 5 at r4c2",
        "the anti-king rule",
    ]


def test_regions_that_admit_no_grid_are_themselves_the_conflict():
    found = conflict(sudoku(2, regions=[[(0, 0), (1, 1)], [(0, 1), (1, 0)]]))
    assert any("region" in clue.label for clue in found.clues)


def test_an_impossible_total_or_cage_or_node_is_a_conflict_by_itself():
    totals = kakuro(3, 3, DARK, {(1, 0): 18, (2, 0): 3}, {(0, 1): 10, (0, 2): 11})
    cages = kenken(3, [KenKenCage(((0, 0), (0, 1)), 5, "x"), KenKenCage(((1, 0), (1, 1)), 3)])
    assert [clue.label for clue in conflict(totals).clues] == ["the 18 across run at r2c2"]
    assert [clue.label for clue in conflict(cages).clues] == ["the 5× cage at r1c1"]
    assert [clue.cells for clue in conflict(lyne(["AaA", "aa4"])).clues] == [((1, 2),)]


@pytest.mark.parametrize("seed", [s for s in range(20) if solutions(draft(s, 4)) == 1])
def test_a_clue_is_needless_if_one_solution_is_left_without_it(seed):
    puzzle = draft(seed, 4)
    clues = set(every_clue(puzzle))
    found = needless(puzzle)
    assert found.complete
    assert set(named(found.clues)) == {
        c for c in clues if solutions(only(puzzle, clues - {c})) == 1
    }


def test_a_dot_is_needed_where_the_lack_of_one_is_a_clue():
    pairs = [(a, b) for a, b in combinations(FULL, 2) if abs(a[0] - b[0]) + abs(a[1] - b[1]) == 1]
    dots = [WhiteDot(pair) for pair in pairs if abs(FULL[pair[0]] - FULL[pair[1]]) == 1]
    found = needless(sudoku(4, FULL, [*dots, NegativeDifference()]))
    assert [clue.label for clue in found.clues if clue.rule] == ["the negative-difference rule"]


def test_the_command_lists_candidates_for_people_and_for_programs(cli):
    line = "..343412..434321"
    assert cli("candidates", line).stdout.split("\n")[0].split() == ["12", "12", "3", "4"]
    answer = json.loads(cli("candidates", line, "--json").stdout)
    assert (answer["status"], answer["candidates"][2]) == ("multiple", [[1, 2], [1, 2], [4], [3]])
    assert cli("candidates", "AB/BA").returncode == 1
