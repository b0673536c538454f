"""What solving and counting give back."""

from dataclasses import dataclass
from typing import Literal, NamedTuple

from gridwright.families.solution import Solution

Status = Literal["unique", "multiple", "solved", "none", "timeout"]


@dataclass(frozen=True)
class Result:
    status: Status
    """`solved` is for a solution whose uniqueness was not looked into."""
    solution: Solution | None
    """After a time-out, this is a solution if one had been found."""
    seconds: float
    warnings: tuple[str, ...] = ()
    """One sentence for each thing in the source that was not enforced."""

    def _repr_svg_(self) -> str | None:
        return self.solution._repr_svg_() if self.solution else None


@dataclass(frozen=True)
class Count:
    count: int
    exact: bool
    """False once the limit is reached or time runs out: there are at least `count`."""
    timed_out: bool = False


class Outcome(NamedTuple):
    """A back end's answer for a model."""

    count: int  # type: ignore[assignment]
    solutions: list[list[int]]
    """The first few, as a value for each variable."""
    complete: bool
    """Whether the search proved that there are no others."""
    nodes: int = 0
