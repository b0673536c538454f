"""The digits that lift a puzzle's fog."""

from collections.abc import Mapping

from gridwright import families
from gridwright.core.board import Cell
from gridwright.core.errors import StoppedError
from gridwright.core.puzzle import Puzzle
from gridwright.core.stop import Deadline
from gridwright.solver.kernel import Search


def lifting_answer(puzzle: Puzzle, deadline: Deadline) -> Mapping[Cell, int]:
    """The stored answer, or else the only solution. With neither it is empty: any digit will do."""
    if puzzle.answer:
        return {**puzzle.answer, **puzzle.givens}
    model = families.lower(puzzle, deadline)
    outcome = Search(model, deadline).run(2, timeout=deadline.seconds_left, stop=deadline.stop)
    if outcome.count < 2 and not outcome.complete:
        raise StoppedError("the solver ran out of time on the digits that lift the fog.")
    if outcome.count != 1:
        return {}
    return {cell: outcome.solutions[0][model.variable_of[cell]] for cell in puzzle.board.cells}
