"""gridwright candidates"""

from functools import partial

from gridwright.analyse import candidates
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
    as_json: options.Json = False,
    timeout: options.Timeout = None,
    jobs: options.Jobs = None,
    format: options.Format = None,
    rules: options.Rules = None,
) -> None:
    """List the digits that stand in each cell in at least one solution."""
    job = partial(_report, timeout=timeout, as_json=as_json)
    puzzles = entries(sources, format, rules)
    run_batch(job, puzzles, Workers(jobs, None), as_json=as_json, description="Searching")


def _report(puzzle: Puzzle, timeout: float | None, as_json: bool) -> Report:
    found = candidates(puzzle, timeout=timeout)
    status = UNSOLVED if found.status in ("none", "timeout") else DONE
    if as_json:
        return json_report(puzzle, {**found.to_json(), "warnings": puzzle.warnings}, status)
    if found.status == "none":
        return unsolvable_report(puzzle, "No solution.\n")
    if not found.complete and not any(found.values.values()):
        return text_report(puzzle, "Timed out before any solution was found.\n", status)
    note = "" if found.complete else "Timed out: these can stand, and others may.\n"
    return text_report(puzzle, f"{note}{found.text}\n", status)
