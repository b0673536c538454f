"""gridwright solve"""

from collections.abc import Callable
from functools import partial
from typing import Annotated

import typer

from gridwright import solver
from gridwright.bulk import Workers
from gridwright.cli import options
from gridwright.cli.batch import (
    Report,
    by_enforced_rules,
    entries,
    json_report,
    run_batch,
    text_report,
    unsolvable_report,
    warnings_of,
)
from gridwright.cli.output import DONE, UNSOLVED
from gridwright.cli.progress import Progress
from gridwright.core.errors import GridwrightError
from gridwright.core.puzzle import Puzzle
from gridwright.solver import Result

_VERDICTS = {
    "unique": "One solution",
    "solved": "A solution, not proved the only one",
    "multiple": "Several solutions; this is one",
    "none": "No solution",
    "timeout": "Timed out",
}


def command(
    sources: options.Sources,
    as_json: options.Json = False,
    as_lines: Annotated[bool, typer.Option("--line", help="Print one line a puzzle.")] = False,
    first: Annotated[bool, typer.Option("--first", help="Skip the proof of uniqueness.")] = False,
    backend: options.Backend = "auto",
    timeout: options.Timeout = None,
    jobs: options.Jobs = None,
    scheduler: options.Scheduler = None,
    format: options.Format = None,
    rules: options.Rules = None,
) -> None:
    """Solve each puzzle, and prove the solution the only one."""
    if as_json and as_lines:
        raise GridwrightError("choose one of --json and --line.")
    solve = partial(solver.solve, backend=backend, first=first, timeout=timeout)
    workers = Workers(jobs, scheduler)
    if as_lines:
        from gridwright.cli.solve_lines import LinePrinter

        with Progress("Solving") as progress:
            printer = LinePrinter(partial(_as_line, solve), workers, progress)
            if (
                rules
                or scheduler
                or format not in (None, "line")
                or backend not in ("auto", "kernel")
            ):
                printer.print_each(entries(sources, format, rules))
            else:
                for source in sources:
                    printer.print_source(source, format, first=first, timeout=timeout)
        raise typer.Exit(printer.status)
    job = partial(_as_json if as_json else _as_board, solve)
    run_batch(job, entries(sources, format, rules), workers, as_json=as_json, description="Solving")


def _status(result: Result) -> int:
    return UNSOLVED if result.status in ("none", "timeout") else DONE


def _as_json(solve: Callable[[Puzzle], Result], puzzle: Puzzle) -> Report:
    result = solve(puzzle)
    fields = {
        "status": result.status,
        "solution": result.solution and result.solution.to_json(),
        "seconds": round(result.seconds, 6),
        "warnings": result.warnings,
    }
    return json_report(puzzle, fields, _status(result))


def _as_board(solve: Callable[[Puzzle], Result], puzzle: Puzzle) -> Report:
    from gridwright.draw.terminal import text_of

    result = solve(puzzle)
    board = text_of(puzzle, result.solution.grid if result.solution else None).rstrip("\n")
    found = _VERDICTS[result.status] + by_enforced_rules(puzzle)
    verdict = f"{found} ({result.seconds * 1000:,.1f} ms).\n"
    text = "\n".join(filter(None, (puzzle.title, board, verdict)))
    if result.status == "none":
        return unsolvable_report(puzzle, text)
    return text_report(puzzle, text, _status(result))


def _as_line(solve: Callable[[Puzzle], Result], puzzle: Puzzle) -> Report:
    result = solve(puzzle)
    if result.solution is None or result.status == "timeout":
        return Report(result.status, UNSOLVED, warnings_of(puzzle))
    return text_report(puzzle, result.solution.line + " multiple" * (result.status == "multiple"))
