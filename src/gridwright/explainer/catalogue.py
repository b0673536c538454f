"""Every technique, in one sentence. Names and ratings are the kernel's."""

from enum import Flag, auto
from functools import cache
from typing import NamedTuple

from gridwright._kernel.native import RATINGS
from gridwright.core.model import GroupRole
from gridwright.core.normal import normalised
from gridwright.core.puzzle import Kind
from gridwright.families import all_families, family_named, lower
from gridwright.rules import Run


class Structure(Flag):
    """What a family's puzzles must have for a technique to arise in them."""

    DIGITS = auto()
    PATHS = auto()
    RUNS = auto()
    PATTERNS = auto()
    """Groups to scan for patterns: it has digits, and no runs."""
    GRID = auto()
    REGIONS = auto()
    """Groups other than rows and columns."""


class Technique(NamedTuple):
    name: str
    rating: float
    """The lowest that a step of it rates."""
    needs: Structure
    needs_clues: bool
    """Whether it never arises in a Sudoku that has only houses."""
    summary: str

    @property
    def kinds(self) -> tuple[Kind, ...]:
        return tuple(kind for kind in all_families() if self.needs in _structure_of(kind))


@cache
def _structure_of(kind: Kind) -> Structure:
    family = family_named(kind)
    if not family.mode.has_digits:
        return Structure.PATHS
    if family.takes(Run):
        return Structure.DIGITS | Structure.RUNS
    blank = normalised(lower(family.blank(*family.sizes.usual)))
    structure = Structure.DIGITS | Structure.PATTERNS
    if blank.grids:
        structure |= Structure.GRID
    lines = GroupRole.ROW, GroupRole.COLUMN
    if not blank.grids or any(group.role not in lines for group in blank.distincts):
        structure |= Structure.REGIONS
    return structure


_HOUSES = {
    "full house": "A house has one empty cell, which takes the one digit that it lacks.",
    "hidden single": "A digit has only one place left in a house.",
    "naked single": "A cell sees every digit but one.",
    "naked pair": "Two cells of a group have the same two candidates, so the others lose both.",
    "naked triple": "Three cells of a group share three candidates, so the others lose all three.",
    "naked quad": "Four cells of a group share four candidates, so the others lose all four.",
    "hidden pair": "Two digits fit only two cells of a house, so those cells hold nothing else.",
    "hidden triple": "Three digits fit only three cells of a house, which hold nothing else.",
    "nested trial": "A trial comes to rest, and further trials inside it carry it on to a "
    "contradiction. Other solvers call this a nested chain.",
    "hidden quad": "Four digits fit only four cells of a house, which hold nothing else.",
}
_BOXES = {
    "direct pointing": "A box keeps a digit in one line, leaving another box one place for it.",
    "direct claiming": "A line keeps a digit in one box, leaving another line one place for it.",
    "pointing": "A box holds a digit in one line, so the rest of the line cannot.",
    "claiming": "A line holds a digit in one box, so the rest of the box cannot.",
    "empty rectangle": "A box holds a digit in one row or one column, and a line with two places "
    "for it turns that into an either-or.",
    "finned X-wing": "An X-wing with spare places, which works on the cells that see them all.",
    "finned swordfish": "A swordfish with spare places, which works on cells that see them all.",
    "finned jellyfish": "A jellyfish with spare places, which works on cells that see them all.",
    "unique rectangle": "Four cells must not end as two digits that could swap, since the puzzle "
    "has one solution.",
    "hidden rectangle": "A digit is kept to a rectangle's corners in two houses, so their shared "
    "corner cannot take the digit that would let the four swap.",
    "Sue de Coq": "Cells where two houses cross, with some more from each, have as many digits as "
    "cells and can repeat none, so they use them all.",
    "unique loop": "A longer loop of cells must not end as two digits that could swap.",
    "BUG": "The board must not end with two candidates in every cell and two places for every "
    "digit, since that never has just one solution.",
}
_REGIONS = {
    "common peer": "A cell that sees all of a digit's places in a house cannot hold that digit.",
    "turbot fish": "Two houses have two places each for a digit, and one of each see each other, "
    "so one of the other two holds it.",
    "grouped turbot fish": "A turbot fish in which neighbouring cells act as one place.",
    "XYZ-wing": "A cell of three candidates sees two cells of two, and one of the three must hold "
    "the digit that all share.",
}
_LINES = {
    "X-wing": "Two rows hold a digit in the same two columns, so the rest of those columns cannot; "
    "or the other way round.",
    "swordfish": "An X-wing of three rows and three columns.",
    "jellyfish": "An X-wing of four rows and four columns.",
    "skyscraper": "Two parallel lines have two places each for a digit, and one of each are level, "
    "so one of the other two holds it.",
    "two-string kite": "A row and a column have two places each for a digit, and one of each see "
    "each other, so one of the other two holds it.",
}
_PATTERNS = {
    "direct hidden pair": "Two digits take up two cells of a house, which leaves a third digit "
    "one place.",
    "direct hidden triple": "Three digits take up three cells of a house, which leaves a fourth "
    "digit one place.",
    "XY-wing": "Whichever of its two candidates a cell takes, one of two cells that it sees takes "
    "the same third digit.",
    "colouring": "Houses with two places for a digit split its cells into two colours, of which "
    "exactly one is true.",
    "three strong links": "Three houses, each with an either-or for a digit, join end to end, so "
    "one of the two outer ends holds it.",
    "WXYZ-wing": "A cell of two candidates and three cells with four between them cannot both do "
    "without a digit that they share.",
    "ALS-XZ": "Two sets of cells, each with one candidate to spare, cannot both hold one digit, so "
    "one of them holds another that they share.",
    "W-wing": "Two cells have the same two candidates and cannot both take one, so one takes the "
    "other.",
    "X-chain": "A chain of either-ors on one digit shows that one of its two ends holds it.",
    "XY-chain": "A chain of cells with two candidates shows that one of its ends holds a digit.",
    "alternating inference chain": "A chain of either-ors, in cells and in houses, shows that one "
    "of its two ends is true.",
    "grouped chain": "A chain of either-ors in which neighbouring cells act as one place. At its "
    "hardest it passes through sets with one candidate to spare.",
    "ALS-XY-wing": "Three sets of cells, each with one candidate to spare, join end to end, so one "
    "of the outer two holds a digit that they share.",
    "ALS chain": "An ALS-XY-wing of four to six sets.",
    "single-digit trial": "Supposing a digit in one cell leaves some house no place for it.",
    "forcing chains": "Every candidate of a cell, or every place for a digit in a house, leads to "
    "the same conclusion.",
}
_CLUES = {
    "given by a rule": "A rule narrows a cell outright.",
    "last candidate": "A cell's pencil marks are down to one.",
    "last cell": "A clue has one empty cell, and says what it can be.",
    "only combination": "Only one set of digits satisfies a clue.",
    "impossible digits": "Some digits are in none of the ways to satisfy a clue.",
    "required digit": "A clue needs a digit, and only one of its cells can take it.",
    "least and greatest sums": "The least and the most that a sum's other cells can make set "
    "bounds on a cell.",
    "combinations": "Of the ways to satisfy a clue, only some fit the candidates.",
    "clue pointing": "A clue must hold a digit, so a cell that sees all its places there cannot.",
}
_CAGES = {
    "clue in its houses": "Some ways to fill a line or a large clue would repeat a digit in cells "
    "that see each other.",
    "held digit": "A line or a large clue must hold a digit in certain cells, so a cell that sees "
    "them all cannot.",
    "counting digits": "Houses have only so many digits of a class, such as high or odd, and the "
    "clues in them need them all, or all but one.",
    "equal cells": "Whatever a cell's digit is, a house has one place for it, so the two cells are "
    "equal.",
    "neighbouring clue": "With a candidate, each of the few ways left to fill a clue leaves "
    "nothing for a clue, a cell or a house nearby.",
    "colouring by class": "If a cell were high, odd or of some other class, its clues would colour "
    "other cells in a way that cannot be.",
    "dead end": "A candidate breaks a clue, a cell or a house, at once or after at most four plain "
    "consequences.",
    "case split": "A cell, a digit of a house or a clue has two or three cases, and within two "
    "consequences each they agree.",
    "innies and outies": "Houses have a known total, so taking their cages away gives the sum of "
    "the cells left over or sticking out.",
    "combined sums": "Sums that share cells or houses are added up, and the least that one side "
    "can make leaves little to spare against the most that the other can.",
    "sums of houses": "Houses have a known total, so the arrows, lines, diagonals and cages in "
    "them give an equation for the other cells.",
    "clue claiming": "A house has room for a digit only inside one clue, so the clue must use it.",
    "clashing combinations": "One way to fill a clue would leave nothing for another clue, or a "
    "cell, in the same house.",
    "parity": "A house's total is odd or even, and all its parts but one are known to be odd or "
    "even.",
    "sharing out a house": "Only some ways to fill a clue let the rest of its house be filled.",
}
_EQUAL_SETS = {
    "law of leftovers": "Some lines hold the same digits as that many regions, so the cells that "
    "stick out of the regions hold the same digits as those that stick out of the lines.",
    "set equivalence": "Two sets of as many rows, columns and boxes hold the same digits, and so "
    "do the cells that they do not share, as in Phistomefel's ring.",
    "sums of equal sets": "Rows, columns and boxes are set against each other so that most cells "
    "cancel, and the clues in the rest give an equation.",
}
_RUNS = {
    "crossing runs": "Two runs that cross have only one digit in common.",
    "cut cells": "One or two cells join a corner of the board to the rest, so its across and down "
    "totals differ by just those cells.",
}
_PATHS = {
    "node count": "An end takes one edge and any other coloured node two.",
    "crossing diagonals": "A diagonal in use rules out the one that crosses it.",
    "capacity": "A neutral node takes two edges for each of its holes.",
    "in and out": "A path that enters a neutral node must leave it again.",
    "cut-off colour": "A colour cannot use edges that its path has no way to reach.",
    "bottleneck": "An edge that is the only way between two parts of a path must be in it.",
    "stranded node": "An edge that would close off the way to a node of some colour is wrong.",
}
_ALL = {
    "clue chain": "A candidate forces one thing after another, clue by clue, and ends by ruling "
    "itself out.",
    "trial": "Supposing a candidate, and following its simple consequences, ends in a "
    "contradiction.",
    "exhaustive trial": "No short argument is left, so the other candidates are each tried to the "
    "end, and fail.",
}

_NEEDS = [
    (_HOUSES, Structure.DIGITS),
    (_BOXES, Structure.GRID | Structure.REGIONS),
    (_REGIONS, Structure.REGIONS),
    (_LINES, Structure.GRID),
    (_PATTERNS, Structure.PATTERNS),
    (_CLUES, Structure.DIGITS),
    (_CAGES, Structure.PATTERNS),
    (_EQUAL_SETS, Structure.GRID | Structure.REGIONS),
    (_RUNS, Structure.RUNS),
    (_PATHS, Structure.PATHS),
    (_ALL, Structure(0)),
]
_NEED_CLUES = {*_CLUES, *_CAGES, *_EQUAL_SETS, *_RUNS, *_PATHS, "clue chain", "common peer"}

TECHNIQUES = {
    name: Technique(name, tenths / 10, needs, name in _NEED_CLUES, summaries[name])
    for name, tenths in RATINGS.items()
    for summaries, needs in _NEEDS
    if name in summaries
}
"""By name, simplest first."""
