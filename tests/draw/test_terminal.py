from textwrap import dedent

from gridwright import rules as r
from gridwright import solver
from gridwright.draw.terminal import text_of
from gridwright.families.kakuro import kakuro
from gridwright.families.kenken import kenken
from gridwright.families.lyne import lyne
from gridwright.families.sudoku import sudoku
from support.variants import cells


def solved(puzzle):
    return text_of(puzzle, solver.solve(puzzle).solution.grid)


def test_a_sudoku_shows_its_boxes_and_lists_the_rules_it_cannot_show():
    puzzle = sudoku(4, {(0, 0): 1}, [r.Thermometer(cells("11 12")), r.AntiKnight()])
    assert text_of(puzzle, {(3, 3): 2}) == dedent("""\
        ┌─────┬─────┐
        │ 1 · │ · · │
        │ · · │ · · │
        ├─────┼─────┤
        │ · · │ · · │
        │ · · │ · 2 │
        └─────┴─────┘
        thermometer: r1c1 r1c2
        anti-knight
        """)


def test_a_cage_opens_the_walls_between_its_cells_and_dots_stand_in_walls():
    rules = [
        r.KillerCage(cells("11 12 13"), 6),
        r.BlackDot(cells("13 14")),
        r.XV(cells("14 24"), 5),
    ]
    assert text_of(sudoku(4, rules=rules)).splitlines()[:4] == [
        "┏━━━━━━━━━━━┳━━━━━┯━━━━━┓",
        "┃6          ╏     │     ┃",
        "┃  ·     ·  ╏  ·  ●  ·  ┃",
        "┠─────┬─────╂─────┼──V──┨",
    ]


def test_a_kenken_shows_cages_and_clues():
    cages = [r.KenKenCage(cells("11 12 13 21"), 12, "x"), r.KenKenCage(cells("22 23 31 32 33"), 10)]
    assert text_of(kenken(3, cages), {(0, 0): 3}).splitlines()[:6] == [
        "┏━━━━━━━━━━━━━━━━━┓",
        "┃12×              ┃",
        "┃  3     ·     ·  ┃",
        "┃     ┏━━━━━━━━━━━┫",
        "┃     ┃10+        ┃",
        "┃  ·  ┃  ·     ·  ┃",
    ]


def test_a_kakuro_shows_down_then_across():
    puzzle = kakuro(3, 3, cells("11 12 13 21 31"), {(1, 0): 3, (2, 0): 11}, {(0, 1): 4, (0, 2): 10})
    assert solved(puzzle).splitlines()[1::2] == [
        r"┃░░░░░│░4\░░│10\░░┃",
        r"┃░░\3░│  1  │  2  ┃",
        r"┃░░\11│  3  │  8  ┃",
    ]


def test_lyne_steps_carry_their_colour():
    assert solved(lyne(["A1", "0A", "BB"])) == dedent("""\
        (A)──a──(1)
                 │
                 a
                 │
         ·      (A)



        (B)──b──(B)
        """)
