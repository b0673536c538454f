"""What can be generated, and what is asked for."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from random import Random
from typing import TYPE_CHECKING

from gridwright.core.puzzle import Puzzle
from gridwright.core.rule import Rule

if TYPE_CHECKING:
    from gridwright.generator.target import Target


@dataclass(frozen=True)
class Kind:
    """One thing that can be generated."""

    name: str
    title: str
    family: str
    make: Callable[[Request, Target, Random], Iterable[Puzzle]]
    """One bounded attempt, which may give no puzzle."""
    usual: tuple[int, int]
    sides: Sequence[int]
    options: tuple[str, ...]
    """What may be chosen beside the size, the grade and a technique."""
    square: bool = True
    usual_symmetry: str = "none"
    validate: Callable[[Request], None] | None = None
    """Refuses a request that is known to be hopeless."""
    quick_grade_counts: Mapping[int, int] = field(default_factory=dict, hash=False)
    """By side, how many grades, counted from easy, come reliably within a few seconds.

    A side that is not listed has them all. The figures come from short trials.
    """
    possible_grade_counts: Mapping[int, int] = field(default_factory=dict, hash=False)
    """Likewise, how many a square board can have at all, even with luck and patience."""

    def __repr__(self) -> str:
        return repr(self.name)


@dataclass(frozen=True)
class Request:
    """Journals store its repr, so the fields keep their names and order."""

    kind: Kind
    rows: int
    columns: int
    grade: str | None
    rules: tuple[Rule, ...]
    symmetry: str
    clues: int | None
    technique: str | None
    operators: str
    hide_operators: bool
    colours: int | None

    def __str__(self) -> str:
        options = [rule.label for rule in self.rules]
        if self.symmetry != self.kind.usual_symmetry:
            options.append(f"{'no' if self.symmetry == 'none' else self.symmetry} symmetry")
        if self.clues is not None:
            options.append(_counted(self.clues, "clue"))
        if self.colours is not None:
            options.append(_counted(self.colours, "colour"))
        if len(self.operators) < 4:
            options.append(f"only {' '.join(self.operators)}")
        words = [
            self.grade,
            f"{self.rows}×{self.columns} {self.kind.name}",
            f"with {' and '.join(options)}" if options else None,
            self.technique and f"that needs {self.technique}",
        ]
        return " ".join(filter(None, words))


def _counted(number: int, noun: str) -> str:
    return f"{number} {noun}{'s' * (number != 1)}"
