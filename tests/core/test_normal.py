from dataclasses import replace

from gridwright import families
from gridwright.core.board import Board
from gridwright.core.model import GroupRole
from gridwright.core.normal import normalised
from gridwright.core.puzzle import Puzzle
from gridwright.families.sudoku import sudoku
from gridwright.rules import AntiKing, DisjointGroups, Region, SudokuGrid, Windoku
from support.models import random_model, solutions_of
from support.variants import cells


def names(model, houses):
    return [model.distincts[house].name for house in houses]


def constraints(model):
    return model.distincts, model.sums, model.pairs, model.automata, model.restrictions


def test_the_normal_form_keeps_the_solutions_and_is_its_own():
    solvable = 0
    for seed in range(300):
        model = random_model(seed, 4, 2 + seed % 3, 1 + seed % 7, planted=seed % 2)
        normal = normalised(model)
        assert solutions_of(normal) == solutions_of(model), seed
        assert constraints(normalised(normal)) == constraints(normal), seed
        solvable += bool(solutions_of(model))
    assert 100 < solvable < 300


def test_boxes_are_the_joined_houses_that_tile_a_grid():
    model = normalised(families.lower(sudoku(9, rules=[Windoku(), DisjointGroups()])))
    (grid,) = model.grids
    assert names(model, grid.rows) == [f"row {n}" for n in range(1, 10)]
    assert names(model, grid.columns) == [f"column {n}" for n in range(1, 10)]
    assert names(model, grid.boxes) == [f"box {n}" for n in range(1, 10)]
    assert sum(group.role is GroupRole.OTHER for group in model.distincts) == 9 + 9


def test_a_jigsaw_piece_that_is_a_whole_row_leaves_the_others_boxes():
    pieces = ["11 12 13 14", "21 22 23 31", "24 34 44 43", "32 33 41 42"]
    puzzle = sudoku(4, boxes=False, rules=[Region(cells(piece)) for piece in pieces])
    (grid,) = normalised(families.lower(puzzle)).grids
    assert len(grid.boxes) == 3


def test_a_king_adds_only_the_pairs_that_share_no_house():
    model = normalised(families.lower(sudoku(9, rules=[AntiKing()])))
    assert len(model.distincts) == 27 + 2 * (8 * 8 - 6 * 6)


def test_grids_that_overlap_share_their_box():
    grids = SudokuGrid(0, 0), SudokuGrid(2, 2)
    board = Board(6, 6, 4)
    covered = {cell for grid in grids for cell in grid.cells(board)}
    board = replace(board, blocked=frozenset(board.cells) - covered)
    model = normalised(families.lower(Puzzle("sudoku", board, grids)))
    first, second = model.grids
    assert names(model, {*first.boxes} & {*second.boxes}) == ["the box at r3c3"]
    assert names(model, second.rows)[0] == "row 3 (c3–c6)"
    assert len(model.distincts) == 23
