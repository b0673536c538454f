"""The worked and practice positions that ship. tools/make_lessons.py makes them."""

import gzip
import hashlib
from functools import cache
from pathlib import Path
from typing import Any

from msgspec import Struct, json

from gridwright.core.board import name_of
from gridwright.core.masks import mask_of
from gridwright.core.puzzle import Puzzle
from gridwright.core.stop import Deadline
from gridwright.explainer.catalogue import TECHNIQUES
from gridwright.explainer.engine import engine_for
from gridwright.explainer.hints import PlayerPosition
from gridwright.explainer.state import BoardState
from gridwright.explainer.teaching.available import SEARCH, Step, steps_of
from gridwright.formats import native

FILE = Path(__file__).with_name("positions.json.gz")
_LONGER_FORMS = 1.0
"""How far above the easiest step of a technique another still counts as finding it."""


class Exercise(Struct):
    """A position, and the rating of its step. Places go by name, as in "r1c2"."""

    technique: str
    rating: float
    puzzle: dict[str, Any]
    placed: dict[str, int]
    marks: dict[str, list[int]]
    """The places that have lost more than the placed digits rule out."""
    has_easier: bool = False
    """Whether another technique has an easier step. Only a stand-in for practice says so."""

    @property
    def id(self) -> str:
        """It stays the same when the file is made again, so the library can keep it."""
        content = json.encode([self.puzzle, self.placed, self.marks], order="sorted")
        return hashlib.sha256(content).hexdigest()[:12]

    def position(self, deadline: Deadline) -> PlayerPosition:
        puzzle: Puzzle = native.from_dict(self.puzzle)
        engine, domains = engine_for(puzzle, deadline)
        variables = {name_of(place): v for place, v in engine.model.variable_of.items()}
        start = engine.start(domains)
        for name, value in self.placed.items():
            start[variables[name]] = 1 << value
        for name, values in self.marks.items():
            start[variables[name]] = mask_of(values)
        pencilled = [] if engine.has_paths else [variables[name] for name in self.marks]
        status, solution = engine.uniqueness(domains, deadline)
        deadline.check()
        state = BoardState(puzzle, engine, start, pencilled)
        return PlayerPosition(
            state, start, pencilled, solution, status != "unique", False, deadline
        )

    def answers(self, position: PlayerPosition) -> list[Step]:
        """The technique's steps, easiest first."""
        if self.technique != SEARCH:
            return steps_of(position, [self.technique], self.rating + _LONGER_FORMS)
        # A search is no finder's step, and so is never listed.
        state, others = position.state, [name for name in TECHNIQUES if name != SEARCH]
        run = state.engine.run(
            position.start,
            "hint",
            without=others,
            pencilled=position.pencilled,
            solution=position.solution,
        )
        return [Step(state, found, state.change(found)) for found in run.steps[:1]]

    def is_next_step(self, position: PlayerPosition) -> bool:
        """Whether the technique has a step of this rating, and no other has an easier one."""
        steps = steps_of(position, TECHNIQUES, self.rating)
        easiest = [step.deduction for step in steps if step.deduction.tenths / 10 == self.rating]
        return len(easiest) == len(steps) and any(d.technique == self.technique for d in easiest)


class Exercises(Struct):
    worked: Exercise
    practice: list[Exercise]


@cache
def shipped() -> dict[str, Exercises]:
    """By technique."""
    return json.decode(gzip.decompress(FILE.read_bytes()), type=dict[str, Exercises])
