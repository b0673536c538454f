"""A Model as the kernel's technique finders take it."""

from collections import defaultdict
from collections.abc import Sequence
from copy import copy
from functools import cache, cached_property
from itertools import groupby
from operator import attrgetter
from typing import Literal, NamedTuple

from gridwright._kernel.logic import Logic
from gridwright.core.model import Automaton, Connected, Model, Pair, Restriction, Sum
from gridwright.core.puzzle import Puzzle
from gridwright.explainer.deduction import Deduction, Link
from gridwright.families import lower
from gridwright.families.sudoku import is_classic, sudoku
from gridwright.solver.backends import search
from gridwright.solver.classic import solutions
from gridwright.solver.stop import Deadline

Clue = Restriction | Pair | Sum | Automaton | Connected
Status = Literal["unique", "multiple", "none", "timeout"]

HIGHEST_RATING = 10.5
NEED_UNIQUENESS = ("unique rectangle", "unique loop", "BUG")

_SHAPES = {"row ": 1, "colu": 2, "box ": 3}
_BOX = 3
_LARGEST_TOTAL = 2**39


class Run(NamedTuple):
    status: Literal["solved", "stuck", "broken", "timeout"]
    rating: float
    techniques: list[str]
    domains: list[int]
    steps: list[Deduction]


class Verdict(NamedTuple):
    status: Status
    solution: list[int]
    """A value for each variable, or empty."""


class Engine:
    """Compiled once, and run from any domains and any thread."""

    def __init__(self, model: Model) -> None:
        self.model = model
        self.has_paths = bool(model.connections)
        # Nobody needs to be told that a LYNE path keeps to nodes of its own colour.
        self._restrictions = [] if self.has_paths else model.restrictions
        anchors = _anchors(model) if self.has_paths else {}
        self._logic = Logic(
            len(model.places),
            model.alphabet,
            model.alphabets[len(model.places) :],
            [(group.variables, _shape(group.name)) for group in model.distincts],
            [restriction[:2] for restriction in self._restrictions],
            [pair[:3] for pair in model.pairs],
            [
                (variables, weights, max(-_LARGEST_TOTAL, min(total, _LARGEST_TOTAL)))
                for variables, weights, total, *_ in model.sums
            ],
            [
                (*machine[:2], name)
                for machine, name in zip(model.automata, _roles(model), strict=True)
            ],
            [(*piece[:3], anchors[piece.value]) for piece in model.connections],
        )

    @cached_property
    def clues(self) -> list[Clue]:
        """The constraints as a Deduction numbers them."""
        model = self.model
        return [*self._restrictions, *model.pairs, *model.sums, *model.automata, *model.connections]

    def start(self, domains: Sequence[int]) -> list[int]:
        """The domains before any rule narrows them, so that each rule gets its step."""
        start, alphabets = list(domains), self.model.alphabets
        narrowed: dict[int, int] = {}
        for variable, mask, *_ in self._restrictions:
            narrowed[variable] = narrowed.get(variable, alphabets[variable]) & mask
        for variable, mask in narrowed.items():
            if start[variable] == mask:
                start[variable] = alphabets[variable]
        return start

    def run(
        self,
        start: Sequence[int],
        pace: Literal["grade", "rounds", "steps", "hint"],
        *,
        ceiling: float = HIGHEST_RATING,
        without: Sequence[str] = (),
        pencilled: Sequence[int] = (),
        solution: Sequence[int] = (),
        timeout: float | None = None,
    ) -> Run:
        """Uniqueness steps are taken unless `without` names them."""
        tenths = int(min(ceiling, HIGHEST_RATING) * 10 + 0.01)
        status, rating, techniques, domains, steps = self._logic.run(
            start, tenths, pace, without, pencilled, solution, timeout
        )
        deductions = [Deduction(*step[:-1], [Link(*link) for link in step[-1]]) for step in steps]
        return Run(status, rating / 10, techniques, domains, deductions)

    def verdict(self, domains: Sequence[int], deadline: Deadline) -> Verdict:
        """How many solutions lie within the domains, by search."""
        if self is classic_engine() and all(mask in _SYMBOLS for mask in domains):
            line = "".join([_SYMBOLS[mask] for mask in domains])
            count, first, complete = solutions(line, 2, timeout=deadline.seconds_left)
            solution = list(map(int, first or ""))
        else:
            model = copy(self.model)
            model.domains = list(domains)
            count, found, complete, _ = search(model, 2, "auto", deadline)
            solution = found[0] if count else []
        if count < 2 and not complete:
            return Verdict("timeout", solution)
        return Verdict("none" if not count else "unique" if count == 1 else "multiple", solution)


_ANY_DIGIT = 0b1111111110
_SYMBOLS = {_ANY_DIGIT: ".", **{1 << digit: str(digit) for digit in range(1, 10)}}


@cache
def classic_engine() -> Engine:
    return Engine(lower(sudoku()))


def engine_for(puzzle: Puzzle) -> tuple[Engine, list[int]]:
    """The engine, and the puzzle's domains."""
    if is_classic(puzzle):
        domains = [_ANY_DIGIT] * 81
        for (row, column), digit in puzzle.givens.items():
            domains[9 * row + column] = 1 << digit
        return classic_engine(), domains
    model = lower(puzzle)
    return Engine(model), model.domains


def _shape(name: str) -> int:
    return _BOX if name.startswith("the region ") else _SHAPES.get(name[:4], 0)


def _roles(model: Model) -> list[str]:
    """The technique that each automaton stands for. A LYNE node's first one counts its edges."""
    if not model.connections:
        return ["combinations"] * len(model.automata)
    coloured = {restriction.origin for restriction in model.restrictions}
    roles, previous = [], None
    for _, _, origin, *_ in model.automata:
        first = "node count" if origin in coloured else "capacity"
        roles.append("in and out" if origin == previous else first)
        previous = origin
    return roles


def _anchors(model: Model) -> dict[int, list[int]]:
    """The nodes of each colour. A node is where the edges that it keeps to its colour meet."""
    anchors: dict[int, list[int]] = defaultdict(list)
    for _, restrictions in groupby(model.restrictions, attrgetter("origin")):
        first, *others = restrictions
        colour = first.mask.bit_length() - 1
        ends = next(piece.ends for piece in model.connections if piece.value == colour)
        meeting = set(ends[first.variable])
        anchors[colour] += meeting.intersection(ends[others[0].variable]) if others else meeting
    return anchors
