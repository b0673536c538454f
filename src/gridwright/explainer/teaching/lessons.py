"""The course: a lesson for each technique of the catalogue, in chapters."""

import tomllib
from functools import cache
from pathlib import Path
from typing import NamedTuple

from gridwright.explainer.catalogue import TECHNIQUES, Structure, Technique
from gridwright.explainer.grading import BANDS

CHAPTERS = (
    "First steps",
    "Pairs, triples and lines",
    "Fish, wings and rectangles",
    "Cages, runs and other clues",
    "Chains, sets and trials",
    "LYNE",
)


class Lesson(NamedTuple):
    """A technique that lessons.toml lacks has the catalogue's sentence alone."""

    technique: Technique
    chapter: str
    why: str = ""
    """Why the step is sound."""
    look: str = ""
    """How to find it."""


@cache
def lessons() -> dict[str, Lesson]:
    """By technique, easiest first."""
    words = tomllib.loads(Path(__file__).with_suffix(".toml").read_text(encoding="utf-8"))
    return {
        technique.name: Lesson(technique, _chapter_of(technique), **words.get(technique.name, {}))
        for technique in sorted(TECHNIQUES.values(), key=lambda known: known.rating)
    }


def _chapter_of(technique: Technique) -> str:
    first, pairs, fish, clues, chains, lyne = CHAPTERS
    if technique.needs == Structure.PATHS:
        return lyne
    if technique.needs_clues:
        return clues
    if technique.rating < TECHNIQUES["pointing"].rating:
        return first
    if technique.name.startswith(("naked", "hidden")) or technique.rating < BANDS["hard"][0]:
        return pairs
    return fish if technique.rating < TECHNIQUES["ALS-XZ"].rating else chains
