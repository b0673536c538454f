"""How rules make up each kind of puzzle, and what follows for a whole puzzle."""

from collections.abc import Sequence

from gridwright.core.board import Place
from gridwright.core.model import Model
from gridwright.core.puzzle import Kind, Puzzle
from gridwright.families.family import Family
from gridwright.families.kakuro import KAKURO
from gridwright.families.kenken import KENKEN
from gridwright.families.lyne import LYNE
from gridwright.families.sudoku import SUDOKU

FAMILIES: dict[Kind, Family] = {"sudoku": SUDOKU, "kenken": KENKEN, "kakuro": KAKURO, "lyne": LYNE}


def validate(puzzle: Puzzle) -> Puzzle:
    return FAMILIES[puzzle.kind].validate(puzzle)


def places_of(puzzle: Puzzle) -> Sequence[Place]:
    return FAMILIES[puzzle.kind].places(puzzle)


def lower(puzzle: Puzzle) -> Model:
    family = FAMILIES[puzzle.kind]
    model = Model(family.places(puzzle), family.values(puzzle))
    for model.origin, rule in enumerate(puzzle.rules):
        rule.lower(model, puzzle)
    domains, variable_of = model.domains, model.variable_of
    for cell, digit in puzzle.givens.items():
        domains[variable_of[cell]] &= 1 << digit
    return model


def sentences(puzzle: Puzzle) -> list[str]:
    """The rules in words, each once."""
    goal = FAMILIES[puzzle.kind].goal(puzzle)
    return [goal, *dict.fromkeys(rule.sentence() for rule in puzzle.rules)]
