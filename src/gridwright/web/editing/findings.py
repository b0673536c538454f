"""What the editor shows of a draft: its picture, and the answers of the solver."""

from collections.abc import Callable, Iterator
from dataclasses import asdict
from typing import Any

from gridwright import analyse, explainer, families
from gridwright.core.puzzle import Puzzle
from gridwright.core.scene import Scene, Shape
from gridwright.draw import palette, scene_of, svg
from gridwright.explainer.explanation import plan
from gridwright.explainer.panels import panels
from gridwright.formats import native
from gridwright.rules.cages import dashed_cage
from gridwright.rules.lyne_shapes import SHAPE_COUNT
from gridwright.solver import Stop
from gridwright.web.editing.draft import Draft

Finding = dict[str, Any] | None

# The explainer cannot be stopped, so an edit may leave it running for this long.
_EXPLAINING_SECONDS = 8
_CANDIDATE_SECONDS = 5


def picture(draft: Draft) -> dict[str, object]:
    puzzle = draft.puzzle
    return {
        **_framed(scene_of(puzzle, extra=_stand_ins(puzzle))),
        "sentences": families.sentences(puzzle),
        "labels": {i: rule.label for i, rule in zip(draft.indexes, puzzle.rules, strict=True)},
        "gaps": [asdict(gap) for gap in draft.gaps],
        "solvable": draft.is_solvable,
        "inks": [palette.named(f"lyne-{n + 1}", "page") for n in range(SHAPE_COUNT)],
    }


def _stand_ins(puzzle: Puzzle) -> Iterator[Shape]:
    """A user's rule need not draw itself, but the setter must see where it lies."""
    for rule in puzzle.rules:
        if rule.footprint and not any(rule.draw(puzzle)):
            yield from dashed_cage(tuple(sorted(set(rule.footprint))), rule.name[:5], 0.14)


def _framed(scene: Scene) -> dict[str, object]:
    frame = {side: getattr(scene, side) for side in ("left", "top", "width", "height")}
    return {"svg": svg.render(scene, "page"), "unit": svg.UNIT, "frame": frame}


def _verdict(draft: Draft, stop: Stop, timeout: float) -> Finding:
    found = analyse.verdict(draft.so_far(), stop=stop, timeout=timeout)
    grids = [[[*place, value] for place, value in s.grid.items()] for s in found.solutions]
    return {**found.to_json(), "solutions": grids}


def _candidates(draft: Draft, stop: Stop, timeout: float) -> Finding:
    found = analyse.candidates(draft.so_far(), stop=stop, timeout=min(timeout, _CANDIDATE_SECONDS))
    return {"complete": found.complete, "places": list(found.values.items())}


def _suggestion(draft: Draft, stop: Stop, timeout: float) -> Finding:
    found = analyse.suggestion(draft.so_far(), stop=stop, timeout=timeout)
    if found is None:
        return None
    changed = [rule for rule in found.puzzle.rules if rule.footprint == (found.cell,)]
    nodes = [native.rule_to_dict(rule) for rule in changed] if found.digit is None else []
    return {"text": found.text, "cell": found.cell, "digit": found.digit, "nodes": nodes}


def _conflict(draft: Draft, stop: Stop, timeout: float) -> Finding:
    found = analyse.conflict(draft.so_far(), stop=stop, timeout=timeout)
    return _reindexed(draft, found.to_json()) if found else None


def _needless(draft: Draft, stop: Stop, timeout: float) -> Finding:
    return _reindexed(draft, analyse.needless(draft.so_far(), stop=stop, timeout=timeout).to_json())


def _reindexed(draft: Draft, found: dict[str, Any]) -> Finding:
    """Clues name their rule by its place in the draft. A run with no total has none there."""
    in_draft = dict(enumerate(draft.indexes))
    clues = [
        {**clue, "given": clue["rule"] is None, "rule": in_draft.get(clue["rule"])}
        for clue in found["clues"]
    ]
    return {**found, "clues": clues}


def _grade(draft: Draft, stop: Stop, timeout: float) -> Finding:
    return explainer.grade(draft.finished(), timeout=min(timeout, _EXPLAINING_SECONDS)).to_json()


def _path(draft: Draft, stop: Stop, timeout: float) -> Finding:
    puzzle = draft.finished()
    _, _, sheet, steps = plan(puzzle, min(timeout, _EXPLAINING_SECONDS))
    return {
        "stages": [
            {
                "first": first,
                "steps": [{"technique": step.technique, "text": step.text} for step in told],
                **_framed(scene_of(puzzle, grid, shapes)),
            }
            for first, told, grid, shapes in panels(sheet, steps)
        ]
    }


QUESTIONS: dict[str, Callable[[Draft, Stop, float], Finding]] = {
    "verdict": _verdict,
    "candidates": _candidates,
    "suggestion": _suggestion,
    "conflict": _conflict,
    "needless": _needless,
    "grade": _grade,
    "path": _path,
}
