"""Plain 9×9 Sudoku: the kernel deals minimal puzzles in batches, and the grader picks."""

from collections.abc import Iterator
from functools import partial
from random import Random

from gridwright.core.puzzle import Puzzle
from gridwright.explainer import attempt_line
from gridwright.families.sudoku import square_board, usual_rules
from gridwright.generator.examiner import Examiner
from gridwright.generator.request import Request
from gridwright.generator.symmetry import orbits
from gridwright.solver.classic import minimals

DEAL = 64

USUAL_FEWEST_CLUES = {"easy": 34}
"""An easy puzzle with few clues is still a slow one, so it keeps about as many as a newspaper's."""


def classics(request: Request, examiner: Examiner, rng: Random) -> Iterator[Puzzle]:
    groups = [[9 * r + c for r, c in orbit] for orbit in orbits(9, 9, request.symmetry)]
    usual = 0 if request.technique else USUAL_FEWEST_CLUES.get(request.grade or "", 0)
    seeds = [rng.getrandbits(64) for _ in range(DEAL)]
    # These cost a fraction of any other draft, and the rarer techniques need many of them.
    examiner.sightings.effort += DEAL // 16
    board, rules = square_board(9), usual_rules(9)
    for line, _ in minimals(seeds, groups, floor=request.clues or usual):
        clues = 81 - line.count(".")
        examiner.sightings.clue_counts.add(clues)
        if request.clues not in (None, clues):
            continue
        finding = None
        if request.grade or request.technique:
            attempt = attempt_line(line, ceiling=examiner.ceiling, unique=True)
            if attempt.solved:
                finding = examiner.judge(attempt, partial(attempt_line, line))
            if not (finding and finding.fits):
                continue
        givens = {
            cell: int(mark) for cell, mark in zip(board.cells, line, strict=True) if mark != "."
        }
        puzzle = Puzzle("sudoku", board, rules, givens)
        yield examiner.certified(puzzle, finding) if finding else puzzle
