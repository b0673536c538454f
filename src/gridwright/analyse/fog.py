"""Whether a fogged puzzle can be solved from what each digit uncovers."""

from dataclasses import dataclass, replace
from typing import Literal

from gridwright.analyse.candidates import candidates
from gridwright.core.board import Cell, Place
from gridwright.core.errors import StoppedError
from gridwright.core.puzzle import Puzzle
from gridwright.core.stop import Deadline
from gridwright.families.fog import hidden_cells, in_sight, is_in_sight
from gridwright.rules.wording import counted
from gridwright.solver.fog import lifting_answer


@dataclass(frozen=True)
class FogPath:
    status: Literal["solved", "stuck", "none", "timeout"]
    rounds: tuple[tuple[Cell, ...], ...]
    """The cells whose digits follow from what the rounds before have uncovered."""
    hidden: frozenset[Cell]
    """What is still in fog at the end."""
    text: str


def fog_path(puzzle: Puzzle, deadline: Deadline) -> FogPath:
    """Each round enters every digit that all solutions of the clues in sight agree on."""
    entries: dict[Place, int] = {}
    rounds: list[tuple[Cell, ...]] = []
    hidden = hidden_cells(puzzle)
    try:
        answer = lifting_answer(puzzle, deadline)
    except StoppedError:
        return FogPath("timeout", (), hidden, "Time ran out before the fog was judged.")
    while True:
        seen = in_sight(puzzle, hidden)
        empty = [c for c in puzzle.board.cells if c not in entries and c not in seen.givens]
        if not empty:
            text = f"It can be solved from what is uncovered, in {counted(len(rounds), 'round')}."
            return FogPath("solved", tuple(rounds), hidden, text)
        entered = {cell: entries[cell] for cell in puzzle.board.cells if cell in entries}
        position = replace(seen, givens={**entered, **seen.givens})
        found = candidates(position, timeout=deadline.seconds_left, stop=deadline.stop)
        if not found.complete:
            text = f"Time ran out after {counted(len(entries), 'digit')}."
            return FogPath("timeout", tuple(rounds), hidden, text)
        if found.status == "none":
            return FogPath("none", tuple(rounds), hidden, "The clues in sight have no solution.")
        forced = tuple(cell for cell in empty if len(found.values[cell]) == 1)
        if not forced:
            return FogPath("stuck", tuple(rounds), hidden, _stuck(puzzle, len(entries), hidden))
        rounds.append(forced)
        entries |= {cell: found.values[cell][0] for cell in forced}
        hidden = hidden_cells(puzzle, entries, answer)


def _stuck(puzzle: Puzzle, entered: int, hidden: frozenset[Cell]) -> str:
    when = f"after {counted(entered, 'digit')}" if entered else "at the start"
    text = f"It sticks {when}, with {counted(len(hidden), 'cell')} in fog: no digit is forced."
    if puzzle.unenforced:
        return f"{text} A rule that is not enforced may lead on."
    if any(not is_in_sight(r, hidden) and not hidden >= set(r.footprint) for r in puzzle.rules):
        return f"{text} A person may get further by working out where a half-hidden clue must run."
    return text
