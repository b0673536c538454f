"""Level after level of the running game."""

from collections.abc import Iterator

from gridwright.lyner.live import GameClosedError, LevelChangedError, LiveSourceTarget
from gridwright.lyner.parts import Paths, Solver, Target, no_solution


def autoplay(
    game: LiveSourceTarget, solver: Solver, target: Target | None, levels: int | None
) -> Iterator[tuple[str, Paths]]:
    """Each level and its paths, once `target` is done with them.

    With no number of levels, it goes on until the game is closed.
    """
    done = 0
    while levels is None or done < levels:
        try:
            puzzle = game.get_puzzle()
            solution = solver.solve_puzzle(puzzle)
            if not solution:
                raise no_solution(puzzle)
            if target:
                target.put_solution(solution)
        except LevelChangedError:
            continue
        except GameClosedError:
            if levels is None:
                return
            raise
        done += 1
        yield puzzle, solution
