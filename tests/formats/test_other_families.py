import pytest

from gridwright.families.lyne import rows_of
from gridwright.rules import KenKenCage, Run
from support.format_samples import complaint, one, read

KENKEN = "0,0,1\n2,3,1\n2,3,3\n0: 2/\n1: 1-\n2: 5+\n3: 3x\n"
KAKURO = " \\ ,4\\ ,11\\ \n \\3, , \n \\12, , \n"


@pytest.mark.parametrize(
    "text",
    [
        "A A B\nC D B\nC D D\n\nA: 2÷\nB: 1−\nC: 5+\nD: 3×",
        "AAB\nCDB\nCDD\na 2:\nb -1\nc +5\nd X3",
        "June 2021 3x3\n\n0x0A;a;1\n2;3;1\n2;3;3\n\nA = /2\n01:1-\n2 : 5 +\n3: 3*\n",
        "3x3\nA\tA\tB\nC\tD\tB\nC\tD\tD\nClues:\nA\t2/\nB\t1-\nC\t5+\nD\t3x",
        "A,A,B\nC,D,B\nC,D,D\n,,\nA: 2/,,\nB: 1-,,\nC: 5+,,\nD: 3x,,",
        "a,a,A\nb,B,A\nb,B,B\na: 2/\nA: 1-\nb: 5+\nB: 3x",
        KENKEN.replace("\n", "\r\n\r\n"),
        "\n".join('"' + line.replace(",", '","') + '"' for line in KENKEN.splitlines()),
    ],
)
def test_kenken_as_people_type_it(text):
    assert one(text).identity == one(KENKEN).identity


def test_a_cage_without_an_operator_hides_it():
    hidden = one("0,0,1\n2,3,1\n2,3,3\n0: 2\n1: 1\n2: 5?\n3: 3_\n")
    assert {cage.operator for cage in hidden.rules_of(KenKenCage)} == {"?"}
    assert not hidden.warnings
    assert "Cage 2 has no operator" in one(KENKEN.replace("5+", "5")).warnings[0]


@pytest.mark.parametrize(
    "text",
    [
        "\\,4\\,11\\\n\\3,,\n\\12,,",
        "Easy one;;;;\n;;;;\n;\\;4\\;11\\;\n;\\3;;;\n;\\12;;;\n;;;;",
        '"\\","4\\","11\\"\r\n"\\3","",""\r\n\r\n"\\12","",""',
        "#\t4\\\t11\\\n\\3\n\\12\t\t",
        "X 4\\- 11\\-\n-\\3 . .\n0\\12 _ _",
        "| \\ | 4\\ | 11\\ |\n| \\3 | | |\n| \\12 | | |",
    ],
)
def test_kakuro_as_spreadsheets_save_it(text):
    assert one(text).identity == one(KAKURO).identity


def test_a_dark_cell_has_its_down_total_first():
    runs = one(KAKURO).rules_of(Run)
    assert {run.total for run in runs if run.across} == {3, 12}


def test_a_bank_lists_totals_and_white_cells():
    first, second = read("7\n4v01\n11v02\n3h10\n12h20\ne11\ne12\ne21\ne22\n8\n5h10\ne11\n")
    assert set(first.rules) == set(one(KAKURO).rules)
    assert (first.labels, second.labels) == ({"id": "7"}, {"id": "8"})


@pytest.mark.parametrize(
    ("text", "rows"),
    [
        ("AaA", ["AaA"]),
        ("Set A\nA0A / aaa", ["A0A", "aaa"]),
        ("ZzZ/Q2Q", ["ZzZ", "Q2Q"]),
        ("ZzzZ", ["ZzzZ"]),
        ("T T\nttt", ["A0A", "aaa"]),
        ("Level 3\n DS\nd2s\nDS", ["0BC", "b2c", "BC0"]),
        ("A0A\naaa", ["A0A", "aaa"]),
    ],
)
def test_lyne_in_a_line_or_in_rows(text, rows):
    assert rows_of(one(text)) == rows


@pytest.mark.parametrize(
    ("text", "message"),
    [
        (KENKEN.replace("2: 5+\n", ""), 'line 2: cage 2 has no clue. Add a line such as "2: 12x".'),
        (KENKEN.replace("2,3,3", "2,3,0"), "line 4: cage 0 is in two pieces"),
        (KENKEN.replace("2,3,1", "2,3"), "line 2: this row has 2 cells"),
        (KENKEN.replace("2,3,1", "2,3,1,1"), "line 2: this row has 4 cells"),
        (KENKEN.replace("5+", "5^"), "line 6: cage 2 has the clue '5^'"),
        (KENKEN + "3: 4+", "line 8: cage 3 has a second clue"),
        (KENKEN + "9: 4+", "line 8: cage 9 has a clue, but no cell"),
        (KAKURO.replace("\\12", "\\ "), "line 3: the across run at r3c2 has no total"),
        (KAKURO.replace("\\3, , ", "\\3, "), "line 2: this row has 2 cells"),
        (KAKURO.replace("\\3, , ", "\\3, , , "), "line 2: this row has 4 cells"),
        (KAKURO.replace("\\3, , ", "\\3,q, "), "line 2: r2c2 holds 'q'"),
        (KAKURO.replace(" \\3, , ", " , , "), "line 2: "),
        ("1\n3h10\ne11\ne12\ne1", "line 5: 'e1' is neither"),
        ("Aa/aa", "colour A has 1 end"),
        ("AAA", "colour A has 3 ends"),
        ("AaA/aa", "row 2 is 2 long"),
        ("AaA/a?a", "r2c2 holds '?'"),
        ("Tt\nt2", "shape T has 1 end"),
    ],
)
def test_bad_input_names_its_cause_and_line(text, message):
    assert message in complaint(text)


@pytest.mark.parametrize(
    ("good", "bad", "line"),
    [
        (KENKEN + "\n", KENKEN.replace("3: 3x\n", "\n"), 10),
        (KAKURO + "\n", KAKURO.replace("\\3", "\\") + "\n", 6),
        (KAKURO + "\n", KAKURO.replace("4\\", "") + "\n", 5),
        ("AaA/BbB\n", "Aa/aa\n", 2),
        ("AaA/BbB\n", "what is this\n", 2),
        ("TtT\nS2S\n\n", "Tt\n\n", 4),
    ],
)
def test_one_bad_puzzle_spares_the_rest(good, bad, line):
    first, error, last = read(good + bad + good)
    assert first == last == one(good)
    assert error.line == line


def test_the_corpus_reads_whole(corpus):
    counts = {"kenken/*.txt": 65, "kakuro/*.txt": 273, "lyne/levels.txt": 656, "originals/k*": 22}
    for pattern, count in counts.items():
        found = [item for path in corpus.glob(pattern) for item in read(path.read_bytes())]
        assert len([puzzle.kind for puzzle in found]) == count


SMALL_KAKURO = "\\,4\\,3\\\n\\3,,\n\\4,,\n"
WIDER_KAKURO = "\\,4\\,3\\,\\\n\\3,,,\\\n\\4,,,\\\n"
CAGES, CLUES = "A A B\nC D B\nC D D\n", ["A: 2/", "B: 1-", "C: 5+", "D: 3x"]


def test_a_title_or_another_width_parts_two_kakuro():
    assert [p.board.columns for p in read(SMALL_KAKURO + WIDER_KAKURO)] == [3, 4]
    assert [p.title for p in read(f"One\n{SMALL_KAKURO}Two\n{SMALL_KAKURO}")] == ["One", "Two"]


def test_two_kakuro_with_nothing_between_could_be_one_and_say_so():
    assert "Row 4 is all dark" in one(SMALL_KAKURO * 2).warnings[0]


def test_a_title_parts_two_kenken():
    text = CAGES + "\n".join(CLUES)
    assert [p.title for p in read(f"First\n{text}\nSecond\n{text}")] == ["First", "Second"]


def test_kenken_clues_may_share_a_line():
    assert one(CAGES + ", ".join(CLUES)) == one(CAGES + "\n".join(CLUES))


@pytest.mark.parametrize(
    "cages", [CAGES, CAGES.replace(" ", ""), "0,0,1,1\n2,3,3,4\n2,5,5,4\n6,6,7,7"]
)
def test_a_kenken_with_no_clue_at_all_is_told_so(cages):
    assert f"cage {cages[0]} has no clue" in complaint(cages)


def test_a_sudoku_full_of_repeats_is_no_kenken():
    assert one("\n".join(digit * 9 for digit in "123456789")).kind == "sudoku"
