"""Sudoku with given digits: fill a grid, add lines or dots, and take givens away."""

from collections.abc import Callable
from functools import partial
from random import Random

from gridwright.core.board import Board, Grid
from gridwright.core.puzzle import Puzzle
from gridwright.core.rule import Rule
from gridwright.families import lower
from gridwright.families.sudoku import region_rules, square_board, usual_rules
from gridwright.generator.examiner import NODES, QUICK_CEILING, Compiled, Examiner, Finding
from gridwright.generator.fill import NoGridError, filled
from gridwright.generator.jigsaw import jigsaw_regions
from gridwright.generator.ornaments import Ornaments, arrows, dots, thermometers
from gridwright.generator.request import Request
from gridwright.generator.symmetry import orbits
from gridwright.rules import Columns, Rows

_ORNAMENTS: dict[str, Ornaments] = {"kropki": dots, "thermo": thermometers, "arrow": arrows}

REFILLS = 4
"""How often a grid that came out too easy gets some givens back and is dug another way."""


def dug(request: Request, examiner: Examiner, rng: Random) -> Puzzle | None:
    board = square_board(request.rows)
    rules = (*_houses(request, board, rng), *request.rules)
    try:
        digits = filled(board, rules, rng)
    except NoGridError:
        if request.kind != "jigsaw":
            raise
        digits = None
    if digits is None:
        # A search that fails costs far more than looking at a draft.
        examiner.sightings.effort += 100
        return None
    grid: Grid = dict(zip(board.cells, digits, strict=True))
    if request.kind in _ORNAMENTS:
        ornaments = _ORNAMENTS[request.kind](board, grid, rng)
        if len(ornaments) < 2:
            return None
        rules += tuple(ornaments)

    pit = _Pit(request, Compiled(lower(Puzzle("sudoku", board, rules))), digits, rng)
    finding = None
    if request.grade or request.technique or request.rows > 12:
        finding = _dig_to_grade(pit, examiner)
        if finding is None:
            return None
    else:
        pit.dig(lambda domains: _is_unique(pit.draft, domains, examiner))
    examiner.sightings.clue_counts.add(len(pit.given))
    if request.clues not in (None, len(pit.given)):
        return None
    puzzle = Puzzle("sudoku", board, rules, {board.cells[i]: digits[i] for i in sorted(pit.given)})
    return examiner.certified(puzzle, finding) if finding else puzzle


def _houses(request: Request, board: Board, rng: Random) -> tuple[Rule, ...]:
    if request.kind != "jigsaw":
        return usual_rules(board.rows)
    regions = jigsaw_regions(board, rng)
    return (Rows(), Columns(), *region_rules(board, regions))


def _is_unique(draft: Compiled, domains: list[int], examiner: Examiner) -> bool:
    examiner.sightings.effort += 1
    outcome = draft.search.run(2, domains=domains, keep=0, budget=NODES)
    return outcome.complete and outcome.count == 1


def _dig_to_grade(pit: "_Pit", examiner: Examiner) -> Finding | None:
    """Digs first with easy logic alone, which is quick, and then with all that the grade allows."""
    finding = Finding(False, 0)

    def is_solved(quick: bool, domains: list[int]) -> bool:
        nonlocal finding
        if examiner.is_tired or (finding.fits and pit.is_deep_enough):
            return False
        found = examiner.examine(pit.draft, domains, quick=quick)
        if not found.undecided:
            finding = found
        return not found.undecided

    for _ in range(REFILLS):
        pit.dig(partial(is_solved, True))
        if examiner.ceiling > QUICK_CEILING:
            pit.dig(partial(is_solved, False))
        if finding.fits:
            return finding
        examiner.sightings.clue_counts.add(len(pit.given))
        pit.refill()
    return None


class _Pit:
    """Which cells are still given, by their index."""

    def __init__(self, request: Request, draft: Compiled, digits: list[int], rng: Random) -> None:
        size = request.rows
        self.draft, self._digits, self._rng = draft, digits, rng
        self._groups = [[r * size + c for r, c in o] for o in orbits(size, size, request.symmetry)]
        self._fewest = request.clues or 0
        self._enough = request.clues if request.clues is not None else _enough_clues(request)
        self.given = set(range(size * size))

    @property
    def is_deep_enough(self) -> bool:
        return len(self.given) <= self._enough

    def dig(self, stays_solved: Callable[[list[int]], bool]) -> None:
        blank = self.draft.model.domains
        domains = [
            1 << self._digits[i] if i in self.given else mask for i, mask in enumerate(blank)
        ]
        for group in self._rng.sample(self._groups, len(self._groups)):
            if group[0] in self.given and len(self.given) - len(group) >= self._fewest:
                trial = domains.copy()
                for cell in group:
                    trial[cell] = blank[cell]
                if stays_solved(trial):
                    domains = trial
                    self.given.difference_update(group)

    def refill(self) -> None:
        for group in self._rng.sample(self._groups, 1 + len(self._groups) // 6):
            self.given.update(group)


def _enough_clues(request: Request) -> int:
    """Digging stops here once the grade is reached. On a large board, more takes long."""
    cells = request.rows**2
    if request.kind in _ORNAMENTS or request.rules:
        return cells // 8 if request.grade == "easy" else cells // 4 if request.rows > 9 else 0
    if request.grade == "easy":
        return cells * 43 // 100 if request.rows < 10 else cells // 2
    return cells * 40 // 100 if request.rows > 9 else 0
