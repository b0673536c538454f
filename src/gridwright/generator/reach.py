"""Which grades the generator reaches at each size, for a request with no other options.

A small board has too few cells to hide a hard step in. A large LYNE level that is tangled enough
to be hard nearly always has several solutions. The tables come from short trials.
"""

from gridwright.core.errors import GridwrightError
from gridwright.explainer import GRADES
from gridwright.generator.values import Kind, Request

# By kind and side, how many grades, counted from easy, come reliably within a few seconds.
# A size that is not listed has them all.
_QUICK = {
    "sudoku": {4: 1, 5: 1, 6: 3},
    "jigsaw": {4: 1, 5: 3, 6: 3},
    "killer": {4: 1},
    "thermo": {4: 4},
    "kenken": {3: 2},
    "kakuro": {5: 4},
    "lyne": {2: 0, **dict.fromkeys(range(3, 9), 3), 9: 0, 10: 0},
}

# How many grades can be had at all, even with luck and patience.
_POSSIBLE = {("sudoku", 4): 1, ("killer", 4): 2, ("kenken", 3): 2, ("lyne", 2): 0}


def quick_grades(kind: Kind, rows: int, columns: int) -> list[str]:
    counts = _QUICK.get(kind.name, {})
    return list(GRADES[: min(counts.get(side, len(GRADES)) for side in (rows, columns))])


def refuse_if_too_small(request: Request) -> None:
    count = _POSSIBLE.get((request.kind.name, request.rows))
    if count is None or request.rows != request.columns:
        return
    grades = GRADES[:count]
    if not grades or request.grade not in (None, *grades):
        advice = f", or one of: {', '.join(grades)}" if grades else ""
        raise GridwrightError(f"no {request} can be made. Try a larger board{advice}.")
