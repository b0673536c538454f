"""gridwright grade"""

from functools import partial

from gridwright import explainer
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
)
from gridwright.cli.output import DONE, UNSOLVED
from gridwright.core.puzzle import Puzzle
from gridwright.explainer.explanation import SHORTFALLS


def command(
    sources: options.Sources,
    as_json: options.Json = False,
    timeout: options.Timeout = None,
    jobs: options.Jobs = None,
    scheduler: options.Scheduler = None,
    format: options.Format = None,
    rules: options.Rules = None,
) -> None:
    """Rate each puzzle by the hardest step that it needs."""
    job = partial(_report, timeout=timeout, as_json=as_json)
    puzzles = entries(sources, format, rules)
    run_batch(job, puzzles, Workers(jobs, scheduler), as_json=as_json, description="Grading")


def _report(puzzle: Puzzle, timeout: float | None, as_json: bool) -> Report:
    found = explainer.grade(puzzle, timeout=timeout)
    status = UNSOLVED if found.status in ("none", "timeout") else DONE
    if as_json:
        return json_report(puzzle, found.to_json(), status)
    if found.grade:
        text = (
            f"{found.grade} {found.rating}: {', '.join(found.techniques) or 'nothing to fill in'}"
        )
    else:
        text = f"no grade: {SHORTFALLS[found.status]}"
    text += by_enforced_rules(puzzle) + f" ({puzzle.title})" * bool(puzzle.title)
    if found.status == "none":
        return unsolvable_report(puzzle, text)
    return text_report(puzzle, text, status)
