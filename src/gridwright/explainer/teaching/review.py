"""Where the time of a solve went, and the technique that would have ended each long wait."""

from collections.abc import Iterable, Iterator, Mapping
from typing import NamedTuple

from gridwright.core.board import Grid, Place, cells_of
from gridwright.core.puzzle import Puzzle
from gridwright.core.scene import Box, Disc, Line, Scene, Shape, Text, centre
from gridwright.core.stop import Deadline
from gridwright.draw.compose import scene_of
from gridwright.explainer.advice import Hint, step_hint
from gridwright.explainer.catalogue import TECHNIQUES
from gridwright.explainer.explanation import merged_by_rule, replay
from gridwright.explainer.hints import hint, position_of
from gridwright.explainer.panels import line_numbers
from gridwright.explainer.pruning import Dependencies
from gridwright.explainer.teaching.available import deductions_to_a_digit, fresh_state

MOST_WAITS = 5
_SHORTEST_WAIT = 10
"""In seconds."""


class Wait(NamedTuple):
    """A time in which the board gained nothing right that it had not held before."""

    start: float
    end: float
    grid: Grid
    """The right entries that stood when it began."""
    wrong: dict[Place, int]
    """The last wrong entry of each place that held one during it."""


class Timeline(NamedTuple):
    progress: list[tuple[float, int]]
    """How many entries were right, from each time on."""
    waits: list[Wait]
    """The longest, in the order of play."""
    mistakes: int


def timeline(changes: Iterable[tuple[float, Mapping[Place, int | None]]]) -> Timeline:
    """Each change has its time, and None erases. What is right is what stands at the end."""
    changes = list(changes)
    final = {place: value for _, change in changes for place, value in change.items()}
    right: dict[Place, int] = {}
    wrong: dict[Place, int] = {}
    found: set[Place] = set()
    progress, waits, mistakes = [(0.0, 0)], [], 0
    wait, now = Wait(0, 0, {}, {}), 0.0
    for at, change in changes:
        # The clocks of two devices that shared a game may disagree.
        now = max(now, at)
        for place, value in change.items():
            right.pop(place, None)
            wrong.pop(place, None)
            if value is not None and value == final[place]:
                right[place] = value
            elif value is not None:
                wrong[place] = value
                mistakes += 1
        if len(right) != progress[-1][1]:
            progress.append((now, len(right)))
        if right.keys() - found:
            found.update(right)
            if now - wait.start >= _SHORTEST_WAIT:
                waits.append(wait._replace(end=now, wrong=dict(sorted(wait.wrong.items()))))
            wait = Wait(now, now, dict(right), {})
        wait.wrong.update(wrong)
    longest = sorted(waits, key=lambda each: each.start - each.end)[:MOST_WAITS]
    return Timeline(progress, sorted(longest, key=lambda each: each.start), mistakes)


def scene_of_wait(puzzle: Puzzle, wait: Wait, step: Hint | None) -> Scene:
    """The right entries, the step that would have helped, and the wrong entries in red."""
    grid = dict([*puzzle.givens.items(), *wait.grid.items()])
    written = {*grid, *(step.shown if step else ())}
    shapes = [*(step.shapes if step else ()), *_wrong_entries(wait.wrong, written)]
    return scene_of(puzzle, grid, shapes + line_numbers(puzzle))


def _wrong_entries(wrong: Mapping[Place, int], written: set[Place]) -> Iterator[Shape]:
    for place, value in wrong.items():
        ends = tuple(map(centre, cells_of(place)))
        if len(ends) > 1:
            yield Line(ends, style="bad-ring", thickness=0.06)
            continue
        x, y = ends[0]
        yield Box((x, y), 0.94, 0.94, 0.1, style="bad-ring")
        at, size = (x, y), 0.66
        if place in written:
            # A badge on the corner cannot be taken for a candidate.
            at, size = (x + 0.48, y - 0.48), 0.26
            yield Disc(at, 0.17, style="bad-ring", fill="#ffffff")
        yield Text(at, str(value), size, style="removed")


def key_step(puzzle: Puzzle, grid: Grid, deadline: Deadline) -> Hint | None:
    """The hardest step on the easiest way to the next entry."""
    position = position_of(puzzle, grid, {}, deadline)
    if isinstance(position, Hint):
        return None
    if position.state.engine.has_paths or position.has_choice:
        found = hint(puzzle, grid, timeout=deadline.seconds_left, stop=deadline.stop)
        deadline.check()
        return found if found.technique in TECHNIQUES else None
    if not (deductions := deductions_to_a_digit(position)):
        return None
    behind = Dependencies(fresh_state(position), deductions, deadline).behind([len(deductions) - 1])
    needed = merged_by_rule(position.state, behind)
    steps = [(step.deduction.tenths, step_hint(step)) for step in replay(position.state, needed)]
    return max(steps, key=lambda rated: rated[0])[1] if steps else None
