"""Lets a person say what drawn clues mean: "these lines are renban"."""

from collections import defaultdict
from dataclasses import dataclass, replace

from gridwright import rules
from gridwright.core.errors import PuzzleError
from gridwright.core.puzzle import Puzzle
from gridwright.core.readings import Reading
from gridwright.core.rule import Rule
from gridwright.core.scene import Shape
from gridwright.formats.drawn import clues_in
from gridwright.formats.drawn.clues import Clue
from gridwright.formats.words.meanings import Subject
from gridwright.formats.words.names import subject_of
from gridwright.formats.words.placing import is_subject, placed
from gridwright.formats.words.understanding import with_drawings_counted

_PLURALS: dict[Subject, str] = {
    "thermo": "thermometers",
    "arrow": "arrows",
    "between": "lines between circles",
    "line": "lines",
    "cage": "cages",
    "dot": "dots",
    "x": "Xs",
    "v": "Vs",
    "inequality": "inequality signs",
    "quadruple": "circles on corners",
    "circle": "circles",
    "square": "squares",
    "outside": "numbers outside",
    "slanted": "numbers with arrows",
    "diagonal": "diagonals",
    "region": "areas",
}


@dataclass(frozen=True)
class Choice:
    """Clues of one look that no rule stands for."""

    label: str
    drawings: tuple[Shape, ...]
    rules: tuple[str, ...]
    """The names of the rules that they could be."""
    clues: tuple[Clue, ...]


def choices(puzzle: Puzzle) -> list[Choice]:
    shapes = puzzle.decorations
    read = {s for each in puzzle.readings if each.status == "enforced" for s in each.drawings}
    groups: dict[tuple[Subject, str], list[Clue]] = defaultdict(list)
    for clue in clues_in(puzzle) if puzzle.kind == "sudoku" and shapes else ():
        if clue.drawings and read.isdisjoint(shapes[index] for index in clue.drawings):
            for subject in _PLURALS:
                if is_subject(clue, subject):
                    groups[subject, clue.colour].append(clue)
    found = [
        Choice(
            f"{colour} {_PLURALS[subject]}",
            tuple(shapes[index] for clue in clues for index in clue.drawings),
            tuple(
                name
                for name, kind in rules.all_rules().items()
                if _lies_on(kind, subject) and all(placed(kind, c, {}, puzzle) for c in clues)
            ),
            tuple(clues),
        )
        for (subject, colour), clues in groups.items()
    ]
    return [choice for choice in found if choice.rules]


def read_as(puzzle: Puzzle, choice: Choice, name: str) -> Puzzle:
    """The puzzle with these clues as that rule, and a last reading that says so."""
    kind = rules.rule_named(name)
    if kind.name not in choice.rules:
        raise PuzzleError(f"the {choice.label} cannot be read as {kind.name}.")
    made = tuple(rule for clue in choice.clues for rule in placed(kind, clue, {}, puzzle))
    words = f"The {choice.label} are read as: {kind.title}."
    reading = Reading(words, "enforced", made, choice.drawings, by_hand=True)
    read = replace(
        puzzle,
        rules=tuple(dict.fromkeys((*puzzle.rules, *made))),
        readings=(*puzzle.readings, reading),
    )
    return with_drawings_counted(read, clues_in(puzzle))


def _lies_on(kind: type[Rule], subject: Subject) -> bool:
    if "sudoku" not in kind.kinds or kind is rules.Region or kind.changes_values:
        return False
    if kind.layout == "cell":
        return subject in ("circle", "square", "region")
    if kind is rules.XV:
        return subject in ("x", "v")
    return subject_of(kind) == subject and not kind.name.endswith("indexer")
