"""Clues recognised from a puzzle's drawings by their shape alone."""

from dataclasses import replace

from gridwright.core.puzzle import Puzzle
from gridwright.formats.drawn import areas, geometry
from gridwright.formats.drawn.clues import Clue, Unknown
from gridwright.formats.drawn.lines import line_clues
from gridwright.formats.drawn.pieces import pieces_of
from gridwright.formats.drawn.signs import sign_clues


def clues_in(puzzle: Puzzle) -> tuple[Clue, ...]:
    """Clues that share a drawing are alternatives: a thermometer is also a line and a circle."""
    everything = tuple(range(len(puzzle.decorations)))
    if geometry.is_too_dense(puzzle.decorations):
        return (*clues_in(replace(puzzle, decorations=())), Unknown(drawings=everything))
    pieces = pieces_of(puzzle)
    found = [
        *line_clues(pieces),
        *sign_clues(pieces),
        *areas.cages(puzzle, pieces),
        *areas.shadings(pieces),
        *areas.walls(puzzle, pieces),
    ]
    known = pieces.unseen.union(*(clue.drawings for clue in found))
    rest = (n for n in everything if n not in known)
    return (*found, *(Unknown(drawings=(n,)) for n in rest))
