"""Generating into a file, so that an interruption loses nothing and harms no older file."""

from collections.abc import Callable, Iterable, Iterator
from contextlib import closing
from itertools import chain, islice
from pathlib import Path

from gridwright.bulk import Workers
from gridwright.core.errors import GridwrightError
from gridwright.core.puzzle import Puzzle
from gridwright.core.stop import Deadline
from gridwright.generator import Request, fresh_seed
from gridwright.generator.batch import stream
from gridwright.generator.journal import Journal


class FileRun:
    """Puzzles go to a journal as they are made, and from there to the file in one step."""

    def __init__(
        self, wanted: Request, seed: int | None, path: Path, earlier: Iterable[Puzzle] | None
    ) -> None:
        """To resume, give `earlier`: the file's puzzles, which are read if it has no journal."""
        self._wanted = wanted
        self.journal = Journal(path)
        if not self.journal.path.exists():
            self._seed = fresh_seed() if seed is None else seed
            self.journal.begin(repr(wanted), self._seed, earlier or ())
        elif earlier is None:
            raise GridwrightError(
                f"{self.journal.path} holds an interrupted run. "
                "Continue it with --resume, or delete that file."
            )
        else:
            self._seed = self.journal.resume(repr(wanted), seed)

    def fill(
        self,
        count: int,
        workers: Workers,
        exclude: Iterable[Puzzle],
        written: Callable[[Iterable[Puzzle]], Iterator[bytes]],
        deadline: Deadline,
    ) -> Iterator[Puzzle]:
        """Makes as many more as are needed."""
        journal = self.journal
        made = stream(
            self._wanted,
            self._seed,
            workers,
            exclude=exclude,
            already=journal,
            first_round=journal.round,
            deadline=deadline,
        )
        with closing(made):
            needed = islice(made, max(0, count - journal.size))
            first = list(islice(needed, 1))
            # A format that cannot hold these puzzles says so now, and not after hours.
            list(written(puzzle for _, puzzle in first))
            yield from journal.record(chain(first, needed))
