"""Stand-alone files, and their evaluator against the rules' own judges."""

import json
from dataclasses import dataclass, replace
from operator import eq
from random import Random

import pytest
from playwright.sync_api import expect

from gridwright import families, solver
from gridwright.core.rule import AreaRule
from gridwright.families import judge
from gridwright.families.sudoku import square_board, sudoku
from gridwright.publish.lowered import lowered
from gridwright.publish.standalone import page_of, site_of
from gridwright.publish.view import key_of
from gridwright.solver.kernel import Search
from support import random_puzzles
from support.browser import axe_violations
from support.playing import (
    KAKURO,
    KAKURO_ANSWER,
    KENKEN,
    KENKEN_ANSWER,
    LYNE,
    LYNE_PATHS,
    SUDOKU,
    SUDOKU_ANSWER,
    Game,
    puzzle_of,
)
from support.variants import MAKERS


@dataclass(frozen=True)
class SameHalf(AreaRule):
    """The two cells are both low or both high."""

    def broken(self, grid, puzzle):
        halves = {grid[cell] // 3 for cell in self.cells if cell in grid}
        return set(self.cells) if len(halves) > 1 else set()

    def lower(self, model, puzzle):
        halves = [model.helper([0, 1]) for _ in self.cells]
        for cell, half in zip(self.cells, halves, strict=True):
            model.sum([cell, half, model.helper([0, 1, 2])], 0, [1, -3, -1])
        model.pair(*halves, eq)


# Named afterwards, so that it does not join the rules that other tests go through.
SameHalf.name = "same-half"


@pytest.fixture
def handed(tab, tmp_path):
    def open_file(puzzle):
        file = tmp_path / "puzzle.html"
        file.write_text(page_of(puzzle_of(puzzle)), encoding="utf-8")
        tab.goto(file.as_uri())
        return Game(tab)

    requested = []
    tab.on("request", note := lambda request: requested.append(request.url.partition(":")[0]))
    yield open_file
    tab.remove_listener("request", note)
    (tmp_path / "blank.html").write_text("<!doctype html>")
    tab.goto((tmp_path / "blank.html").as_uri())
    tab.evaluate("localStorage.clear()")
    assert set(requested) <= {"file", "data"}


@pytest.mark.parametrize(
    ("puzzle", "answer"),
    [(SUDOKU, SUDOKU_ANSWER), (KENKEN, KENKEN_ANSWER), (KAKURO, KAKURO_ANSWER), (LYNE, [])],
    ids=["sudoku", "kenken", "kakuro", "lyne"],
)
def test_a_file_plays_to_the_end_with_no_network(handed, puzzle, answer):
    game = handed(puzzle)
    game.fill(answer)
    for path in [] if answer else LYNE_PATHS:
        game.drag(*path)
    game.expect_solved()


def test_a_file_keeps_marks_and_undo_across_a_reload_and_names_a_broken_rule(handed):
    game = handed(KENKEN)
    game.enter("r3c3", "Control+2")
    game.fill(["13"])
    game.reload()
    game.expect("r3c3", "empty, centre 2")
    game.press("Enter")
    game.expect_message("The 3+ cage at r1c1 is broken.")
    assert game.highlighted("flagged") == {"r1c1", "r1c2"}
    assert axe_violations(game.page) == {}
    game.press("Control+z")
    game.expect("r1c2", "empty")


def test_a_stored_answer_stands_in_for_a_rule_that_is_not_enforced(handed):
    answer = {(r, c): int(d) for r, row in enumerate(SUDOKU_ANSWER) for c, d in enumerate(row)}
    game = handed(sudoku(4, answer=answer, warnings=("The fog is not enforced.",)))
    game.fill(["2134", "3412", "1243", "4321"])
    game.expect_message("differs from the setter's answer")
    game.fill(["12..", "....", "21.."])
    game.expect_solved()


def test_a_title_cannot_break_out_of_a_file(handed):
    title = "</script></title><!--<img src=x>"
    game = handed(sudoku(4, title=title))
    expect(game.page.get_by_role("heading", level=1)).to_have_text(title)


def test_a_collection_becomes_a_site(page, tmp_path):
    for name, text in site_of([replace(puzzle_of(KENKEN), title="A & <B>"), puzzle_of(LYNE)]):
        (tmp_path / name).write_text(text, encoding="utf-8")
    page.goto((tmp_path / "index.html").as_uri())
    assert axe_violations(page) == {}
    assert page.locator(".shelf img").first.evaluate("(image) => image.naturalWidth")
    page.get_by_role("link", name="1. A & <B>").click()
    Game(page).fill(KENKEN_ANSWER)
    Game(page).expect_solved()
    page.get_by_role("link", name="All puzzles").click()
    expect(page.get_by_role("listitem")).to_have_count(2)


def solutions(puzzle, most):
    model = families.lower(puzzle)
    found = Search(model).run(most, keep=most, seed=1, budget=5000).solutions
    return [dict(zip(model.places, values, strict=False)) for values in found]


def cases():
    """Puzzles, each with right grids and with grids that are nearly right."""
    rng, plain = Random(1), solutions(sudoku(4), 288)
    for make in [*MAKERS.values(), lambda *_: SameHalf(((0, 0), (2, 1)))]:
        for _ in range(3):
            puzzle = sudoku(4, rules=[make(rng, square_board(4))])
            yield puzzle, solutions(puzzle, 3) + rng.sample(plain, 10)
    for seed in range(8):
        for family in ("kenken", "kakuro", "lyne"):
            puzzle = getattr(random_puzzles, f"random_{family}")(seed, 4)
            grid = solver.solve(puzzle, first=True).solution.grid
            pairs = [rng.sample(list(grid), 2) for _ in range(8)]
            yield puzzle, [grid, *({**grid, a: grid[b], b: grid[a]} for a, b in pairs)]
    loop = puzzle_of("AA0/000/aa0/a00")
    edges = dict.fromkeys(families.places_of(loop), 1)
    yield loop, [edges]


def test_the_evaluator_agrees_with_the_judges_and_raises_no_false_alarm(play):
    rng, sent, expected = Random(2), [], []
    for puzzle, grids in cases():
        verdicts = [judge.check(puzzle, grid).ok for grid in grids]
        right = [grid for grid, ok in zip(grids, verdicts, strict=True) if ok]
        parts = [dict(rng.sample(list(grid.items()), len(grid) * 3 // 4)) for grid in right]
        keyed = [{key_of(place): v for place, v in grid.items()} for grid in grids + parts]
        sent.append([lowered(puzzle), keyed])
        expected.append([[ok, ok] for ok in verdicts] + [[False, True]] * len(parts))
    found = play(SUDOKU).page.evaluate(
        """async (sent) => {
            const { judge } = await import("/page/backend/evaluator.js");
            return JSON.parse(sent).map(([model, grids]) => grids.map((grid) => {
                const { ok, violations } = judge(model, grid, false);
                return [ok, violations.length === 0];
            }));
        }""",
        json.dumps(sent),
    )
    assert found == expected
