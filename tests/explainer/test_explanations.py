import json
import re
import subprocess
from dataclasses import replace

import pytest

from gridwright import families, solver
from gridwright._kernel.native import RATINGS
from gridwright.core.rule import AreaRule
from gridwright.core.stop import Deadline
from gridwright.explainer import TECHNIQUES, attempt_line, explain, grade
from gridwright.explainer.explanation import plan, replay, step_of
from gridwright.explainer.panels import shapes_for
from gridwright.explainer.state import BoardState
from gridwright.explainer.wording import WORDINGS
from gridwright.families.kakuro import kakuro
from gridwright.families.lyne import lyne
from gridwright.families.sudoku import sudoku
from gridwright.publish.walkthrough import html_of, pdf_of, walk_of
from gridwright.rules import Thermometer
from support import random_puzzles
from support.explaining import classic, minimal_lines, with_one_solution


@pytest.fixture(scope="module")
def puzzles():
    hard = [line for line in minimal_lines(150) if attempt_line(line).rating > 3]
    makers = (
        lambda seed: random_puzzles.random_killer(seed, 6, 4),
        lambda seed: random_puzzles.random_kenken(seed, 6),
        lambda seed: random_puzzles.random_kakuro(seed, 7),
    )
    levels = (random_puzzles.random_lyne(seed, 4, 3) for seed in range(120))
    return [
        *map(classic, hard),
        *(with_one_solution(make(seed), seed) for make in makers for seed in range(12)),
        *(level for level in levels if solver.solve(level).status == "unique"),
    ]


def test_every_technique_has_a_sentence_and_a_wording():
    assert RATINGS.keys() == TECHNIQUES.keys() == WORDINGS.keys()


def test_the_steps_fill_in_the_solution_and_are_as_hard_as_the_grade(puzzles):
    for puzzle in puzzles:
        steps, solution = explain(puzzle).steps, solver.solve(puzzle).solution.grid
        placed = [(tuple(place), value) for step in steps for *place, value in step.placements]
        assert sorted([*placed, *puzzle.givens.items()]) == sorted(
            item for item in solution.items() if item[1]
        )
        for step in steps:
            assert all(solution[tuple(place)] != value for *place, value in step.eliminations)
            assert re.fullmatch(r"[A-Zr1-9].*\.", step.text)
        assert max((step.rating for step in steps), default=0) <= grade(puzzle).rating


def test_each_step_follows_from_those_that_pruning_keeps(puzzles):
    for puzzle in puzzles[::3]:
        _, _, state, steps = plan(puzzle, Deadline())
        for step in replay(state, steps):
            if step.deduction.technique == "exhaustive trial":
                continue
            others = [name for name in TECHNIQUES if name != step.deduction.technique]
            again = state.engine.run(
                state.masks,
                "rounds",
                without=[name for name in others if name not in ("naked single", "last candidate")],
                pencilled=state.unplaced(range(len(state))),
                ceiling=step.deduction.tenths / 10 + 0.4,
            ).domains
            assert all(again[v] == 1 << value for v, value in step.change.placed.items()), (
                step.deduction
            )
            assert not any(again[v] & mask for v, mask in step.change.removed.items()), (
                step.deduction
            )


def test_steps_that_lead_nowhere_are_left_out(puzzles):
    puzzle = next(p for p in puzzles if p.rules == sudoku().rules and grade(p).rating > 5)
    _, _, state, kept = plan(puzzle, Deadline())
    assert len(kept) < len(state.engine.run(state.masks, "steps").steps)


def test_every_step_that_is_found_can_be_worded_and_drawn(puzzles):
    for number, puzzle in enumerate(puzzles[::2]):
        _, _, state, _ = plan(puzzle, Deadline())
        without = list(TECHNIQUES)[8 + number % 5 :: 5]
        steps = state.engine.run(state.masks, "steps", without=without, ceiling=9).steps
        for step in replay(BoardState(puzzle, state.engine, state.masks), steps):
            assert re.search(r"r\d+c\d+", step_of(step).text)
            assert shapes_for(step, set())


def test_a_trial_says_that_it_is_one():
    line = next(line for line in minimal_lines(600) if "trial" in attempt_line(line).techniques)
    trials = [step for step in explain(classic(line)).steps if step.technique == "trial"]
    assert trials and all(step.text.startswith("As a trial, suppose") for step in trials)


def test_a_puzzle_beyond_every_technique_is_still_explained_to_the_end(corpus):
    line = (corpus / "classic/hardest.txt").read_text().split()[0]
    steps = explain(classic(line)).steps
    assert sum(len(step.placements) for step in steps) == sum(mark in ".0" for mark in line)
    assert "trial" in max(steps, key=lambda step: step.rating).technique


def test_a_rule_words_its_own_steps():
    thermometer = Thermometer(tuple((0, column) for column in range(6)))
    puzzle = sudoku(rules=[thermometer])
    model = families.lower(puzzle)
    _, _, state, _ = plan(puzzle, Deadline())
    steps = state.engine.run(state.engine.start(model.domains), "steps", ceiling=1).steps
    first = step_of(next(replay(state, steps)))
    assert "the bulb is at most 4, since five cells follow it" in first.text


def test_two_runs_cross_at_their_common_digit():
    dark = {(0, 0), (0, 1), (0, 2), (1, 0), (2, 0)}
    puzzle = kakuro(3, 3, dark, {(1, 0): 3, (2, 0): 7}, {(0, 1): 4, (0, 2): 6})
    assert explain(puzzle).steps[0].text == (
        "The 3 across run at r2c2 (3 in two cells) allows 1 and 2, and the 4 down run at r2c2 "
        "(4 in two cells) allows 1 and 3. They cross at r2c2, which must be 1."
    )


def test_lyne_steps_are_of_edges():
    (first, *_) = explain(lyne(["AaA"])).steps
    assert first.placements == ((0, 0, 0, 1, 1),)


class _SameParity(AreaRule):
    """The cells are all odd or all even."""

    def broken(self, grid, puzzle):
        return set()

    def lower(self, model, puzzle):
        parity = model.helper([0, 1])
        for cell in self.cells:
            model.pair(cell, parity, _has_parity)

    @property
    def label(self):
        return "the parity area"


def _has_parity(digit, parity):
    return digit % 2 == parity


def test_a_rule_with_a_helper_variable_is_explained_in_cells():
    rules = [_SameParity(((0, 0), (1, 4), (3, 2))), _SameParity(((5, 5), (2, 3), (4, 1)))]
    for seed in range(8):
        puzzle = with_one_solution(replace(sudoku(6), rules=(*sudoku(6).rules, *rules)), seed)
        steps = explain(puzzle).steps
        assert sum(len(step.placements) for step in steps) + len(puzzle.givens) == 36
        assert html_of([walk_of(puzzle)])


def test_a_walk_through_has_every_step_and_keeps_a_title_as_text(puzzles, tmp_path):
    title = '<script>alert("x")</script> #read("a") *b*'
    walks = [walk_of(replace(puzzle, title=title)) for puzzle in puzzles[::25]]
    page = html_of(walks).decode()
    assert "<script>" not in page
    assert page.count("<li>") == sum(len(explain(puzzle).steps) for puzzle in puzzles[::25])
    (tmp_path / "walk.pdf").write_bytes(pdf_of(walks[-1:]))
    text = subprocess.check_output(["pdftotext", tmp_path / "walk.pdf", "-"], text=True)
    assert title in text


def test_the_command_prints_steps_or_writes_a_walk_through(cli, tmp_path):
    line = minimal_lines(1)[0]
    assert json.loads(cli("explain", line, "--json").stdout) == explain(classic(line)).to_json()
    assert cli("explain", line).stdout.strip() == str(explain(classic(line))).strip()
    assert cli("explain", line, "-o", tmp_path / "walk.html").returncode == 0
    assert "<svg" in (tmp_path / "walk.html").read_text(encoding="utf-8")


def test_a_walk_through_that_cannot_be_made_writes_nothing(cli, tmp_path):
    many = cli("explain", "." * 81, "-o", tmp_path / "walk.pdf")
    assert (many.returncode, "more than one solution" in many.stderr) == (1, True)
    wrong = cli("explain", minimal_lines(1)[0], "-o", tmp_path / "walk.doc")
    assert (wrong.returncode, ".html or .pdf" in wrong.stderr) == (2, True)
    lines = "\n".join(minimal_lines(150))
    crowd = cli("explain", "-", "-o", tmp_path / "walk.html", stdin=lines)
    assert (crowd.returncode, "limit of 100 puzzles" in crowd.stderr) == (2, True)
    assert not list(tmp_path.glob("walk.*"))
