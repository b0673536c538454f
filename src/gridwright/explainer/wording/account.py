"""All that is said of a step: a short text and, for a long argument, its stages."""

from collections.abc import Sequence
from typing import NamedTuple

from gridwright.explainer.proofs import Link

MOST_WORDS = 80
"""No text of a step or of a stage is longer."""


class Stage(NamedTuple):
    """One sentence of a long argument, and what it points to on the board."""

    text: str
    links: Sequence[Link] = ()
    """What it supposes or finds. They stay on the board until their case is closed."""
    cells: Sequence[int] = ()
    """Variables to shade, beside those of the links."""
    houses: Sequence[int] = ()
    clues: Sequence[int] = ()
    depth: int = 0
    """How many cases or inner trials it lies within. A supposition closes the one before it."""


class Account(NamedTuple):
    text: str
    """Whole in itself, or a summary of the stages. It names the outcome."""
    stages: Sequence[Stage] = ()
    only_asserts: bool = False
    """It gives no numbers or cases from which a reader could work out the outcome."""
