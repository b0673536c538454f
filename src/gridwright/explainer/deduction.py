"""A step as the kernel gives it, in variables and masks. kernel/logic/README.md has the fields."""

from typing import Literal, NamedTuple

Marks = tuple[int, int]
"""A variable and a mask of its values."""


class Link(NamedTuple):
    """One statement of a chain or a trial: the variable is, or is not, one of the values."""

    variable: int
    values: int
    holds: bool
    why: Literal["supposed", "cell", "peer", "house", "clue"]
    source: int


class Deduction(NamedTuple):
    technique: str
    tenths: int
    placements: list[Marks]
    eliminations: list[Marks]
    premises: list[Marks]
    """Candidates that must already be gone."""
    pattern: list[Marks]
    groups: list[int]
    clues: list[int]
    numbers: list[int]
    ways: list[int]
    on_candidates: bool
    links: list[Link]
