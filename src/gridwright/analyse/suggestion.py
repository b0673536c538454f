"""The one change that leaves a puzzle the fewest solutions, but not none."""

from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass, replace
from itertools import chain
from math import log

from gridwright import families
from gridwright.core.board import Cell, name_of
from gridwright.core.errors import StoppedError
from gridwright.core.masks import values_of
from gridwright.core.model import Model
from gridwright.core.puzzle import Puzzle
from gridwright.core.stop import Deadline, Stop
from gridwright.families.lyne import lyne, rows_of
from gridwright.formats import native
from gridwright.rules.lyne import colours_of, letter_of
from gridwright.solver.kernel import Search

# Up to this many solutions are listed and tallied. Beyond it, each clue is tried in turn.
_LISTED = 1000
# Tallying cannot be stopped, so a very large board lists fewer.
_MOST_VALUES_TALLIED = 700_000
_TRIAL_SECONDS = 0.1

_Trial = tuple[tuple[int, int], list[int]]
"""A variable with a digit, and the domains that follow."""


@dataclass(frozen=True)
class Suggestion:
    change: str
    cell: Cell
    digit: int | None
    """The given to add. In LYNE, which has none, a node changes."""
    puzzle: Puzzle
    """With the change made."""
    remaining: int
    exact: bool
    """If not, at least `remaining` solutions are left."""
    best: bool
    """Whether it is proved that no other such change leaves fewer."""

    @property
    def text(self) -> str:
        if not self.exact:
            return f"{self.change} narrows it down."
        left = "one solution" if self.remaining == 1 else f"{self.remaining:,} solutions"
        return f"{self.change} leaves {left}."

    def to_json(self) -> dict[str, object]:
        return {**vars(self), "text": self.text, "puzzle": native.to_dict(self.puzzle)}


def suggestion(
    puzzle: Puzzle, *, patience: float = 1, timeout: float | None = None, stop: Stop | None = None
) -> Suggestion | None:
    """None unless there are several solutions. The best found in `patience` seconds is given."""
    whole = Deadline(timeout, stop)
    try:
        model = families.lower(puzzle, whole)
        search = Search(model, whole)
    except StoppedError:
        return None
    found = search.run(2, timeout=whole.seconds_left, stop=stop)
    if found.count < 2:
        return None
    left = whole.seconds_left
    deadline = Deadline(patience if left is None else min(patience, left), stop)
    if model.has_paths:
        return _best_node(puzzle, search, deadline)
    return _best_given(puzzle, model, search, found.solutions, deadline)


def _best_given(
    puzzle: Puzzle, model: Model, search: Search, two: list[list[int]], deadline: Deadline
) -> Suggestion:
    def given(variable: int, digit: int, remaining: int, exact: bool, best: bool) -> Suggestion:
        row, column = model.places[variable]
        changed = replace(puzzle, givens={**puzzle.givens, (row, column): digit})
        change = f"A given {digit} at {name_of((row, column))}"
        return Suggestion(change, (row, column), digit, changed, remaining, exact, best)

    share = (deadline.seconds_left or 0) / 3
    places = len(model.places)
    most = min(_LISTED + 1, _MOST_VALUES_TALLIED // places)
    listed = search.run(most, keep=most, timeout=share, stop=deadline.stop)
    solutions = max(listed.solutions, two, key=len)
    tally = Counter(chain.from_iterable(enumerate(values[:places]) for values in solutions))
    choice = min(tally, key=tally.__getitem__)
    if listed.complete:
        return given(*choice, tally[choice], exact=True, best=True)

    trials, best = _strongest_first(search, places, deadline)
    fewest = _LISTED + 1
    uncounted: Suggestion | None = None
    for trial, domains in trials:
        if tally[trial] >= fewest:
            continue
        share = min(deadline.seconds_left or 0, _TRIAL_SECONDS)
        found = search.run(fewest, domains=domains, keep=0, timeout=share, stop=deadline.stop)
        if found.complete and 0 < found.count < fewest:
            choice, fewest = trial, found.count
        elif found.count > 1:
            uncounted = uncounted or given(*trial, found.count, exact=False, best=False)
        best &= found.complete or found.count == fewest
        if fewest == 1 or deadline.passed:
            best = fewest == 1
            break
    if fewest <= _LISTED:
        return given(*choice, fewest, exact=True, best=best)
    return uncounted or given(*choice, tally[choice], exact=False, best=False)


def _strongest_first(search: Search, places: int, deadline: Deadline) -> tuple[list[_Trial], bool]:
    """Digits to give, those that leave least open first, and whether all were tried."""
    share = Deadline((deadline.seconds_left or 0) / 2, deadline.stop)
    start, trials = search.propagate(None, share.seconds_left, share.stop) or [], []
    for variable, mask in enumerate(start[:places]):
        for digit in values_of(mask) if mask.bit_count() > 1 else ():
            if share.passed:
                break
            tried = [*start[:variable], 1 << digit, *start[variable + 1 :]]
            if domains := search.propagate(tried, share.seconds_left, share.stop):
                openness = sum(map(log, map(int.bit_count, domains)))
                trials.append((openness, ((variable, digit), domains)))
    return [trial for _, trial in sorted(trials)], not share.passed


def _best_node(puzzle: Puzzle, search: Search, deadline: Deadline) -> Suggestion | None:
    fewest = search.run(_LISTED, keep=0, timeout=deadline.seconds_left, stop=deadline.stop).count
    chosen = None
    for change, cell, changed in _node_changes(puzzle):
        found = Search(families.lower(changed)).run(
            fewest, keep=0, timeout=deadline.seconds_left, stop=deadline.stop
        )
        if found.complete and 0 < found.count < fewest:
            fewest, chosen = found.count, (change, cell, None, changed)
        if fewest == 1 or deadline.passed:
            break
    return chosen and Suggestion(*chosen, fewest, True, fewest == 1 or not deadline.passed)


def _node_changes(puzzle: Puzzle) -> Iterator[tuple[str, Cell, Puzzle]]:
    """Each level that differs in one position, with the ends left alone."""
    rows = rows_of(puzzle)
    letters = [letter_of(colour) for colour in colours_of(puzzle)]
    nodes = {
        **{letter.lower(): f"A node of colour {letter}" for letter in letters},
        **{str(passes): f"A neutral node of {passes}" for passes in range(1, 5)},
        "0": "No node",
    }
    for r, row in enumerate(rows):
        for c, old in enumerate(row):
            for mark, node in nodes.items() if not old.isupper() else ():
                if mark != old:
                    level = lyne([*rows[:r], row[:c] + mark + row[c + 1 :], *rows[r + 1 :]])
                    changed = replace(puzzle, board=level.board, rules=level.rules)
                    yield f"{node} at {name_of((r, c))}", (r, c), changed
