"""Play, solve, explain and make Sudoku, KenKen, Kakuro and LYNE.

What `__all__` lists here and in `gridwright.lyner` is public, and so are the classes in
`gridwright.rules`. Every other module is internal.
"""

from importlib import import_module
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from gridwright.api import (
        check,
        count,
        explain,
        generate,
        generate_many,
        grade,
        load,
        load_all,
        save,
        solve,
    )
    from gridwright.core.errors import GridwrightError, PuzzleError
    from gridwright.core.model import Model
    from gridwright.core.puzzle import Puzzle
    from gridwright.core.rule import AreaRule, CellRule, EdgeRule, LineRule, OutsideRule, Rule
    from gridwright.core.scene import Box, Disc, Line, Text, centre
    from gridwright.families.solution import Solution
    from gridwright.solver import Stop

__all__ = [
    "AreaRule",
    "Box",
    "CellRule",
    "Disc",
    "EdgeRule",
    "GridwrightError",
    "Line",
    "LineRule",
    "Model",
    "OutsideRule",
    "Puzzle",
    "PuzzleError",
    "Rule",
    "Solution",
    "Stop",
    "Text",
    "centre",
    "check",
    "count",
    "explain",
    "generate",
    "generate_many",
    "grade",
    "load",
    "load_all",
    "save",
    "solve",
]

_HOMES = ("core.errors", "core.model", "core.scene", "core.rule", "core.puzzle", "api")


# Names load on first use, so that the command pays only for what it runs.
def __getattr__(name: str) -> object:
    if name == "__version__":
        return import_module("importlib.metadata").version(__name__)
    if name in __all__:
        for home in _HOMES:
            if found := getattr(import_module(f"{__name__}.{home}"), name, None):
                return found
    raise AttributeError(f"module {__name__!r} has no attribute {name!r}")


def __dir__() -> list[str]:
    return __all__
