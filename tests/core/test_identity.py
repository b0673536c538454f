from dataclasses import replace

from gridwright.core.scene import Disc
from gridwright.families.sudoku import sudoku
from gridwright.rules import AntiKing, KillerCage, Thermometer

CAGE = KillerCage(((0, 0), (0, 1)), 3)
PUZZLE = sudoku(4, {(3, 3): 1}, [CAGE, AntiKing()], decorations=(Disc((1.5, 2), 0.25),))


def test_identity_is_the_same_in_every_release():
    assert PUZZLE.identity == "6b1b9de5b2c5665ce97d0e1f9c8cf579"


def test_words_and_the_order_of_rules_and_cage_cells_do_not_count():
    rules = (*PUZZLE.rules[:3], AntiKing(), KillerCage(CAGE.cells[::-1], 3))
    assert replace(PUZZLE, rules=rules, title="Other", author="Me").identity == PUZZLE.identity


def test_whole_numbers_count_the_same_as_floats():
    assert replace(PUZZLE, decorations=(Disc((1.5, 2.0), 0.25),)).identity == PUZZLE.identity


def test_puzzles_that_differ_only_in_what_is_drawn_differ():
    assert replace(PUZZLE, decorations=()).identity != PUZZLE.identity


def test_a_thermometer_differs_from_its_reverse():
    up, down = (sudoku(4, rules=[Thermometer(CAGE.cells[::way])]) for way in (1, -1))
    assert up.identity != down.identity
