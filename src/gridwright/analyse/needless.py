"""The clues that a puzzle with one solution can do without."""

from collections.abc import Sequence
from dataclasses import dataclass, replace

from gridwright import families
from gridwright.analyse.clues import Clue, given_clues, rule_clues
from gridwright.core.errors import StoppedError
from gridwright.core.model import Model
from gridwright.core.puzzle import Puzzle
from gridwright.core.stop import Deadline, Stop
from gridwright.solver.kernel import Search

_FIRST_BUDGET = 2000


@dataclass(frozen=True)
class Needless:
    clues: tuple[Clue, ...]
    """Any one of these can go. Two at once may not."""
    complete: bool

    def to_json(self) -> dict[str, object]:
        return {"clues": [clue.to_json() for clue in self.clues], "complete": self.complete}


def needless(puzzle: Puzzle, *, timeout: float | None = None, stop: Stop | None = None) -> Needless:
    """A puzzle without exactly one solution has none."""
    deadline = Deadline(timeout, stop)
    try:
        model = families.lower(puzzle, deadline)
        search = Search(model, deadline)
    except StoppedError:
        return Needless((), False)
    found = search.run(2, timeout=deadline.seconds_left, stop=stop)
    if found.count != 1 or not found.complete:
        return Needless((), found.complete or found.count > 1)
    solution = found.solutions[0][: len(model.places)]

    def can_go(clue: Clue, budget: int) -> bool | None:
        if clue.rule is None:
            asked, domains, limit = search, _contradicting(model, clue, solution), 1
        else:
            # Lowered afresh, since a negative rule spreads to where a dot is taken away.
            rules = puzzle.rules[: clue.rule] + puzzle.rules[clue.rule + 1 :]
            try:
                fewer = families.lower(replace(puzzle, rules=rules), deadline)
                asked, domains, limit = Search(fewer, deadline), None, 2
            except StoppedError:
                return None
        outcome = asked.run(
            limit, domains=domains, budget=budget, timeout=deadline.seconds_left, stop=stop
        )
        if any(other[: len(solution)] != solution for other in outcome.solutions):
            return False
        return outcome.count == limit - 1 if outcome.complete else None

    optional_rules = families.family_of(puzzle).has_optional_clues
    clues = given_clues(puzzle) + (rule_clues(puzzle) if optional_rules else [])
    # In rounds of growing effort, so that one hard clue does not use up the others' time.
    decided: dict[Clue, bool] = {}
    budget = _FIRST_BUDGET
    while len(decided) < len(clues) and not deadline.passed:
        for clue in clues:
            if clue not in decided and not deadline.passed:
                answer = can_go(clue, budget)
                decided |= {} if answer is None else {clue: answer}
        budget *= 8
    return Needless(tuple(filter(decided.get, clues)), len(decided) == len(clues))


def _contradicting(model: Model, given: Clue, solution: Sequence[int]) -> list[int]:
    """The domains in which the given's cell holds any other digit that the rules allow."""
    variable = model.variable_of[given.cells[0]]
    domains = model.domains.copy()
    domains[variable] = model.alphabets[variable] & ~(1 << solution[variable])
    for restriction in model.restrictions:
        if restriction.variable == variable:
            domains[variable] &= restriction.mask
    return domains
