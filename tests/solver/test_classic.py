import _thread
import random
import threading

import pytest

from gridwright._kernel import native as kernel
from gridwright.core.errors import GridwrightError
from gridwright.families import lower
from gridwright.families.sudoku import from_digits
from gridwright.solver import Stop
from gridwright.solver.classic import PATHS, minimals, solutions
from gridwright.solver.kernel import Search
from support.classic import CROWDED, EMPTY, STUBBORN, clues_of, scattered, solves, with_cells

pytestmark = pytest.mark.kernel


@pytest.fixture(params=PATHS)
def path(request, monkeypatch):
    monkeypatch.setenv("GRIDWRIGHT_VECTOR_PATH", request.param)
    return request.param


def general_count(line, limit):
    puzzle = from_digits([int(cell) for cell in line.replace(".", "0")])
    return Search(lower(puzzle)).run(limit).count


def assorted(size):
    """Proper puzzles, and ones with a clue missing, a clue wrong, or clues at random."""
    chance = random.Random(size)
    for line, _ in minimals(range(size)):
        yield line
        yield with_cells(line, {chance.choice(clues_of(line)): "."})
        yield with_cells(line, {chance.randrange(81): chance.choice("123456789")})
        yield scattered(chance, chance.randrange(5, 30))


def test_counts_agree_with_the_general_kernel(path):
    counts = set()
    for line in assorted(100):
        count, first, complete = solutions(line, 200)
        assert (count, complete) == (general_count(line, 200), True), line
        assert solves(first, line) if count else first is None
        counts.add(count)
    assert {0, 1, 2, 200} < counts


def test_counts_agree_with_the_corpus(path, corpus):
    for row in (corpus / "classic" / "counts.txt").read_text().split():
        line, count, *solution = row.split(":")
        tally = solutions(line, 10_000)
        assert tally.count == int(count)
        assert count != "1" or [tally.first] == solution


@pytest.mark.parametrize("name", ["17-clue", "hard", "hardest"])
def test_the_hardest_known_puzzles_never_outlast_the_kernel(path, corpus, name):
    lines = (corpus / "classic" / f"{name}.txt").read_text().split()
    text, *_, leftovers = kernel.solve_block(path, "\n".join(lines).encode(), False, None)
    answers = text.decode().splitlines()
    assert (len(answers), leftovers) == (len(lines), [])
    assert {len(answer) for answer in answers} == {81}
    assert all(map(solves, answers[::10], lines[::10]))


def test_which_of_several_solutions_depends_on_the_puzzle_alone(path):
    lines = list(assorted(50))
    expected = [kernel.first(PATHS[-1], line, None, None) or "none" for line in lines]
    for limit in (1, 2, 50):
        assert [solutions(line, limit).first or "none" for line in lines] == expected
    backwards = kernel.solve_block(path, "\n".join(reversed(lines)).encode(), True, None)[0]
    assert backwards.decode().split()[::-1] == expected


def test_a_full_grid_is_its_own_solution_unless_a_digit_repeats(path):
    [(_, full)] = minimals([1])
    assert solutions(full) == (1, full, True)
    # Each swap keeps two kinds of house whole and breaks the third.
    for a, b in ((0, 1), (0, 9)):
        assert solutions(with_cells(full, {a: full[b], b: full[a]})) == (0, None, True)
    latin = "".join(str((row + column) % 9 + 1) for row in range(9) for column in range(9))
    assert solutions(latin).count == 0


@pytest.mark.parametrize("other", [1, 8, 9, 10, 72])
def test_a_repeated_given_has_no_solution(path, other):
    assert solutions(with_cells(EMPTY, {0: "9", other: "9"})) == (0, None, True)


def test_three_digits_do_not_fit_in_two_cells(path):
    assert kernel.count(path, CROWDED, 2, None, None) == (0, None, True)


def test_a_stubborn_grid_goes_to_the_general_kernel(path):
    assert kernel.count(path, STUBBORN, 2, None, None) == (0, None, False)
    assert solutions(STUBBORN) == (0, None, True)
    for cell in clues_of(STUBBORN):
        line = with_cells(STUBBORN, {cell: "."})
        tally = solutions(line, 50)
        assert (tally.count, tally.complete) == (general_count(line, 50), True)
        assert not tally.count or solves(tally.first, line)


@pytest.mark.parametrize("limit", [1, 2, 17, 100_000])
def test_counting_stops_exactly_at_the_limit(path, limit):
    assert solutions(EMPTY, limit)[::2] == (limit, True)


def test_a_time_out_keeps_what_was_found():
    count, first, complete = solutions(EMPTY, 10**30, timeout=0.2)
    assert count > 0 and solves(first, EMPTY) and not complete


def test_another_thread_can_stop_the_count():
    stop = Stop()
    threading.Timer(0.05, stop.set).start()
    assert not solutions(EMPTY, 10**30, stop=stop).complete
    assert solutions(EMPTY, stop=stop) == (0, None, False)


def test_ctrl_c_ends_the_count():
    with pytest.raises(KeyboardInterrupt):
        threading.Timer(0.05, _thread.interrupt_main).start()
        solutions(EMPTY, 10**30)


def test_an_unknown_path_is_refused_by_name(monkeypatch):
    monkeypatch.setenv("GRIDWRIGHT_VECTOR_PATH", "mmx")
    with pytest.raises(GridwrightError, match=r"'mmx'.*portable"):
        solutions(EMPTY)


def test_garbage_is_refused_or_answered(path, fuzz_seed):
    chance = random.Random(fuzz_seed)
    for _ in range(1000):
        alphabet = chance.choice(["123456789", "123456789" + "." * 60, "1.....0_*", "12.\0é\n"])
        line = "".join(chance.choices(alphabet, k=chance.choice([0, 80, 81, 81, 81, 82])))
        if len(line) == 81 and set(line) <= set("0123456789._*"):
            count, first, _ = solutions(line, 3)
            assert not count or solves(first, line.translate(str.maketrans("0_*", "...")))
        else:
            with pytest.raises(ValueError, match="81 cells"):
                solutions(line)
            with pytest.raises(ValueError, match="81 cells"):
                kernel.first(path, line, None, None)
