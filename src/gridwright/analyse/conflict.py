"""A smallest set of clues that cannot all hold."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass

from gridwright.analyse.clues import Clue, board_clues, given_clues, rule_clues
from gridwright.analyse.subsets import Answer, Subsets
from gridwright.core.errors import StoppedError
from gridwright.core.puzzle import Puzzle
from gridwright.core.stop import Deadline, Stop

# Few clues can be far harder to refute than all of them, so no one question may take long.
_BUDGET = 20_000

Ask = Callable[[Sequence[Clue]], Answer]


@dataclass(frozen=True)
class Conflict:
    clues: tuple[Clue, ...]
    """These are proved to conflict."""
    minimal: bool
    """Whether it is proved that the conflict ends when any one of them goes."""
    smallest: bool
    """Whether it is proved that no fewer clues conflict anywhere in the puzzle."""

    def to_json(self) -> dict[str, object]:
        return {
            "clues": [clue.to_json() for clue in self.clues],
            "cells": sorted({cell for clue in self.clues for cell in clue.cells}),
            "minimal": self.minimal,
            "smallest": self.smallest,
        }


def conflict(
    puzzle: Puzzle, *, patience: float = 1, timeout: float | None = None, stop: Stop | None = None
) -> Conflict | None:
    """None if the puzzle has a solution, or was not refuted in time.

    Once a minimal set is known, the search for a smaller one goes on for `patience` seconds.
    """
    deadline = Deadline(timeout, stop)
    try:
        subsets = Subsets(puzzle, deadline)
    except StoppedError:
        return None
    board, clues = board_clues(puzzle), given_clues(puzzle) + rule_clues(puzzle)
    if subsets.ask(board + clues, deadline) != "conflict":
        return None
    if not clues or subsets.ask(board, deadline, _BUDGET) == "conflict":
        board, clues = [], board

    def ask(some: Sequence[Clue]) -> Answer:
        return subsets.ask([*board, *some], deadline, _BUDGET)

    found = _minimal(ask, [], clues, deadline)
    minimal = all(
        isinstance(ask(found[:index] + found[index + 1 :]), list) for index in range(len(found))
    )
    left = deadline.seconds_left
    deadline = Deadline(patience if left is None else min(patience, left), stop)
    fewest = _smallest(ask, subsets, clues, found, deadline)
    if fewest is None:
        return Conflict(tuple(found), minimal, False)
    return Conflict(tuple(fewest), True, True)


def _minimal(ask: Ask, kept: list[Clue], suspects: list[Clue], deadline: Deadline) -> list[Clue]:
    """Junker's QuickXplain: the suspects that are needed for a conflict, along with `kept`."""
    if len(suspects) <= 1 or deadline.passed:
        return suspects
    first, second = suspects[: len(suspects) // 2], suspects[len(suspects) // 2 :]
    of_second = []
    if ask(kept + first) != "conflict":
        of_second = _minimal(ask, kept + first, second, deadline)
    if of_second and ask(kept + of_second) == "conflict":
        return of_second
    return _minimal(ask, kept + of_second, first, deadline) + of_second


def _smallest(
    ask: Ask, subsets: Subsets, clues: list[Clue], known: list[Clue], deadline: Deadline
) -> list[Clue] | None:
    """The smallest conflict, by implicit hitting sets, or None if that is not proved in time.

    Every conflict holds one of the clues that any grid breaks. So try the fewest clues that hit
    all the grids so far: either they conflict, or their solution is one more grid to hit.
    """
    broken: list[int] = []
    for size in range(1, len(known)):
        while (chosen := _hitting_set(broken, size, deadline)) is not None:
            some = [clue for index, clue in enumerate(clues) if chosen >> index & 1]
            answer = ask(some)
            if isinstance(answer, str):
                return some if answer == "conflict" else None
            met = _most_that_hold(ask, subsets, clues, some, answer, deadline)
            broken.append(sum(1 << index for index, clue in enumerate(clues) if clue not in met))
        if deadline.passed:
            return None
    return known


def _most_that_hold(
    ask: Ask,
    subsets: Subsets,
    clues: list[Clue],
    some: list[Clue],
    solution: list[int],
    deadline: Deadline,
) -> set[Clue]:
    """As many more clues as can hold with `some`, so that few are left to hit."""
    met = {*some, *subsets.met_by(solution, clues)}

    def admit(others: list[Clue]) -> None:
        if others := [clue for clue in others if clue not in met]:
            answer = ask([*met, *others])
            if isinstance(answer, list):
                met.update(others, subsets.met_by(answer, set(clues) - met))
            elif len(others) > 1 and not deadline.passed:
                admit(others[: len(others) // 2])
                admit(others[len(others) // 2 :])

    admit(clues)
    return met


def _hitting_set(sets: list[int], size: int, deadline: Deadline) -> int | None:
    """At most `size` bits, among which each of the sets has one."""
    if not sets:
        return 0
    if not size or deadline.passed:
        return None
    choices, tried = min(sets, key=int.bit_count), 0
    while bit := choices & -choices:
        rest = _hitting_set([each & ~tried for each in sets if not each & bit], size - 1, deadline)
        if rest is not None:
            return rest | bit
        choices, tried = choices ^ bit, tried | bit
    return None
