"""Makes the positions of the Learn page: python -m tools.make_lessons [--afresh]

The worked positions are the manual's examples. Practice positions are met while solving the shipped
banks and the examples' own puzzles. Those that still hold are kept, unless --afresh is given.
"""

import gzip
import random
import sys
from collections.abc import Iterator
from dataclasses import replace
from itertools import chain

from msgspec import json, structs

from docs.techniques.examples import EXAMPLES, example_of
from gridwright.core.board import name_of
from gridwright.core.masks import values_of
from gridwright.core.puzzle import Puzzle
from gridwright.core.stop import Deadline
from gridwright.explainer import TECHNIQUES
from gridwright.explainer.engine import engine_for
from gridwright.explainer.state import BoardState
from gridwright.explainer.teaching.available import SEARCH
from gridwright.explainer.teaching.positions import FILE, Exercise, Exercises, shipped
from gridwright.formats import native
from gridwright.library.shipped import BANKS
from tools.lesson_symmetries import varied

WANTED = 5
MOST_FROM_A_BANK = {"sudoku": 8000, "killer": 300, "kenken": 300, "kakuro": 60, "lyne": 100}
_MOST_SURCHARGE = 1.6
"""How far above its technique's lowest rating a practice step may rate."""


def exercise_at(state: BoardState, technique: str, rating: float) -> Exercise:
    puzzle, engine, places = state.puzzle, state.engine, state.model.places
    start = engine.start(engine_for(puzzle)[1])
    placed = {v: d for v, d in state.placed.items() if v < len(places) and start[v] != 1 << d}
    entered = [1 << placed[v] if v in placed else mask for v, mask in enumerate(start)]
    plain = BoardState(puzzle, engine, entered)
    return Exercise(
        technique,
        rating,
        native.to_dict(replace(puzzle, title="", labels={})),
        {name_of(places[v]): value for v, value in placed.items()},
        {
            name_of(places[v]): list(values_of(state.masks[v]))
            for v in state.unplaced(range(len(places)))
            if state.masks[v] != plain.masks[v]
        },
    )


def holds(exercise: Exercise) -> bool:
    position = exercise.position(Deadline())
    if position.may_have_several:
        return False
    fits = all(m >> d & 1 for m, d in zip(position.state.masks, position.solution, strict=True))
    if not fits or not exercise.answers(position):
        return False
    return exercise.is_next_step(position) != exercise.has_easier


def met_in(puzzle: Puzzle, wanted: set[str]) -> Iterator[Exercise]:
    """At most one position for each of the techniques, on the easiest way through the puzzle."""
    engine, domains = engine_for(puzzle)
    start = engine.start(domains)
    ceiling = max(TECHNIQUES[name].rating for name in wanted) + _MOST_SURCHARGE
    left = wanted.intersection(engine.run(start, "grade", ceiling=ceiling).techniques)
    if not left:
        return
    state = BoardState(puzzle, engine, start)
    for step in engine.run(start, "steps", ceiling=ceiling).steps:
        rating = step.tenths / 10
        # Another technique may have a step that is just as easy.
        for name in sorted(left):
            is_level = 0 <= rating - TECHNIQUES[name].rating <= _MOST_SURCHARGE
            if is_level and holds(found := exercise_at(state, name, rating)):
                left.remove(name)
                yield found
        state.apply(state.change(step))


def bank_puzzles() -> Iterator[Puzzle]:
    rng = random.Random(0)
    for name, bank in BANKS.items():
        count = len(bank.records)
        yield from map(bank.puzzle, rng.sample(range(count), min(count, MOST_FROM_A_BANK[name])))


def main() -> None:
    worked = {}
    for name in TECHNIQUES.keys() & EXAMPLES.keys():
        step = example_of(name)
        worked[name] = exercise_at(step.state, name, step.deduction.tenths / 10)
    before = {} if "--afresh" in sys.argv or not FILE.exists() else shipped()
    practice = {
        name: [kept for kept in before[name].practice if not kept.has_easier and holds(kept)]
        if name in before
        else []
        for name in worked
    }

    def offer(found: Exercise) -> None:
        kept = practice[found.technique]
        if all(found.id != other.id for other in [worked[found.technique], *kept]):
            kept.append(found)

    def lacking() -> set[str]:
        return {name for name, kept in practice.items() if len(kept) < WANTED} - {SEARCH}

    examples = dict.fromkeys(native.from_dict(worked[name].puzzle) for name in sorted(worked))
    for puzzle in chain(bank_puzzles(), examples):
        if not (wanted := lacking()):
            break
        for found in met_in(puzzle, wanted):
            offer(found)
    for name in sorted(lacking()):
        originals = [*practice[name], *filter(holds, [worked[name]])]
        if not originals:
            print(f"{name} was never the easiest step, so its example stands in")
            originals = [structs.replace(worked[name], has_easier=True)]
        for found in filter(holds, varied(originals, random.Random(name))):
            offer(found)
            if name not in lacking():
                break
        print(f"{name}: {len(originals)} found, {len(practice[name])} with symmetries")
    made = {name: Exercises(worked[name], practice[name]) for name in sorted(worked)}
    FILE.write_bytes(gzip.compress(json.encode(made), mtime=0))


if __name__ == "__main__":
    main()
