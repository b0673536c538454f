import shutil
import subprocess
import sys
from dataclasses import replace

import pytest

from gridwright.core.errors import GridwrightError
from gridwright.core.stop import Deadline
from gridwright.families.judge import check
from gridwright.families.lyne import lyne
from gridwright.families.sudoku import sudoku
from gridwright.rules import KillerCage
from gridwright.solver import Count, count, solve
from gridwright.solver.backends import search
from gridwright.solver.ilp import export
from support.models import random_model, solutions_of
from support.random_puzzles import random_kakuro, random_kenken, random_killer, random_lyne

BACKENDS = ["auto", "kernel", "cpsat", "ilp"]

needs_glpk = pytest.mark.skipif(not shutil.which("glpsol"), reason="GLPK is not installed")


@pytest.mark.parametrize("make", [random_killer, random_kenken, random_kakuro, random_lyne])
def test_the_back_ends_agree_and_pass_the_judges(make):
    for seed in range(5):
        puzzle = make(seed, 4)
        expected = count(puzzle, limit=6, backend="kernel")
        for backend in BACKENDS:
            assert count(puzzle, limit=6, backend=backend) == expected, (seed, backend)
            result = solve(puzzle, backend=backend)
            assert result.status == ("unique" if expected.count == 1 else "multiple")
            assert check(puzzle, result.solution.grid).ok


@pytest.mark.parametrize("backend", ["cpsat", "ilp"])
def test_random_models_have_the_count_that_brute_force_finds(backend):
    for seed in range(70):
        model = random_model(seed, 2 + seed % 3, 2 + seed % 2, 2 + seed % 5, planted=seed % 2)
        expected = solutions_of(model)
        outcome = search(model, 12, backend, Deadline())
        assert outcome.count == min(len(expected), 12), seed
        assert all(tuple(values) in expected for values in outcome.solutions), seed


@pytest.mark.parametrize("backend", BACKENDS)
class TestEveryBackEnd:
    def test_diagonals_cannot_cross(self, backend):
        assert solve(lyne(["AB", "BA"]), backend=backend).status == "none"

    def test_a_loop_apart_from_its_path_is_no_solution(self, backend):
        assert solve(lyne(["A0aa", "A0aa"]), backend=backend).status == "none"
        assert count(lyne(["Aaaa", "Aaaa"]), backend=backend) == Count(1, True)

    def test_a_total_far_out_of_range_has_no_solution(self, backend):
        puzzle = replace(sudoku(4), rules=(KillerCage(((0, 0), (0, 1)), 10**30),))
        assert solve(puzzle, backend=backend).status == "none"

    def test_clashing_givens_have_no_solution(self, backend):
        assert count(sudoku(9, {(0, 0): 5, (0, 8): 5}), backend=backend) == Count(0, True)

    def test_first_skips_the_proof(self, backend):
        puzzle = sudoku(9, {(4, 7): 3})
        result = solve(puzzle, backend=backend, first=True)
        assert result.status == "solved"
        assert check(puzzle, result.solution.grid).ok

    def test_a_count_is_not_exact_once_it_reaches_the_limit(self, backend):
        puzzle = sudoku(3, boxes=False)
        assert count(puzzle, limit=12, backend=backend) == Count(12, False)
        assert count(puzzle, limit=13, backend=backend) == Count(12, True)


@pytest.mark.parametrize("name", ["HiGHS", pytest.param("glpk", marks=needs_glpk)])
def test_an_integer_solver_is_chosen_by_name(name):
    assert count(lyne(["Aaaa", "Aaaa"]), backend=f"ilp:{name}") == Count(1, True)
    assert solve(lyne(["AB", "BA"]), backend=f"ilp:{name}").status == "none"


def test_an_unknown_back_end_is_refused_with_the_choices():
    with pytest.raises(GridwrightError, match="Choose auto, kernel"):
        solve(sudoku(4), backend="abacus")
    with pytest.raises(GridwrightError, match=r"'abacus' is installed.*highs"):
        solve(sudoku(4), backend="ilp:abacus")


def test_a_puzzles_warnings_reach_the_result():
    assert solve(sudoku(4, warnings=("Fog is not enforced.",))).warnings == (
        "Fog is not enforced.",
    )


@needs_glpk
@pytest.mark.parametrize(("format", "flag"), [("lp", "--lp"), ("mps", "--freemps")])
def test_another_program_solves_the_exported_file(format, flag, tmp_path):
    puzzle = random_kenken(1, 4)
    (tmp_path / "in").write_text(export(puzzle, format))
    subprocess.run(["glpsol", flag, "in", "-o", "out"], cwd=tmp_path, check=True)
    rows = (line.split() for line in (tmp_path / "out").read_text().splitlines())
    names = [row[1] for row in rows if row[2:4] == ["*", "1"]]
    assert check(puzzle, {(int(n[1]) - 1, int(n[3]) - 1): int(n[5]) for n in names}).ok


@pytest.mark.parametrize("order", ["export, 'cpsat', 'ilp'", "'cpsat', 'ilp', export"])
def test_the_two_copies_of_highs_do_not_clash(order):
    program = f"""
from gridwright.families.sudoku import sudoku
from gridwright.solver import solve
from gridwright.solver.ilp import export
for step in ({order}):
    print("r1c1_1" in export(sudoku(4), "lp") if step is export
          else solve(sudoku(4), backend=step).status == "multiple")
"""
    run = subprocess.run([sys.executable, "-c", program], capture_output=True, text=True)
    assert (run.stdout.split(), run.stderr) == (["True"] * 3, "")
