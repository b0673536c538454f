"""A Model as the kernel's technique finders take it."""

from collections.abc import Sequence
from copy import copy
from functools import cache, cached_property
from typing import Literal, NamedTuple, get_args

from gridwright._kernel.native import RATINGS
from gridwright.core.model import Automaton, Connected, Model, Pair, Restriction, Sum
from gridwright.core.normal import normalised
from gridwright.core.puzzle import Puzzle
from gridwright.core.stop import Deadline
from gridwright.explainer.deduction import Deduction, decode_steps
from gridwright.families import lower
from gridwright.families.sudoku import is_classic, sudoku
from gridwright.solver import auto
from gridwright.solver.classic import solutions
from gridwright.solver.compiled import stop_token
from gridwright.solver.kernel import Search

Clue = Restriction | Pair | Sum | Automaton | Connected
Status = Literal["unique", "multiple", "none", "timeout"]
Pace = Literal["grade", "rounds", "steps", "hint", "every"]
Progress = Literal["solved", "stuck", "broken", "timeout"]

HIGHEST_RATING = 10.5
NEED_UNIQUENESS = ("unique rectangle", "unique loop", "BUG", "hidden rectangle")

# The kernel knows all three by their place in these lists.
_PACES: tuple[Pace, ...] = get_args(Pace)
_PROGRESS: tuple[Progress, ...] = get_args(Progress)
_TECHNIQUES = tuple(RATINGS)
_TECHNIQUE_NUMBERS = {name: number for number, name in enumerate(_TECHNIQUES)}


class TechniqueRun(NamedTuple):
    status: Progress
    rating: float
    techniques: list[str]
    domains: list[int]
    steps: list[Deduction]


class Uniqueness(NamedTuple):
    status: Status
    solution: list[int]
    """A value for each variable, or empty."""


class Engine:
    """Compiled once, and run from any domains and any thread."""

    def __init__(self, model: Model, deadline: Deadline | None = None) -> None:
        """Raises StoppedError if the deadline passes while it compiles."""
        self.model = normalised(model)
        if deadline:
            deadline.check()
        self.has_paths = model.has_paths
        self._search = Search(self.model, deadline)

    @cached_property
    def clues(self) -> list[Clue]:
        """The constraints as a Deduction numbers them."""
        model = self.model
        return [*model.restrictions, *model.pairs, *model.sums, *model.automata, *model.connections]

    def start(self, domains: Sequence[int]) -> list[int]:
        """The domains before any rule narrows them, so that each rule gets its step."""
        start, alphabets = list(domains), self.model.alphabets
        narrowed: dict[int, int] = {}
        for variable, mask, *_ in self.model.restrictions:
            narrowed[variable] = narrowed.get(variable, alphabets[variable]) & mask
        for variable, mask in narrowed.items():
            if start[variable] == mask:
                start[variable] = alphabets[variable]
        return start

    def run(
        self,
        start: Sequence[int],
        pace: Pace,
        *,
        ceiling: float = HIGHEST_RATING,
        without: Sequence[str] = (),
        pencilled: Sequence[int] = (),
        solution: Sequence[int] = (),
        deadline: Deadline | None = None,
    ) -> TechniqueRun:
        """Uniqueness steps are taken unless `without` names them."""
        progress, rating, used, domains, steps = self._search.compiled.explain(
            start,
            int(min(ceiling, HIGHEST_RATING) * 10 + 0.01),
            _PACES.index(pace),
            [_TECHNIQUE_NUMBERS[name] for name in without],
            pencilled,
            solution or None,
            *(stop_token(deadline.seconds_left, deadline.stop) if deadline else (None, None)),
        )
        techniques = [_TECHNIQUES[number] for number in used]
        deductions = [] if pace == "grade" else decode_steps(steps)
        return TechniqueRun(_PROGRESS[progress], rating / 10, techniques, domains, deductions)

    def uniqueness(self, domains: Sequence[int], deadline: Deadline) -> Uniqueness:
        """How many solutions lie within the domains, by search."""
        if self is classic_engine() and all(mask in _SYMBOLS for mask in domains):
            line = "".join([_SYMBOLS[mask] for mask in domains])
            count, first, complete = solutions(
                line, 2, timeout=deadline.seconds_left, stop=deadline.stop
            )
            solution = list(map(int, first or ""))
        else:
            model = copy(self.model)
            model.domains = list(domains)
            count, found, complete, _ = auto.search(model, 2, deadline, self._search)
            solution = found[0] if count else []
        if count < 2 and not complete:
            return Uniqueness("timeout", solution)
        return Uniqueness("none" if not count else "unique" if count == 1 else "multiple", solution)


_ANY_DIGIT = 0b1111111110
_SYMBOLS = {_ANY_DIGIT: ".", **{1 << digit: str(digit) for digit in range(1, 10)}}


@cache
def classic_engine() -> Engine:
    return Engine(lower(sudoku()))


def engine_for(puzzle: Puzzle, deadline: Deadline | None = None) -> tuple[Engine, list[int]]:
    """The engine, and the puzzle's domains. Raises StoppedError if the deadline passes first."""
    if is_classic(puzzle):
        domains = [_ANY_DIGIT] * 81
        for (row, column), digit in puzzle.givens.items():
            domains[9 * row + column] = 1 << digit
        return classic_engine(), domains
    model = lower(puzzle, deadline)
    return Engine(model, deadline), model.domains
