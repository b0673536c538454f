"""Tries a reading on the solver: a published puzzle has exactly one solution."""

from collections.abc import Iterator
from dataclasses import replace

from gridwright import rules
from gridwright.core.errors import GridwrightError
from gridwright.core.notices import Note
from gridwright.core.puzzle import Puzzle
from gridwright.core.readings import Reading
from gridwright.core.rule import Rule
from gridwright.core.stop import Deadline
from gridwright.families import lower, validate
from gridwright.formats.words.doubts import broken_by_answer

NO_SOLUTION = Note("The rules that were read leave no solution, so one of them may be misread.")
SEVERAL = Note("The rules that were read leave several solutions, so a rule may be missing.")

# Decisions, unlike seconds, give the same result on every machine. The time is only a backstop.
_DECISIONS = 5_000
_SECONDS = 1.0
# A smaller board is mostly a sample of one rule, and a larger one too slow to try.
_CELLS = range(36, 82)
# Any rule may happen to pick one of a few solutions, but hardly one of this many.
_MANY = 20


def solutions(puzzle: Puzzle, limit: int = 2) -> int | None:
    """How many there are, up to `limit`, if a short search can tell."""
    # Only published puzzles pay for loading the solver.
    from gridwright.solver.kernel import Search

    if len(puzzle.board.cells) not in _CELLS:
        return None
    deadline = Deadline(_SECONDS, None)
    try:
        search = Search(lower(validate(puzzle), deadline), deadline)
        found = search.run(limit, keep=0, budget=_DECISIONS, timeout=deadline.seconds_left)
    except GridwrightError:
        return None
    return found.count if found.complete or found.count >= limit else None


def flagged(puzzle: Puzzle) -> Puzzle:
    """Several solutions are no surprise where some rule is known not to be enforced."""
    count = solutions(puzzle)
    if count == 0:
        return replace(puzzle, warnings=(*puzzle.warnings, NO_SOLUTION))
    if count == 2 and not puzzle.unenforced:
        return replace(puzzle, warnings=(*puzzle.warnings, SEVERAL))
    return puzzle


def with_unstated_rule(puzzle: Puzzle) -> Puzzle | None:
    """With the one usual rule that needs no drawing and leaves one solution of many, if any."""
    if solutions(puzzle, _MANY) != _MANY:
        return None
    trials = (replace(puzzle, rules=(*puzzle.rules, rule)) for rule in _undrawn_rules(puzzle))
    unique = [trial for trial in trials if solutions(trial) == 1]
    if len(unique) != 1 or broken_by_answer(unique[0]):
        return None
    rule = unique[0].rules[-1]
    guess = Note(
        f"The puzzle does not state its rules. The {rule.name} rule is a guess: "
        "with it there is exactly one solution."
    )
    reading = Reading(f"{rule.title}: {rule.sentence()}", "enforced", (rule,))
    return replace(
        unique[0], readings=(*puzzle.readings, reading), warnings=(*puzzle.warnings, guess)
    )


def _undrawn_rules(puzzle: Puzzle) -> Iterator[Rule]:
    yield from (rules.AntiKnight(), rules.AntiKing(), rules.NonConsecutive())
    yield rules.DisjointGroups()
    if any(isinstance(rule, rules.WhiteDot | rules.BlackDot) for rule in puzzle.rules):
        yield rules.NegativeKropki()
    if puzzle.rules_of(rules.XV):
        yield rules.NegativeXV()
