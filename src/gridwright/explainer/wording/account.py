"""All that is said of a step: a short text and, for a long argument, its stages."""

from collections.abc import Sequence
from typing import NamedTuple

from gridwright.explainer.proofs import Link

MOST_WORDS = 80
"""No text of a step or of a stage is longer."""
_MOST_WORDS_OF_A_LIST = 60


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


def word_count(text: str) -> int:
    return len(text.split())


def argued(opening: str, reasons: Sequence[Stage], outcome: str) -> Account:
    """Reasons are clauses. A few short ones stand in the text, and more become its stages."""
    whole = f"{opening}: {'; '.join(reason.text for reason in reasons)}. So {outcome}."
    if not reasons:
        return Account(f"{opening}. So {outcome}.")
    if word_count(whole) <= (MOST_WORDS if len(reasons) == 1 else _MOST_WORDS_OF_A_LIST):
        return Account(whole)
    stages = [reason._replace(text=f"{reason.text}.") for reason in reasons]
    return Account(f"{opening}. For the reasons listed, {outcome}.", stages)
