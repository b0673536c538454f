"""Asks whether some of a puzzle's clues can hold together."""

from collections.abc import Iterable
from copy import copy
from functools import lru_cache
from typing import Literal

from gridwright import families
from gridwright.analyse.clues import Clue
from gridwright.core.errors import StoppedError
from gridwright.core.puzzle import Puzzle
from gridwright.core.stop import Deadline
from gridwright.solver.kernel import Search

Answer = list[int] | Literal["conflict", "unknown"]
"""A solution, or why there is none."""


class Subsets:
    """Leaves out a rule's constraints and keeps the rest as they were lowered.

    So fewer clues never mean fewer solutions, even where a negative rule looks at the others.
    """

    def __init__(self, puzzle: Puzzle, deadline: Deadline) -> None:
        """Raises StoppedError if the deadline passes first."""
        self._puzzle, self._deadline = puzzle, deadline
        self._model = families.lower(puzzle, deadline)
        self._compiled = lru_cache(maxsize=8)(self._compile)

    def ask(self, clues: Iterable[Clue], deadline: Deadline, budget: int | None = None) -> Answer:
        if deadline.passed:
            return "unknown"
        model, rules = self._model, set()
        domains = model.alphabets.copy()
        for clue in clues:
            if clue.rule is None:
                domains[model.variable_of[clue.cells[0]]] &= 1 << self._puzzle.givens[clue.cells[0]]
            else:
                rules.add(clue.rule)
        for variable, mask, origin, *_ in model.restrictions:
            if origin in rules:
                domains[variable] &= mask
        try:
            search = self._compiled(frozenset(rules))
        except StoppedError:
            return "unknown"
        found = search.run(
            1, domains=domains, budget=budget, timeout=deadline.seconds_left, stop=deadline.stop
        )
        return found.solutions[0] if found.count else "conflict" if found.complete else "unknown"

    def met_by(self, solution: list[int], clues: Iterable[Clue]) -> list[Clue]:
        """The clues that the solution happens to obey."""
        puzzle, grid = self._puzzle, dict(zip(self._model.places, solution, strict=False))
        # Clues that read values may each hold alone, and yet not together.
        can_judge = not self._model.named_helpers
        return [
            clue
            for clue in clues
            if (
                grid[clue.cells[0]] == puzzle.givens[clue.cells[0]]
                if clue.rule is None
                else can_judge and not puzzle.rules[clue.rule].broken(grid, puzzle)
            )
        ]

    def _compile(self, rules: frozenset[int]) -> Search:
        part = copy(self._model)
        for kind in ("distincts", "sums", "pairs", "automata", "connections"):
            setattr(part, kind, [each for each in getattr(part, kind) if each.origin in rules])
        return Search(part, self._deadline)
