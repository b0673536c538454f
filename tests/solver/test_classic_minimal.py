import random
from collections import Counter

import pytest

from gridwright.families import lower
from gridwright.families.sudoku import from_digits
from gridwright.solver.classic import PATHS, minimal, minimals, solutions
from gridwright.solver.kernel import Search
from support.classic import clues_of, solves, with_cells

pytestmark = pytest.mark.kernel

EACH_CELL = [[cell] for cell in range(81)]
HALF_TURN = [sorted({cell, 80 - cell}) for cell in range(41)]


def random_symmetry(chance):
    cells = chance.sample(range(81), 81)
    cuts = sorted(chance.choices(range(82), k=chance.randrange(60)))
    return [cells[start:end] for start, end in zip([0, *cuts], [*cuts, 81], strict=True)]


def assert_minimal(line, solution, symmetry, floor=0):
    assert solves(solution, line)
    assert solutions(line) == (1, solution, True)
    clues = set(clues_of(line))
    assert len(clues) >= floor
    for orbit in symmetry:
        if clues.intersection(orbit):
            assert clues.issuperset(orbit)
            if len(clues) - len(orbit) >= floor:
                assert solutions(with_cells(line, dict.fromkeys(orbit, "."))).count == 2


@pytest.mark.parametrize("symmetry", [EACH_CELL, HALF_TURN])
@pytest.mark.parametrize("floor", [0, 26, 36])
def test_a_made_puzzle_has_one_solution_and_no_clue_to_spare(symmetry, floor):
    for line, solution in minimals(range(40), symmetry, floor=floor):
        assert_minimal(line, solution, symmetry, floor)


def test_the_general_kernel_agrees_that_they_are_unique():
    for line, solution in minimals(range(100)):
        outcome = Search(lower(from_digits(list(map(int, line.replace(".", "0")))))).run()
        assert outcome.solutions == [list(map(int, solution))]


def test_any_grouping_and_any_floor_will_do():
    chance = random.Random(0)
    for _ in range(100):
        symmetry, floor = random_symmetry(chance), chance.randrange(-20, 100)
        made = minimal(chance.randrange(-(2**70), 2**70), symmetry, floor=floor)
        assert_minimal(*made, symmetry, min(floor, 81))


@pytest.mark.parametrize("path", PATHS)
def test_a_seed_makes_the_same_puzzle_on_any_path_and_in_any_company(path, monkeypatch):
    alone = [minimal(seed) for seed in range(60)]
    monkeypatch.setenv("GRIDWRIGHT_VECTOR_PATH", path)
    assert minimals(range(60)) == alone
    assert (
        alone[1][0]
        == "..4.56...3.2........7...5...25....4......82..1....976....9.56....127.9......3...."
    )
    assert minimals([]) == []


def test_no_place_or_digit_is_favoured():
    made = minimals(range(2700))
    assert len({solution for _, solution in made}) == len(made)
    digits = Counter(pair for _, solution in made for pair in enumerate(solution))
    assert len(digits) == 729 and all(230 < times < 370 for times in digits.values())
    clues = Counter(cell for line, _ in made for cell in clues_of(line))
    assert max(clues.values()) < 1.25 * min(clues.values())


@pytest.mark.parametrize(
    "symmetry", [[], EACH_CELL[1:], [*EACH_CELL, [0]], [[81], *EACH_CELL[1:]], [[-1], *HALF_TURN]]
)
def test_a_symmetry_must_list_each_cell_once(symmetry):
    with pytest.raises(ValueError, match="exactly once"):
        minimal(0, symmetry)
