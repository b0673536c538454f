"""What a draft as a whole still lacks."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass

from gridwright import formats
from gridwright.core.board import Cell, Place, name_of
from gridwright.core.puzzle import Puzzle
from gridwright.families import judge
from gridwright.families.kakuro import stretches
from gridwright.rules import KenKenCage, LyneNode, Region, Run
from gridwright.rules.lyne import colours_of, letter_of
from gridwright.rules.wording import counted


@dataclass(frozen=True)
class Gap:
    text: str
    cells: tuple[Cell, ...] = ()
    rule: int | None = None
    """The index in the draft of a rule that is left out until it is mended."""
    blocks: bool = True
    """Whether the puzzle cannot be handed over like this."""


class OpenRun(Region):
    """Digits do not repeat in a run, even before it has a total."""

    @property
    def label(self) -> str:
        return f"the run with no total at {name_of(self.cells[0])}"


def open_runs(puzzle: Puzzle) -> list[tuple[tuple[Cell, ...], bool]]:
    if puzzle.kind != "kakuro":
        return []
    clued = {(run.cells, run.across) for run in puzzle.rules_of(Run)}
    return [run for run in stretches(puzzle.board) if len(run[0]) > 1 and run not in clued]


def gaps_in(puzzle: Puzzle) -> Iterator[Gap]:
    own = {"sudoku": _sudoku, "kenken": _kenken, "kakuro": _kakuro, "lyne": _lyne}
    yield from own[puzzle.kind](puzzle)
    yield from _answer(puzzle)
    for name in formats.hinted_rules(puzzle):
        yield Gap(f"The description seems to state the {name} rule, which is off.", blocks=False)


def _sudoku(puzzle: Puzzle) -> Iterator[Gap]:
    for region in puzzle.rules_of(Region):
        if len(region.cells) != puzzle.board.digits:
            size = counted(len(region.cells), "cell")
            text = f"The region at {name_of(min(region.cells))} has {size}."
            yield Gap(text, region.cells, blocks=False)


def _kenken(puzzle: Puzzle) -> Iterator[Gap]:
    caged = {cell for cage in puzzle.rules_of(KenKenCage) for cell in cage.cells}
    if loose := tuple(c for c in puzzle.board.cells if c not in caged and c not in puzzle.givens):
        yield Gap(f"No cage yet for {counted(len(loose), 'cell')}.", loose, blocks=False)


def _kakuro(puzzle: Puzzle) -> Iterator[Gap]:
    runs = open_runs(puzzle)
    cells = {cell for run, _ in runs for cell in run}
    if runs:
        (first, across), more = runs[0], len(runs) - 1
        others = f" and {counted(more, 'other')}" if more else ""
        way = "across" if across else "down"
        text = f"No total yet for the {way} run at {name_of(first[0])}{others}."
        yield Gap(text, tuple(sorted(cells)))
    cells.update(cell for run in puzzle.rules_of(Run) for cell in run.cells)
    if loose := tuple(cell for cell in puzzle.board.cells if cell not in cells):
        yield Gap(f"The white cell {name_of(loose[0])} has no total in either direction.", loose)


def _lyne(puzzle: Puzzle) -> Iterator[Gap]:
    if not colours_of(puzzle):
        yield Gap("Place the two ends of a shape to begin.")
    for colour in colours_of(puzzle):
        nodes = [node for node in puzzle.rules_of(LyneNode) if node.colour == colour]
        ends = [node for node in nodes if node.end]
        if len(ends) != 2:
            text = f"Shape {letter_of(colour)} has {counted(len(ends), 'end')}, and needs two."
            yield Gap(text, tuple(node.cell for node in ends or nodes))


def judged_answer(puzzle: Puzzle) -> judge.Verdict:
    digits: Iterable[tuple[Place, int]] = (puzzle.answer or {}).items()
    return judge.check(puzzle, dict(digits))


def _answer(puzzle: Puzzle) -> Iterator[Gap]:
    if not puzzle.warnings or puzzle.kind == "lyne":
        return
    if not puzzle.answer:
        yield Gap("Store an answer, so that a solver's grid can be checked.", blocks=False)
        return
    verdict = judged_answer(puzzle)
    if verdict.violations:
        broken = verdict.violations[0]
        yield Gap(f"The stored answer does not fit. {broken.text}", broken.cells)
    elif verdict.missing:
        empty = tuple((row, column) for row, column in verdict.missing)
        yield Gap(f"The stored answer lacks {counted(len(empty), 'digit')}.", empty, blocks=False)
