"""A draft as the editor shows it."""

from collections.abc import Iterator

from gridwright import families
from gridwright.core.puzzle import Puzzle
from gridwright.core.scene import Shape
from gridwright.draw import palette, scene_of
from gridwright.draw.fog import covers
from gridwright.families.family import Gap
from gridwright.families.fog import hidden_cells
from gridwright.publish.view import Drawing, drawn
from gridwright.rules.cages import dashed_cage
from gridwright.rules.fog import without_fog
from gridwright.rules.lyne_shapes import SHAPE_COUNT
from gridwright.service.editor.draft import read_draft
from gridwright.service.request import Context, Native, Request

_HAZE = "rgba(120,132,154,0.28)"
"""The setter sees through the fog."""


class DraftPicture(Drawing):
    """`labels` names each whole rule by its index in the draft. `inks` colour the paths."""

    sentences: list[str]
    labels: dict[int, str]
    gaps: list[Gap]
    solvable: bool
    inks: list[str]


class DrawDraft(Request):
    """The draft's drawing, its rules in words, and what it still lacks."""

    draft: Native

    def run(self, context: Context) -> DraftPicture:
        draft = read_draft(self.draft)
        puzzle = draft.puzzle
        haze = covers(hidden_cells(puzzle), _HAZE)
        return DraftPicture(
            *drawn(scene_of(without_fog(puzzle), extra=[*_placeholders(puzzle), *haze])),
            sentences=families.sentences(puzzle),
            labels={i: rule.label for i, rule in zip(draft.indexes, puzzle.rules, strict=True)},
            gaps=draft.gaps,
            solvable=draft.is_solvable,
            inks=[palette.named(f"lyne-{n + 1}", "page") for n in range(SHAPE_COUNT)],
        )


def _placeholders(puzzle: Puzzle) -> Iterator[Shape]:
    """A user's rule need not draw itself, but the setter must see where it lies."""
    for rule in puzzle.rules:
        if rule.footprint and not any(rule.draw(puzzle)):
            yield from dashed_cage(tuple(sorted(set(rule.footprint))), rule.name[:5], 0.14)
