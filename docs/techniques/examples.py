"""Reads examples.toml, and finds each example's step in its position."""

import tomllib
from pathlib import Path

import gridwright
from gridwright.core.board import name_of
from gridwright.core.masks import mask_of
from gridwright.core.stop import Deadline
from gridwright.explainer import TECHNIQUES
from gridwright.explainer.engine import engine_for
from gridwright.explainer.explanation import replay
from gridwright.explainer.state import BoardState
from gridwright.explainer.wording.context import StepContext

EXAMPLES = tomllib.loads(Path(__file__).with_suffix(".toml").read_text(encoding="utf-8"))


def example_of(technique: str) -> StepContext[object]:
    """The step that a hint gives when no other technique is allowed."""
    example = EXAMPLES[technique]
    puzzle = gridwright.load(example["puzzle"])
    engine, domains = engine_for(puzzle)
    variables = {name_of(place): variable for place, variable in engine.model.variable_of.items()}
    start, marked = engine.start(domains), []
    for mark in example.get("marks", "").split():
        name, _, values = mark.partition("=")
        start[variables[name]] = mask_of(map(int, values))
        marked.append(variables[name])
    pencilled = [] if engine.has_paths else marked
    run = engine.run(
        start,
        "hint",
        ceiling=example["rating"],
        without=[name for name in TECHNIQUES if name != technique],
        pencilled=pencilled,
        solution=engine.uniqueness(domains, Deadline()).solution,
    )
    return next(replay(BoardState(puzzle, engine, start, pencilled), run.steps))
