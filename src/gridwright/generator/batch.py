"""An endless stream of different puzzles, the same for a seed however the work is shared out.

The stream is cut into numbered rounds. A round depends only on the request, the seed and its
number, and is bounded by counted effort and never by the clock.
"""

from collections.abc import Callable, Generator, Iterable
from contextlib import closing
from functools import partial
from itertools import count
from random import Random
from typing import NamedTuple

from gridwright.bulk import Workers, ordered_map
from gridwright.core.errors import GridwrightError
from gridwright.core.puzzle import Puzzle
from gridwright.generator.classic import classics
from gridwright.generator.digging import dug
from gridwright.generator.examiner import Examiner
from gridwright.generator.kakuro import kakuro
from gridwright.generator.kenken import kenken
from gridwright.generator.killer import killer
from gridwright.generator.lyne import lyne
from gridwright.generator.request import Request
from gridwright.generator.sameness import Keys, exact_key, likeness_key
from gridwright.generator.sightings import Sightings
from gridwright.solver.stop import Deadline

Maker = Callable[[Request, Examiner, Random], Puzzle | None]

_STEERED: dict[str, Maker] = {"killer": killer, "kenken": kenken, "kakuro": kakuro, "lyne": lyne}

PATIENCE = 150
"""How many drafts a cell may be examined with no new puzzle, before a request counts as unmet."""

LUCK = 6
"""Once a request has been met, a long wait is likelier bad luck, and patience grows this much."""


class Made(NamedTuple):
    round: int
    puzzle: Puzzle


class _Harvest(NamedTuple):
    puzzles: list[tuple[Puzzle, int, int]]
    """Each with its exact key and, if there is anything to exclude, its likeness key."""
    sightings: Sightings


def stream(
    request: Request,
    seed: int,
    workers: Workers,
    *,
    exclude: Iterable[Puzzle] = (),
    already: Iterable[Puzzle] = (),
    first_round: int = 0,
    deadline: Deadline | None = None,
) -> Generator[Made, None, None]:
    """Leaves out the puzzles `already` made, and anything like those in `exclude`."""
    with closing(Keys()) as excluded, closing(Keys()) as kept, closing(Keys()) as drawn:
        for puzzle in exclude:
            excluded.add(likeness_key(puzzle))
        for puzzle in already:
            kept.add(exact_key(puzzle))
        job = partial(_harvest, request, seed, excluded.size > 0, deadline)
        patience = PATIENCE * max(request.rows * request.columns, 100)
        sightings, barren, made = Sightings(), 0, kept.size
        with closing(ordered_map(job, count(first_round), workers)) as harvests:
            for number, harvest in enumerate(harvests, first_round):
                sightings.absorb(harvest.sightings)
                barren += harvest.sightings.effort
                for puzzle, exact, likeness in harvest.puzzles:
                    if drawn.add(exact):
                        barren = 0
                        if exact not in kept and likeness not in excluded:
                            made += 1
                            yield Made(number, puzzle)
                if deadline and deadline.passed:
                    raise GridwrightError(f"time ran out before another {request} was found.")
                if barren > patience * (LUCK if drawn.size else 1):
                    raise GridwrightError(
                        f"only {made:,} different puzzles could be found as {request}."
                        if drawn.size
                        else f"no {request} could be found. {sightings.advice(request)}"
                    )


def _harvest(
    request: Request, seed: int, excluding: bool, deadline: Deadline | None, number: int
) -> _Harvest:
    rng, examiner = Random(f"{seed}/{number}"), Examiner(request, deadline)
    if request.is_classic:
        puzzles = list(classics(request, examiner, rng))
    else:
        examiner.sightings.effort += 1
        puzzle = _STEERED.get(request.kind, dug)(request, examiner, rng)
        puzzles = [puzzle] if puzzle else []
    keyed = [(p, exact_key(p), likeness_key(p) if excluding else 0) for p in puzzles]
    return _Harvest(keyed, examiner.sightings)
