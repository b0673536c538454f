"""New puzzles with exactly one solution, at the grade that is asked for."""

import secrets
from collections.abc import Generator, Iterable
from contextlib import closing
from itertools import islice

from gridwright.bulk import Workers
from gridwright.core.puzzle import Puzzle
from gridwright.core.stop import Deadline
from gridwright.generator.batch import stream
from gridwright.generator.reach import refuse_if_too_small
from gridwright.generator.registry import KINDS, kinds, request
from gridwright.generator.values import Kind, Request

__all__ = ["KINDS", "Kind", "Request", "fresh_seed", "kinds", "one", "puzzles", "request"]


def fresh_seed() -> int:
    return secrets.randbits(48)


def puzzles(
    wanted: Request,
    count: int,
    seed: int | None,
    workers: Workers,
    *,
    exclude: Iterable[Puzzle] = (),
    deadline: Deadline | None = None,
) -> Generator[Puzzle, None, None]:
    seed = fresh_seed() if seed is None else seed
    with closing(stream(wanted, seed, workers, exclude=exclude, deadline=deadline)) as made:
        yield from (puzzle for _, puzzle in islice(made, count))


def one(wanted: Request, deadline: Deadline) -> Puzzle:
    """One puzzle, made in this thread for someone who is waiting."""
    refuse_if_too_small(wanted)
    (puzzle,) = puzzles(wanted, 1, None, Workers(1), deadline=deadline)
    return puzzle
