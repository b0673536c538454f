from dataclasses import replace

import pytest

import gridwright
from gridwright.core.board import Board
from gridwright.families.kakuro import kakuro
from gridwright.generator.sameness import equivalence_key
from gridwright.rules import KillerCage, SudokuGrid


def test_exclude_knows_a_sudoku_turned_and_relabelled():
    first, second = gridwright.generate_many("sudoku", 2, seed=4)
    givens = {(c, 8 - r): digit % 9 + 1 for (r, c), digit in first.givens.items()}
    assert gridwright.generate(seed=4, exclude=[replace(first, givens=givens)]) == second


def test_a_mirrored_killer_is_the_same():
    puzzle = gridwright.generate("killer", size=6, seed=1)
    cages = [
        replace(cage, cells=tuple((r, 5 - c) for r, c in cage.cells))
        for cage in puzzle.rules_of(KillerCage)
    ]
    assert equivalence_key(replace(puzzle, rules=(*puzzle.rules[:3], *cages))) == equivalence_key(
        puzzle
    )


def test_a_kakuro_upside_down_is_the_same():
    dark = [(0, 0), (0, 1), (0, 2), (1, 0), (2, 0)]
    upright, flipped, other = (
        equivalence_key(kakuro(3, 3, dark, {(1, 0): top, (2, 0): bottom}, {(0, 1): 4, (0, 2): 6}))
        for top, bottom in ((3, 7), (7, 3), (4, 6))
    )
    assert upright == flipped != other


@pytest.mark.parametrize(("level", "is_same"), [("BA/bA/B0", True), ("AB/Ab/B0", False)])
def test_a_level_turned_and_recoloured_is_the_same(level, is_same):
    assert (
        equivalence_key(gridwright.load(level)) == equivalence_key(gridwright.load("AaA/BB0"))
    ) == is_same


def test_overlapping_grids_are_the_same_when_mirrored_but_not_when_laid_out_otherwise():
    def key(corners, given):
        rules = tuple(SudokuGrid(*corner) for corner in corners)
        return equivalence_key(gridwright.Puzzle("sudoku", Board(4, 10, 4), rules, {given: 1}))

    assert key([(0, 0), (0, 2), (0, 6)], (0, 0)) == key([(0, 0), (0, 4), (0, 6)], (0, 9))
    assert key([(0, 0), (0, 2), (0, 6)], (0, 0)) != key([(0, 0), (0, 4), (0, 6)], (0, 0))
