from gridwright.analyse.combinations import MOST_LISTED, combinations
from gridwright.families.sudoku import sudoku
from gridwright.rules import KillerCage
from support.playing import KENKEN, puzzle_of


def listed(puzzle, grid, cell):
    (cage,) = combinations(puzzle, grid, [cell])
    return cage.combinations


def test_a_combination_must_fit_cell_by_cell():
    puzzle = sudoku(9, rules=[KillerCage(((0, 0), (0, 1)), 7)])
    assert listed(puzzle, {}, (0, 0)) == [(1, 6), (2, 5), (3, 4)]
    assert listed(puzzle, {(5, 0): 1}, (0, 0)) == [(1, 6), (2, 5), (3, 4)]
    assert listed(puzzle, {(5, 0): 1, (6, 0): 6, (0, 8): 2}, (0, 0)) == [(3, 4)]
    assert listed(puzzle, {(0, 1): 9}, (0, 0)) == []


def test_a_kenken_cage_repeats_a_digit_only_round_a_corner():
    assert listed(puzzle_of(KENKEN), {}, (2, 2)) == [(1, 2, 3)]
    bent = puzzle_of("0,0,1\n0,1,1\n2,2,2\n0: 5+\n1: 7+\n2: 6+\n")
    assert listed(bent, {}, (0, 0)) == [(1, 1, 3), (1, 2, 2)]


def test_a_huge_cage_lists_its_first_combinations_and_says_that_there_are_more():
    puzzle = sudoku(25, rules=[KillerCage(tuple((0, c) for c in range(12)), 156)])
    (cage,) = combinations(puzzle, {}, [(0, 0)])
    assert (len(cage.combinations), cage.complete) == (MOST_LISTED, False)
