"""The sets of digits that a cage or run can still hold, given the digits that its cells see."""

from collections.abc import Collection, Iterator, Sequence
from dataclasses import dataclass
from itertools import islice

from gridwright import families
from gridwright.core.board import Grid, Place
from gridwright.core.masks import mask_of, values_of
from gridwright.core.model import Model
from gridwright.core.puzzle import Puzzle
from gridwright.families.peers import differing_groups
from gridwright.rules import KenKenCage, KillerCage, Run
from gridwright.solver.kernel import Search

Cage = KillerCage | KenKenCage | Run

MOST_LISTED = 40
_MOST_TRIED = 20_000


@dataclass(frozen=True)
class Combinations:
    label: str
    combinations: list[tuple[int, ...]]
    complete: bool


def combinations(
    puzzle: Puzzle,
    grid: Grid,
    cells: Collection[Place],
    groups: Sequence[tuple[Place, ...]] | None = None,
) -> list[Combinations]:
    """For each cage or run with a clue that holds all of the cells.

    `groups` is the puzzle's `differing_groups`, if the caller has them.
    """
    groups = differing_groups(families.lower(puzzle)) if groups is None else groups
    found = []
    for rule in families.enforced(puzzle):
        if isinstance(rule, Cage) and set(cells) <= set(rule.cells):
            if isinstance(rule, KenKenCage):
                sets, complete = _repeating_sets(_cage_model(rule, puzzle, grid, groups))
            elif rule.total is not None:
                sets, complete = _distinct_sets(_cage_model(rule, puzzle, grid, groups), rule.total)
            else:
                continue
            label = rule.label.removeprefix("the ")
            listed = sorted(sets)[:MOST_LISTED]
            found.append(Combinations(label, listed, complete and len(listed) == len(sets)))
    return found


def _cage_model(
    cage: Cage, puzzle: Puzzle, grid: Grid, groups: Sequence[tuple[Place, ...]]
) -> Model:
    """A model of the cage and nothing else, so that the list gives no more away than a table."""
    model = Model(cage.cells, puzzle.board.values)
    cage.lower(model, puzzle)
    for group in groups:
        if inside := [cell for cell in group if cell in model.variable_of]:
            model.distinct(inside)
            seen = mask_of(grid[cell] for cell in group if cell in grid)
            for cell in inside:
                if cell not in grid:
                    model.domains[model.variable_of[cell]] &= ~seen
    for cell in cage.cells:
        if cell in grid:
            model.restrict(cell, [grid[cell]])
    return model


def _repeating_sets(model: Model) -> tuple[Collection[tuple[int, ...]], bool]:
    outcome = Search(model).run(_MOST_TRIED, keep=_MOST_TRIED, budget=10 * _MOST_TRIED)
    return {tuple(sorted(solution)) for solution in outcome.solutions}, outcome.complete


def _distinct_sets(model: Model, total: int) -> tuple[Collection[tuple[int, ...]], bool]:
    search = Search(model)
    usable = sorted({digit for domain in model.domains for digit in values_of(domain)})
    sets = list(islice(_sets(usable, len(model.places), total), _MOST_TRIED))
    fitting = (
        digits
        for digits in sets
        if search.run(1, domains=[d & mask_of(digits) for d in model.domains], budget=1000).count
    )
    return list(islice(fitting, MOST_LISTED + 1)), len(sets) < _MOST_TRIED


def _sets(digits: Sequence[int], size: int, total: int) -> Iterator[tuple[int, ...]]:
    if not size:
        yield from [()] if total == 0 else []
    elif size <= len(digits) and sum(digits[:size]) <= total <= sum(digits[-size:]):
        for n, digit in enumerate(digits):
            yield from ((digit, *rest) for rest in _sets(digits[n + 1 :], size - 1, total - digit))
