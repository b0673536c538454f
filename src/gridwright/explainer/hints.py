"""The next thing to do from a player's own position."""

from collections.abc import Iterable, Mapping
from functools import lru_cache
from typing import NamedTuple

from gridwright.core.board import UNUSED, Cell, Grid, Place, cells_of, name_of
from gridwright.core.errors import PuzzleError, StoppedError
from gridwright.core.masks import mask_of, values_of
from gridwright.core.puzzle import Puzzle
from gridwright.core.stop import Deadline, Stop
from gridwright.explainer.advice import Hint, free_choice, mistake, path_hint, step_hint
from gridwright.explainer.engine import (
    HIGHEST_RATING,
    NEED_UNIQUENESS,
    Engine,
    Uniqueness,
    engine_for,
)
from gridwright.explainer.explanation import merged_by_rule, replay
from gridwright.explainer.grading import BANDS
from gridwright.explainer.mistakes import narrowed, nearest_solution
from gridwright.explainer.path_ends import onward_edges
from gridwright.explainer.pruning import Dependencies
from gridwright.explainer.state import BoardState
from gridwright.families.judge import binding_answer
from gridwright.rules.fog import fog_of
from gridwright.solver.fog import lifting_answer

_TOO_SLOW = Hint("none", "No hint was found in time.")
_LOST_IN_FOG = Hint(
    "none",
    "No step was found in what is uncovered. Think where a half-hidden clue must run, "
    "and of any rule that is not enforced.",
)
_CEILING_WITH_A_CHOICE = BANDS["hard"][1]
"""Where several solutions are left, a choice helps more than a step above this."""
_CEILING_IN_FOG = HIGHEST_RATING - 0.1
"""The highest step, the exhaustive trial, takes its digit from the solution."""


class _Compiled:
    """A player asks many hints of one puzzle, and a hard one takes seconds to prove unique."""

    engine: tuple[Engine, list[int]] | None = None
    uniqueness = Uniqueness("timeout", [])
    lifting: Mapping[Cell, int] | None = None
    """The digits that lift its fog."""


@lru_cache(maxsize=8)
def _cache_entry(puzzle: Puzzle) -> _Compiled:
    return _Compiled()


class PlayerPosition(NamedTuple):
    state: BoardState
    start: list[int]
    pencilled: list[int]
    solution: list[int]
    """One that agrees with the player."""
    may_have_several: bool
    """The puzzle is not known to have just one solution."""
    has_choice: bool
    """Several solutions may agree with the player."""
    deadline: Deadline
    in_fog: bool = False

    @property
    def ceiling(self) -> float:
        if self.in_fog:
            return _CEILING_IN_FOG
        return _CEILING_WITH_A_CHOICE if self.has_choice else HIGHEST_RATING


def hint(
    puzzle: Puzzle,
    grid: Grid | None = None,
    marks: Mapping[Place, Iterable[int]] | None = None,
    *,
    timeout: float | None = None,
    stop: Stop | None = None,
) -> Hint:
    """A mistake if there is one, or else the easiest step that leads to a placement.

    `grid` holds the player's digits, or the LYNE edges drawn. `marks` holds the digits that the
    player still allows in a cell; a cell with none allows all.
    """
    try:
        position = position_of(puzzle, grid or {}, marks or {}, Deadline(timeout, stop))
        if isinstance(position, Hint):
            return position
        found = (_next_edge if position.state.engine.has_paths else _next_step)(position)
        return found or (_LOST_IN_FOG if position.in_fog else _TOO_SLOW)
    except StoppedError:
        return _TOO_SLOW


def position_of(
    puzzle: Puzzle, grid: Grid, marks: Mapping[Place, Iterable[int]], deadline: Deadline
) -> PlayerPosition | Hint:
    """What the player can see, or the hint that comes before any step, such as a mistake."""
    known = _cache_entry(puzzle)
    if fog_of(puzzle):
        # Imported late, as it loads rules that most puzzles lack.
        from gridwright.families.fog import hidden_cells, in_sight

        if known.lifting is None:
            known.lifting = lifting_answer(puzzle, deadline)
        if hidden := hidden_cells(puzzle, grid, known.lifting):
            return _position_in_fog(in_sight(puzzle, hidden), grid, marks, known.lifting, deadline)
    engine, domains = known.engine = known.engine or engine_for(puzzle, deadline)
    entries = _masks(puzzle, engine, {place: [value] for place, value in grid.items()})
    pencilled = {v: m for v, m in _masks(puzzle, engine, marks).items() if v not in entries}
    claims = entries | pencilled

    status, solution = known.uniqueness
    if status == "timeout":
        status, solution = known.uniqueness = engine.uniqueness(domains, deadline)
    if status == "none":
        return Hint("none", "This puzzle has no solution, so there is no right move.")
    may_have_several = status != "unique"
    if may_have_several and (answer := binding_answer(puzzle)):
        stated = _masks(puzzle, engine, {cell: [digit] for cell, digit in answer.items()})
        solution = engine.uniqueness(narrowed(domains, stated), deadline).solution or solution
    elif may_have_several and solution:
        solution = nearest_solution(engine, domains, claims, solution, deadline)
    if deadline.passed or not solution:
        return _TOO_SLOW

    start = narrowed(engine.start(domains), claims)
    if found := _mistake(puzzle, engine, entries, pencilled, solution):
        return found
    state = BoardState(puzzle, engine, start, list(pencilled))
    missing = [
        v
        for v in state.unplaced(range(len(state)))
        if solution[v] != UNUSED or not engine.has_paths
    ]
    if not missing and puzzle.unenforced and not puzzle.answer:
        return Hint("solved", "The grid is full and breaks no rule that is enforced.")
    if not missing:
        return Hint("solved", "The puzzle is solved.")
    has_choice = (
        may_have_several
        and engine.uniqueness(narrowed(domains, claims), deadline).status != "unique"
    )
    return PlayerPosition(
        state, start, list(pencilled), solution, may_have_several, has_choice, deadline
    )


def _position_in_fog(
    seen: Puzzle,
    grid: Grid,
    marks: Mapping[Place, Iterable[int]],
    answer: Mapping[Cell, int],
    deadline: Deadline,
) -> PlayerPosition | Hint:
    """The answer shows up mistakes and no more. A free choice would come from hidden clues."""
    engine, domains = engine_for(seen, deadline)
    entries = _masks(seen, engine, {place: [value] for place, value in grid.items()})
    pencilled = {v: m for v, m in _masks(seen, engine, marks).items() if v not in entries}
    stated = _masks(seen, engine, {cell: [digit] for cell, digit in answer.items()})
    allowed = narrowed(domains, stated)
    solution = engine.uniqueness(allowed, deadline).solution
    if solution and len(answer) < len(seen.board.cells):
        solution = nearest_solution(engine, allowed, entries | pencilled, solution, deadline)
    deadline.check()
    if not solution:
        return Hint("none", "The clues in sight have no solution, so there is no right move.")
    if found := _mistake(seen, engine, entries, pencilled, solution):
        return found
    start = narrowed(engine.start(domains), entries | pencilled)
    state = BoardState(seen, engine, start, list(pencilled))
    if not state.unplaced(range(len(state))):
        return Hint("solved", "The puzzle is solved.") if answer else _LOST_IN_FOG
    return PlayerPosition(state, start, list(pencilled), solution, True, False, deadline, True)


def _mistake(
    puzzle: Puzzle,
    engine: Engine,
    entries: dict[int, int],
    pencilled: dict[int, int],
    solution: list[int],
) -> Hint | None:
    wrong_entries, wrong_marks = (
        {v: mask for v, mask in claims.items() if not mask >> solution[v] & 1}
        for claims in (entries, pencilled)
    )
    if not wrong_entries and not wrong_marks:
        return None
    return mistake(puzzle, engine.model.places, entries, wrong_entries, wrong_marks, solution)


def _masks(puzzle: Puzzle, engine: Engine, claims: Mapping[Place, Iterable[int]]) -> dict[int, int]:
    model, masks = engine.model, {}
    for place, claimed in claims.items():
        values = [value for value in claimed if value or 0 in puzzle.board.values]
        if len(place) not in (2, 4) or place not in model.variable_of:
            raise PuzzleError(f"the position names {list(place)}, which is not on the board.")
        if strange := set(values).difference(values_of(model.alphabet)):
            raise PuzzleError(f"{name_of(place)} cannot hold {min(strange)}.")
        if values and cells_of(place)[0] not in puzzle.givens:
            masks[model.variable_of[place]] = mask_of(values)
    return masks


def _next_step(position: PlayerPosition) -> Hint | None:
    state, start, pencilled, solution, may_have_several, has_choice, deadline, _ = position
    run = state.engine.run(
        start,
        "hint",
        ceiling=position.ceiling,
        without=NEED_UNIQUENESS if may_have_several else (),
        pencilled=pencilled,
        solution=solution,
        deadline=deadline,
    )
    deadline.check()
    if has_choice and not (run.steps and run.steps[-1].placements):
        empty = state.unplaced(range(len(state)))
        variable = min(empty, key=lambda v: run.domains[v].bit_count())
        return free_choice(state, variable, solution[variable], state.model.places[variable])
    if not run.steps:
        return None
    dependencies = Dependencies(
        BoardState(state.puzzle, state.engine, start, pencilled), run.steps, deadline
    )
    needed = merged_by_rule(state, dependencies.behind([len(run.steps) - 1]))
    step = next(replay(state, needed), None)
    return step_hint(step) if step else None


def _next_edge(position: PlayerPosition) -> Hint | None:
    """A player cannot note what is ruled out, so the hint runs on until an edge can be drawn."""
    state, start, _, solution, _, has_choice, deadline, _ = position
    onward = onward_edges(state, solution)
    for ceiling in (top for _, top in BANDS.values() if top <= position.ceiling):
        run = state.engine.run(
            start, "steps", ceiling=ceiling, solution=solution, deadline=deadline
        )
        deadline.check()
        dependencies = Dependencies(
            BoardState(state.puzzle, state.engine, start), run.steps, deadline
        )
        placer = dependencies.placer
        ways = {edge: dependencies.behind([placer[edge]]) for edge in onward if edge in placer}
        if ways:
            edge = min(ways, key=lambda e: (max(s.tenths for s in ways[e]), len(ways[e])))
            return path_hint(state, ways[edge], edge, onward[edge])
    if not has_choice:
        return None
    edge = next(iter(onward))
    return free_choice(state, edge, solution[edge], onward[edge])
