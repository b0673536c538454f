"""gridwright check"""

from typing import Annotated

import typer

from gridwright import api
from gridwright.cli import options
from gridwright.cli.batch import warnings_of
from gridwright.cli.output import DONE, UNSOLVED, inert, json_line, say
from gridwright.core.board import Place, name_of
from gridwright.core.errors import GridwrightError
from gridwright.families.judge import Verdict

_ANSWER = "A filled grid or an object from solve --json: a file, - or the text itself."


def command(
    source: options.Source,
    answer: Annotated[str, typer.Argument(metavar="ANSWER", help=_ANSWER, show_default=False)],
    as_json: options.Json = False,
    format: options.Format = None,
    rules: options.Rules = None,
) -> None:
    """Check an answer, and name each broken rule and its cells."""
    if source == answer == "-":
        raise GridwrightError("only one of SOURCE and ANSWER can come from standard input.")
    puzzle = api.load(source, format=format, rules=rules or ())
    verdict = api.check(puzzle, answer)
    for warning in warnings_of(puzzle):
        say(warning)
    if as_json:
        print(json_line({"kind": puzzle.kind, **verdict.to_json()}))
    elif verdict:
        print(inert(_approval(verdict)))
    else:
        for violation in verdict.violations:
            print(inert(f"{_names(violation.cells)}: {violation.text}"))
        if verdict.missing:
            print(f"{_names(verdict.missing)}: Not filled in.")
    raise typer.Exit(DONE if verdict else UNSOLVED)


def _approval(verdict: Verdict) -> str:
    if not verdict.unchecked:
        return "Correct."
    grounds = (
        "Correct: it matches the setter's stored answer."
        if verdict.by_answer
        else "Not confirmed: no enforced rule is broken, and no whole answer is stored."
    )
    return "\n".join([grounds, *(f"Not checked: {words}" for words in verdict.unchecked)])


def _names(places: tuple[Place, ...]) -> str:
    return " ".join(map(name_of, places))
