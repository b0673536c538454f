"""The request that makes more puzzles like a given one."""

from dataclasses import replace

from gridwright.core.errors import GridwrightError
from gridwright.core.puzzle import Puzzle
from gridwright.explainer import GRADES
from gridwright.generator.reach import quick_grades
from gridwright.generator.registry import request
from gridwright.generator.sudoku import SUDOKU
from gridwright.generator.values import Request

_SUDOKU_KIND_OF_RULE = {
    "region": "jigsaw",
    "killer-cage": "killer",
    "white-dot": "kropki",
    "black-dot": "kropki",
    "negative-kropki": "kropki",
    "thermometer": "thermo",
    "arrow": "arrow",
}
_USUAL_RULES = {"row", "column", "box"}


def request_like(puzzle: Puzzle, grade: str) -> Request | None:
    """The same kind and size at the nearest grade that comes quickly, if there is one."""
    name = puzzle.kind
    if name == SUDOKU.family:
        rules = {rule.name for rule in puzzle.rules} - _USUAL_RULES
        names = {_SUDOKU_KIND_OF_RULE.get(rule, "") for rule in rules} or {name}
        if len(names) > 1:
            return None
        (name,) = names
    try:
        wanted = request(name, size=f"{puzzle.board.rows}x{puzzle.board.columns}")
    except GridwrightError:
        return None
    grades = quick_grades(wanted.kind, wanted.rows, wanted.columns)
    if not grades:
        return None
    nearest = min(grades, key=lambda each: abs(GRADES.index(each) - GRADES.index(grade)))
    return replace(wanted, grade=nearest)
