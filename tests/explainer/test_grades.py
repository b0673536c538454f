import json
from dataclasses import replace
from random import Random

import pytest

from gridwright import families
from gridwright.core.errors import PuzzleError
from gridwright.explainer import BANDS, GRADES, TECHNIQUES, Grader, attempt_line, grade, grade_of
from gridwright.families.kakuro import kakuro
from gridwright.families.lyne import lyne, rows_of
from gridwright.families.sudoku import sudoku
from gridwright.rules import KenKenCage, KillerCage, Run
from support import random_puzzles
from support.explaining import classic, minimal_lines, with_one_solution


def transposed(puzzle):
    givens = {(c, r): digit for (r, c), digit in puzzle.givens.items()}
    if puzzle.kind == "lyne":
        return lyne(["".join(column) for column in zip(*rows_of(puzzle), strict=True)])
    if puzzle.kind == "kakuro":
        totals = {True: {}, False: {}}
        for run in puzzle.rules_of(Run):
            totals[run.across][run.head[::-1]] = run.total
        dark = {cell[::-1] for cell in puzzle.board.blocked}
        board = puzzle.board
        return kakuro(board.columns, board.rows, dark, totals[False], totals[True], givens)
    rules = [
        replace(rule, cells=tuple(sorted(cell[::-1] for cell in rule.cells)))
        if isinstance(rule, KillerCage | KenKenCage)
        else rule
        for rule in reversed(puzzle.rules)
    ]
    return replace(puzzle, rules=tuple(rules), givens=givens)


def test_relabelling_and_transposing_keep_a_rating():
    rng, grades = Random(1), set()
    for line in minimal_lines(300):
        puzzle, labels = classic(line), rng.sample(range(1, 10), 9)
        relabelled = replace(puzzle, givens={c: labels[d - 1] for c, d in puzzle.givens.items()})
        found = grade(puzzle)
        assert grade(relabelled) == grade(transposed(relabelled)) == found
        grades.add(found.grade)
    assert grades == set(GRADES)


@pytest.mark.parametrize(
    "make",
    [
        lambda seed: with_one_solution(random_puzzles.random_killer(seed, 9, 4), seed),
        lambda seed: with_one_solution(random_puzzles.random_kenken(seed, 6), seed),
        lambda seed: with_one_solution(random_puzzles.random_kakuro(seed, 8), seed),
    ],
    ids=["killer", "kenken", "kakuro"],
)
def test_transposing_keeps_the_rating_of_cages_and_runs(make):
    ratings = set()
    for puzzle in map(make, range(12)):
        rating = grade(puzzle).rating
        assert rating == grade(transposed(puzzle)).rating
        ratings.add(rating)
    assert len(ratings) > 3


def test_transposing_and_swapping_colours_keep_a_lyne_rating():
    ratings = set()
    for level in (random_puzzles.random_lyne(seed, 4, 3) for seed in range(200)):
        swapped = lyne([row.translate(str.maketrans("aAbB", "bBaA")) for row in rows_of(level)])
        ratings.add(rating := grade(level).rating)
        assert rating == grade(transposed(swapped)).rating
    assert len(ratings) > 3


def test_a_line_grades_as_its_puzzle_does():
    for line in minimal_lines(150):
        attempt, found = attempt_line(line), grade(classic(line))
        assert attempt.solved
        assert (attempt.rating, tuple(attempt.techniques)) == (found.rating, found.techniques)
        assert attempt_line(line, ceiling=found.rating).solved
        assert not attempt_line(line, ceiling=found.rating - 0.1).solved


def test_one_grader_serves_other_givens():
    puzzle = with_one_solution(random_puzzles.random_killer(1, 9, 5), 1)
    bare = families.lower(replace(puzzle, givens={}))
    grader = Grader(bare)
    assert puzzle.givens and not grader.attempt(ceiling=5).solved
    assert grader.attempt(families.lower(puzzle).domains).rating == grade(puzzle).rating


@pytest.mark.parametrize("line", ["", "1" * 80, "x" + "." * 80, "." * 82])
def test_a_line_of_the_wrong_form_is_refused(line):
    with pytest.raises(PuzzleError, match="81 characters"):
        attempt_line(line)


@pytest.mark.parametrize(("givens", "status"), [({}, "multiple"), ({(0, 0): 1, (0, 1): 1}, "none")])
def test_a_puzzle_without_one_solution_has_no_grade(givens, status):
    found = grade(sudoku(9, givens))
    assert (found.status, found.grade, found.rating) == (status, None, None)


def test_running_out_of_time_gives_no_grade():
    line = next(line for line in minimal_lines(300) if attempt_line(line).rating > 8)
    found = grade(classic(line), timeout=0.001)
    assert (found.status, found.grade) == ("timeout", None)


def test_the_grades_cover_every_rating():
    for tenths in range(106):
        low, high = BANDS[grade_of(tenths / 10)]
        assert low <= tenths / 10 <= high
    assert all(known.rating >= 7 for name, known in TECHNIQUES.items() if "trial" in name)


def test_ratings_agree_with_sudoku_explainer(corpus):
    rows = [line.split() for line in (corpus / "classic/rated.txt").read_text().splitlines()]
    for line, rating in rows[::3]:
        if float(rating) < 4:
            assert attempt_line(line).rating == float(rating)
        elif float(rating) < 7:
            assert attempt_line(line, ceiling=7.4).solved


def test_the_command_answers_each_puzzle_in_order(cli):
    line = minimal_lines(1)[0]
    done = cli("grade", "-", "--json", stdin=f"{line}\n{'.' * 81}\n11{'.' * 79}\n")
    first, many, none = map(json.loads, done.stdout.splitlines())
    assert first == grade(classic(line)).to_json()
    assert (many["status"], many["grade"], none["status"]) == ("multiple", None, "none")
    assert done.returncode == 1
    assert cli("grade", line).stdout.startswith(f"{first['grade']} {first['rating']}: ")
