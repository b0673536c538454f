"""Lessons, the list of steps and the review, with no transport."""

from contextlib import closing
from dataclasses import replace

import pytest

from gridwright.core.errors import GridwrightError
from gridwright.formats import native
from gridwright.library import backup, open_library
from gridwright.rules import KillerCage
from gridwright.rules.fog import Fog
from gridwright.service.operations import answer
from gridwright.service.request import Context
from support.playing import LYNE, SUDOKU, puzzle_of


def caller(library):
    return lambda operation, **fields: answer(operation, fields, Context(library))


@pytest.fixture
def call():
    with closing(open_library()) as library:
        yield caller(library)


def lesson_on(call, technique):
    return next(each for each in call("listLessons")["lessons"] if each["technique"] == technique)


def solve(call, number, unaided):
    position = lesson_on(call, "pointing")["practice"][number]["id"]
    which = {"technique": "pointing", "position": position}
    place, value = call("openLessonPosition", **which)["step"]["eliminations"][0]
    return call("tryStep", **which, place=place, value=value, places=False, unaided=unaided)


def test_three_positions_found_unaided_master_a_technique(call):
    for number, unaided in [(0, True), (0, True), (0, False), (1, False), (2, True)]:
        assert not solve(call, number, unaided)["lesson"]["mastered"]
    lesson = solve(call, 3, True)["lesson"]
    assert lesson["mastered"]
    assert [each["state"] for each in lesson["practice"][:3]] == ["unaided", "solved", "unaided"]


def test_a_backup_adds_its_practice_to_the_librarys(tmp_path):
    with closing(open_library(tmp_path / "a")) as a, closing(open_library(tmp_path / "b")) as b:
        for library, number, unaided in [(a, 0, True), (a, 1, False), (b, 1, True), (b, 2, True)]:
            solve(caller(library), number, unaided)
        backup.save(a, tmp_path / "backup")
        backup.restore(b, tmp_path / "backup")
        assert lesson_on(caller(b), "pointing")["mastered"]


@pytest.mark.parametrize(
    "fault", [{"position": "x"}, {"place": "9,9"}, {"value": -1}, {"value": 0}]
)
def test_a_try_that_does_not_fit_is_refused(call, fault):
    position = lesson_on(call, "pointing")["practice"][0]["id"]
    fields = {"technique": "pointing", "position": position, "place": "0,0", "value": 1}
    with pytest.raises(GridwrightError, match=r"no such position|does not fit"):
        call("tryStep", **fields | fault, places=True)


@pytest.mark.parametrize("source", [SUDOKU, LYNE])
def test_each_listed_step_can_be_shown(call, source):
    position = {"puzzle": native.to_dict(puzzle_of(source)), "grid": {}, "marks": {}}
    groups = call("listSteps", **position)["techniques"]
    listed = [group["technique"] for group in groups for _ in group["changes"]]
    assert len(groups) > 1
    for index, technique in enumerate(listed):
        assert call("listSteps", **position, index=index)["shown"]["technique"] == technique


def test_a_mistake_comes_before_any_step(call):
    found = call("listSteps", puzzle=native.to_dict(puzzle_of(SUDOKU)), grid={"0,1": 4}, marks={})
    assert (found["techniques"], found["shown"]["kind"]) == ([], "mistake")


def test_the_list_of_steps_is_the_same_whatever_the_fog_hides(call):
    blank = puzzle_of("123." + "." * 12)
    lit = tuple((0, column) for column in range(4))

    def listed(givens, *rules):
        puzzle = replace(
            blank, givens=blank.givens | givens, rules=(*blank.rules, *rules, Fog(lit))
        )
        return call("listSteps", puzzle=native.to_dict(puzzle), grid={}, marks={})

    first = listed({(1, 0): 3, (2, 0): 2, (2, 2): 4, (3, 2): 2})
    assert first["techniques"][0] == {"technique": "full house", "changes": ["r1c4 = 4"]}
    assert first == listed({(1, 0): 4, (2, 1): 1, (3, 3): 1}, KillerCage(((3, 0), (3, 1)), 6))
