"""gridwright count"""

from functools import partial
from typing import Annotated

import typer

from gridwright import solver
from gridwright.bulk import Workers
from gridwright.cli import options
from gridwright.cli.batch import (
    Report,
    entries,
    json_report,
    run_batch,
    text_report,
    unsolvable_report,
)
from gridwright.cli.output import DONE, UNSOLVED
from gridwright.core.puzzle import Puzzle


def command(
    sources: options.Sources,
    limit: Annotated[int, typer.Option(min=1, max=2**62, metavar="N", help="Stop here.")] = 1000,
    as_json: options.Json = False,
    backend: options.Backend = "auto",
    timeout: options.Timeout = None,
    jobs: options.Jobs = None,
    scheduler: options.Scheduler = None,
    format: options.Format = None,
    rules: options.Rules = None,
) -> None:
    """Count each puzzle's solutions."""
    job = partial(_report, limit=limit, backend=backend, timeout=timeout, as_json=as_json)
    puzzles = entries(sources, format, rules)
    run_batch(job, puzzles, Workers(jobs, scheduler), as_json=as_json, description="Counting")


def _report(
    puzzle: Puzzle, limit: int, backend: str, timeout: float | None, as_json: bool
) -> Report:
    found = solver.count(puzzle, limit=limit, backend=backend, timeout=timeout)
    status = UNSOLVED if found.timed_out or not found.count else DONE
    if as_json:
        fields = {"count": found.count, "exact": found.exact, "timed_out": found.timed_out}
        return json_report(puzzle, {**fields, "warnings": puzzle.warnings}, status)
    if found.exact and not found.count:
        return unsolvable_report(puzzle, "0")
    text = str(found.count) if found.exact else f"at least {found.count}"
    return text_report(puzzle, text + " (timed out)" * found.timed_out, status)
