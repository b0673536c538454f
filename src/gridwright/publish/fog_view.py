"""What the page needs to lift fog by itself, with no back end."""

from collections.abc import Iterator
from contextlib import suppress

from msgspec import Struct

from gridwright import families
from gridwright.core.board import Cell
from gridwright.core.errors import StoppedError
from gridwright.core.puzzle import Puzzle
from gridwright.core.rule import Rule
from gridwright.core.stop import Deadline
from gridwright.families.fog import WRONG_IN_THE_FOG, depends_on_marks, is_in_sight, sightings
from gridwright.families.peers import differing_groups
from gridwright.publish.keys import Key, key_of, keys_of
from gridwright.publish.spoken import spoken
from gridwright.rules import KillerCage
from gridwright.rules.fog import Fog
from gridwright.solver.fog import lifting_answer

_SOLVING_SECONDS = 5


class FoggedClue(Struct):
    """It is known once all the cells of one of its `sightings` are clear, and till then a `part`.

    `rule` is its index in the puzzle, and `corner` is what its first cell shows by itself.
    """

    rule: int
    sightings: list[list[Key]]
    cells: list[Key]
    text: str
    part: str
    corner: str
    groups: list[list[Key]]


class FogView(Struct):
    """`cells` start in fog. Once the first cells of an effect hold the `answer`, the second clear.

    The `negatives` are the indexes of the rules that bind only where no mark is drawn.
    """

    cells: list[Key]
    effects: list[tuple[list[Key], list[Key]]]
    answer: dict[Key, int]
    clues: list[FoggedClue]
    negatives: list[int]
    wrong: str


def fog_view(puzzle: Puzzle, fog: Fog) -> FogView:
    hidden, answer = fog.hidden(puzzle, {}, {}), puzzle.givens
    with suppress(StoppedError):
        answer = lifting_answer(puzzle, Deadline(_SOLVING_SECONDS)) or answer
    return FogView(
        cells=keys_of(sorted(hidden)),
        effects=[(keys_of(cells), keys_of(cleared)) for cells, cleared in fog.effects(puzzle)],
        answer={key_of(cell): digit for cell, digit in answer.items()},
        clues=list(_clues(puzzle, hidden)),
        negatives=[n for n, rule in enumerate(puzzle.rules) if depends_on_marks(rule)],
        wrong=WRONG_IN_THE_FOG,
    )


def _clues(puzzle: Puzzle, hidden: frozenset[Cell]) -> Iterator[FoggedClue]:
    model = families.lower(puzzle)
    for index, rule in enumerate(puzzle.rules):
        if not is_in_sight(rule, hidden):
            yield FoggedClue(
                rule=index,
                sightings=list(map(keys_of, sightings(rule))),
                cells=keys_of(sorted(rule.footprint) if _corner(rule) else rule.footprint),
                text=spoken(rule),
                part=""
                if rule.layout in ("outside", "diagonal")
                else f"{rule.title}, partly in fog",
                corner=_corner(rule),
                groups=list(map(keys_of, differing_groups(model, index))),
            )


def _corner(rule: Rule) -> str:
    return f"total {rule.total}" if isinstance(rule, KillerCage) and rule.total else ""
