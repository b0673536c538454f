import random

import pytest

from gridwright import rules as r
from gridwright.core.errors import PuzzleError
from gridwright.families.sudoku import square_board, sudoku
from gridwright.solver import count
from gridwright.sources import read_source
from support.format_samples import LINE, complaint, example, one, read, written
from support.variants import MAKERS

HOUSES = (r.Rows(), r.Columns(), r.Boxes(3, 3))


@pytest.mark.parametrize(
    ("text", "rules"),
    [
        (".Thermo~R9C4~R8C3", [r.Thermometer(((8, 3), (7, 2)))]),
        (".Cage~0~R1C1~R2C1", [r.KillerCage(((0, 0), (1, 0)))]),
        (".Whisper~R1C1~R1C2", [r.GermanWhisper(((0, 0), (0, 1)))]),
        (".Diagonal~1", [r.Diagonal("rising")]),
        (".Diagonal~1.Diagonal~-1", [r.Diagonal("both")]),
        (".GreaterThan~R1C2~R1C1~R5C5", [r.GreaterThan(((0, 1), (0, 0)))]),
        (".LittleKiller~5~R9C8", [r.LittleKiller(((8, 7), (7, 8)), (9, 6), 5)]),
        (".XSum~C1~~9", [r.XSum(tuple((row, 0) for row in range(8, -1, -1)), (9, 0), 9)]),
        (".~R1C1_1_2_3~R1C1_2_3_4", [r.GivenCandidates((0, 0), (2, 3))]),
        (".SumLine~9~R1C1~R1C2~R2C2~LOOP", [r.TenLine(((0, 0), (0, 1), (1, 1), (0, 0)), 9)]),
        (".And.AntiKing.End", [r.AntiKing()]),
        (".antiknight", [r.AntiKnight()]),
    ],
)
def test_a_constraint_becomes_its_rule(text, rules):
    puzzle = one(text)
    assert (puzzle.rules, puzzle.warnings) == ((*HOUSES, *rules), ())


def test_what_is_only_one_of_several_choices_is_named_and_not_enforced():
    puzzle = one(".Or.~R1C1_1.And.X~R1C1~R1C2.End.End.Regex~MTI~R1C1.Regex~MTI~R2C1.AntiTaxicab")
    assert (puzzle.rules, puzzle.givens) == (HOUSES, {})
    assert puzzle.unenforced == (
        "The constraint .Or is not enforced.",
        "2 .Regex constraints are not enforced.",
        "The constraint .AntiTaxicab is not enforced.",
    )


def test_a_shape_sets_the_size_boxes_and_digits():
    assert one(".Shape~6x6").rules[2] == r.Boxes(2, 3)
    assert one(".Shape~4x4~0-3.~R1C1_0").givens == {(0, 0): 0}
    assert one(".Shape~4x4~~Raw").rules == ()
    assert one(".Shape~16x16.~RgCa_16").givens == {(15, 9): 16}


def test_a_jigsaw_layout_is_never_read_as_givens():
    layout = "".join(str(row) * 9 for row in range(9))
    puzzle = one(f".NoBoxes.Jigsaw~{layout}")
    assert (puzzle.givens, len(puzzle.rules_of(r.Region))) == ({}, 9)
    assert "Interactive Sudoku Solver" in complaint(f".Jigsaw~{layout}", "line")
    assert "Interactive Sudoku Solver" in complaint(f"{LINE} .AntiKnight")


def test_lines_comments_and_a_grid_of_givens_make_one_puzzle():
    puzzle = one(f"\ufeffMy puzzle\r\n# note\r\n{LINE}\r\n\r\n.AntiKing\r\n.Thermo~R1C1\r\n~R1C2")
    assert puzzle.rules[3:] == (r.AntiKing(), r.Thermometer(((0, 0), (0, 1))))
    assert (puzzle.title, puzzle.givens) == ("My puzzle", one(LINE).givens)


def test_several_puzzles_are_parted_by_their_shapes_or_by_name_of_format():
    assert len(read(".Shape~4x4.AntiKing\n.Shape~6x6")) == 2
    text = ".AntiKing.~R1C1_1\n.AntiKnight.~R2C2_2"
    assert "iss-lines" in one(text).warnings[0]
    assert len(read(text, "iss-lines")) == 2


def test_a_short_text_is_not_taken_for_a_file_name():
    (puzzle,) = read_source(".Shape~4x4.AntiKing")
    assert r.AntiKing() in puzzle.rules


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        (".AntiKing\n.Thermo~R1C1~RaC1", "2: .Thermo is wrong: 'RaC1' is no cell"),
        ("---------\n\n.AntiKing", "is not a puzzle"),
        (".Or.AntiKing", "lacks its .End"),
        (".~R1C1_12", "takes only the digits 1 to 9"),
        (".AntiKing" + ".Or" * 40, "over the limit of 32 levels"),
        ("https://sigh.github.io/Interactive-Sudoku-Solver/", "has no q= part"),
    ],
)
def test_a_fault_is_named(text, cause):
    assert cause in complaint(text)


def test_a_puzzle_is_written_in_the_notation_and_as_a_link():
    puzzle = sudoku(4, {(0, 1): 2}, [r.KillerCage(((0, 0), (1, 0)), 4), r.Odd((3, 3))])
    text = ".Shape~4x4.Cage~4~R1C1~R2C1.~R4C4_1_3.~R1C2_2\n"
    assert written([puzzle], "iss").decode() == text
    link = written([puzzle], "iss-link").decode()
    assert link == f"https://sigh.github.io/Interactive-Sudoku-Solver/?q={text}"
    assert one(link.replace("~", "%7E")) == one(text)


def test_what_is_written_reads_back_with_the_same_solutions():
    compared = set()
    for name, make in MAKERS.items():
        for seed in range(3):
            try:
                puzzle = sudoku(4, {}, [make(random.Random(seed), square_board(4))])
                text = written([puzzle], "iss")
            except PuzzleError:
                continue
            if not (copy := one(text)).unenforced:
                assert count(copy) == count(puzzle), text
                compared.add(name)
    assert len(compared) >= 35


def test_what_the_notation_cannot_state_is_refused():
    with pytest.raises(PuzzleError, match="cannot hold the rule fog"):
        written([sudoku(4, {}, [r.Fog(((0, 0),), ())])], "iss")
    with pytest.raises(PuzzleError, match="Kakuro"):
        written([example("kakuro.txt")], "iss")
