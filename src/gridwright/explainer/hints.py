"""The next thing to do from a player's own position."""

from collections.abc import Iterable, Mapping
from functools import lru_cache
from typing import NamedTuple

from gridwright.core.board import UNUSED, Grid, Place, cells_of, name_of
from gridwright.core.errors import PuzzleError
from gridwright.core.masks import mask_of, values_of
from gridwright.core.puzzle import Puzzle
from gridwright.explainer.advice import Hint, free_choice, mistake, path_step, step
from gridwright.explainer.engine import HIGHEST_RATING, NEED_UNIQUENESS, Engine, Verdict, engine_for
from gridwright.explainer.explanation import tellings
from gridwright.explainer.grading import BANDS
from gridwright.explainer.mistakes import narrowed, nearest_solution
from gridwright.explainer.pruning import Dependencies
from gridwright.explainer.sheet import Sheet
from gridwright.explainer.tips import onward_edges
from gridwright.families.judge import binding_answer
from gridwright.solver.stop import Deadline

_TOO_SLOW = Hint("none", "No hint was found in time.")
_WITH_A_CHOICE = BANDS["hard"][1]
"""Where several solutions are left, a choice helps more than a step above this."""


class _Game:
    """A player asks many hints of one puzzle, and a hard one takes seconds to prove unique."""

    def __init__(self, puzzle: Puzzle) -> None:
        self.engine, self.domains = engine_for(puzzle)
        self._verdict = Verdict("timeout", [])

    def verdict(self, deadline: Deadline) -> Verdict:
        if self._verdict.status == "timeout":
            self._verdict = self.engine.verdict(self.domains, deadline)
        return self._verdict


_game_of = lru_cache(maxsize=8)(_Game)


class _Position(NamedTuple):
    sheet: Sheet
    start: list[int]
    pencilled: list[int]
    solution: list[int]
    """One that agrees with the player."""
    is_open: bool
    """The puzzle is not known to have just one solution."""
    has_choice: bool
    """Nor is the player's position."""
    deadline: Deadline


def hint(
    puzzle: Puzzle,
    grid: Grid | None = None,
    marks: Mapping[Place, Iterable[int]] | None = None,
    *,
    timeout: float | None = None,
) -> Hint:
    """A mistake if there is one, or else the easiest step that leads to a placement.

    `grid` holds the player's digits, or the LYNE edges drawn. `marks` holds the digits that the
    player still allows in a cell; a cell with none allows all.
    """
    deadline = Deadline(timeout)
    game = _game_of(puzzle)
    engine, domains = game.engine, game.domains
    entries = _masks(puzzle, engine, {place: [value] for place, value in (grid or {}).items()})
    pencilled = {v: m for v, m in _masks(puzzle, engine, marks or {}).items() if v not in entries}
    claims = entries | pencilled

    status, solution = game.verdict(deadline)
    if status == "none":
        return Hint("none", "This puzzle has no solution, so there is no right move.")
    is_open = status != "unique"
    if is_open and (answer := binding_answer(puzzle)):
        stated = _masks(puzzle, engine, {cell: [digit] for cell, digit in answer.items()})
        solution = engine.verdict(narrowed(domains, stated), deadline).solution or solution
    elif is_open and solution:
        solution = nearest_solution(engine, domains, claims, solution, deadline)
    if deadline.passed or not solution:
        return _TOO_SLOW

    start = narrowed(engine.start(domains), claims)
    if wrong := [v for v, mask in claims.items() if not mask >> solution[v] & 1]:
        wrong_entries = {v: entries[v] for v in wrong if v in entries}
        wrong_marks = {v: pencilled[v] for v in wrong if v in pencilled}
        return mistake(puzzle, engine.model.places, entries, wrong_entries, wrong_marks, solution)
    sheet = Sheet(puzzle, engine, start, list(pencilled))
    missing = [v for v in sheet.unplaced(range(len(sheet))) if solution[v] != UNUSED]
    if not missing:
        return Hint("solved", "The puzzle is solved.")
    has_choice = is_open and engine.verdict(narrowed(domains, claims), deadline).status != "unique"
    position = _Position(sheet, start, list(pencilled), solution, is_open, has_choice, deadline)
    return (_next_edge if engine.has_paths else _next_step)(position) or _TOO_SLOW


def _masks(puzzle: Puzzle, engine: Engine, claims: Mapping[Place, Iterable[int]]) -> dict[int, int]:
    model, masks = engine.model, {}
    for place, claimed in claims.items():
        values = [value for value in claimed if value]
        if len(place) not in (2, 4) or place not in model.variable_of:
            raise PuzzleError(f"the position names {list(place)}, which is not on the board.")
        if strange := set(values).difference(values_of(model.alphabet)):
            raise PuzzleError(f"{name_of(place)} cannot hold {min(strange)}.")
        if values and cells_of(place)[0] not in puzzle.givens:
            masks[model.variable_of[place]] = mask_of(values)
    return masks


def _next_step(position: _Position) -> Hint | None:
    sheet, start, pencilled, solution, is_open, has_choice, deadline = position
    run = sheet.engine.run(
        start,
        "hint",
        ceiling=_WITH_A_CHOICE if has_choice else HIGHEST_RATING,
        without=NEED_UNIQUENESS if is_open else (),
        pencilled=pencilled,
        solution=solution,
        timeout=deadline.seconds_left,
    )
    if has_choice and not (run.steps and run.steps[-1].placements):
        empty = sheet.unplaced(range(len(sheet)))
        variable = min(empty, key=lambda v: run.domains[v].bit_count())
        return free_choice(sheet, variable, solution[variable], sheet.model.places[variable])
    if not run.steps:
        return None
    dependencies = Dependencies(Sheet(sheet.puzzle, sheet.engine, start, pencilled), run.steps)
    telling = next(tellings(sheet, dependencies.behind([len(run.steps) - 1])), None)
    return step(telling) if telling else None


def _next_edge(position: _Position) -> Hint | None:
    """A player cannot note what is ruled out, so the hint runs on until an edge can be drawn."""
    sheet, start, _, solution, _, has_choice, deadline = position
    onward = onward_edges(sheet, solution)
    highest = _WITH_A_CHOICE if has_choice else HIGHEST_RATING
    for ceiling in (top for _, top in BANDS.values() if top <= highest):
        seconds = deadline.seconds_left
        run = sheet.engine.run(start, "steps", ceiling=ceiling, solution=solution, timeout=seconds)
        dependencies = Dependencies(Sheet(sheet.puzzle, sheet.engine, start), run.steps)
        placer = dependencies.placer
        ways = {edge: dependencies.behind([placer[edge]]) for edge in onward if edge in placer}
        if ways:
            edge = min(ways, key=lambda e: (max(s.tenths for s in ways[e]), len(ways[e])))
            return path_step(sheet, ways[edge], edge, onward[edge])
    if not has_choice:
        return None
    edge = next(iter(onward))
    return free_choice(sheet, edge, solution[edge], onward[edge])
