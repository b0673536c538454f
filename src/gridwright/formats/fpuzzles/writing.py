"""A puzzle as f-puzzles JSON."""

from collections.abc import Iterable, Iterator
from typing import Any

from gridwright import rules
from gridwright.core.board import name_of
from gridwright.core.puzzle import Puzzle
from gridwright.core.rule import Rule
from gridwright.families.sudoku import is_plain
from gridwright.formats.embedded import with_native
from gridwright.formats.fog import fog_keys
from gridwright.formats.fpuzzles import drawing
from gridwright.formats.fpuzzles.constraints import CONSTRAINTS, FLAGS
from gridwright.formats.fpuzzles.reading import usual_region
from gridwright.formats.holding import refusal, require_kind, require_latin
from gridwright.formats.json_text import encode
from gridwright.formats.rules_text import rules_text
from gridwright.formats.stored_answers import flat, whole_answer
from gridwright.rules.houses import Boxes, Columns, Region, Rows, box_shape, regions_of
from gridwright.rules.wording import listed

_KEYS = {constraint.rule: key for key, constraint in CONSTRAINTS.items()}
_FLAG_KEYS = {type(rule): key for key, rule in FLAGS.items()}
_IN_GRID = (Rows, Columns, Boxes, Region, rules.GivenCandidates, rules.Fog)
NEGATIVES = (
    rules.NonConsecutive,
    rules.NegativeDifference,
    rules.NegativeRatio,
    rules.NegativeKropki,
    rules.NegativeXV,
)


def write(puzzles: Iterable[Puzzle]) -> Iterator[str]:
    return (encode(to_dict(puzzle)) + "\n" for puzzle in puzzles)


def to_dict(puzzle: Puzzle, format: str = "fpuzzles", always_rules: bool = False) -> dict[str, Any]:
    """A plain Sudoku with nothing more to say goes without its rules, unless `always_rules`."""
    require_kind(format, puzzle, "sudoku")
    require_latin(format, puzzle)
    extras = puzzle.description or puzzle.unenforced or puzzle.decorations
    is_bare = is_plain(puzzle) and not extras and not always_rules
    ruleset = "" if is_bare else rules_text(puzzle)
    texts = {"title": puzzle.title, "author": puzzle.author, "ruleset": ruleset}
    data: dict[str, Any] = {"size": puzzle.board.rows, **{k: v for k, v in texts.items() if v}}
    data["grid"] = _grid(puzzle, format)
    _refuse_clues(format, [rule for rule in puzzle.rules if not _add(rule, puzzle, data)])
    _add_negatives(puzzle, data, format)
    data |= fog_keys(puzzle, as_names=True)
    for shape in puzzle.decorations:
        if cell := drawing.shaded_cell(shape, puzzle.board):
            data["grid"][cell[0]][cell[1]]["c"] = shape.fill
        else:
            kind, entry = drawing.entry_of(shape)
            data.setdefault(kind, []).append(entry)
    if answer := whole_answer(puzzle):
        data["solution"] = flat(answer, puzzle.board)
    return data if is_bare else with_native(data, puzzle)


def _refuse_clues(format: str, refused: list[Rule]) -> None:
    """Names each rule, and where its first clue is."""
    places: dict[str, str] = {}
    for rule in refused:
        places.setdefault(rule.name, f" at {name_of(rule.footprint[0])}" if rule.footprint else "")
    if places:
        raise refusal(format, listed([f"the {name} rule{at}" for name, at in places.items()]))


def _respelt(rule: Rule, puzzle: Puzzle) -> list[Rule]:
    """The rule in f-puzzles' terms, where it knows it under another name."""
    if type(rule) is rules.Windoku:
        return [rules.ExtraRegion(tuple(cells)) for cells in rule.groups(puzzle).values()]
    if type(rule) is rules.DutchWhisper:
        return [rules.GermanWhisper(rule.cells, rule.gap)]
    return [rule]


def _add(rule: Rule, puzzle: Puzzle, data: dict[str, Any]) -> bool:
    """Whether f-puzzles holds the rule."""
    if isinstance(rule, rules.Arrow) and list(rule.cells) != sorted(rule.cells):
        return False
    if isinstance(rule, rules.KillerCage) and rule.total == 0:
        return False
    parts = _respelt(rule, puzzle)
    if parts and (key := _KEYS.get(type(parts[0]))):
        data.setdefault(key, []).extend(map(CONSTRAINTS[key].write, parts))
        for kind, item in drawing.echoes(key, rule, puzzle):
            data.setdefault(kind, []).append(item)
    elif key := _FLAG_KEYS.get(type(rule)):
        data[key] = True
    elif type(rule) is rules.Diagonal:
        ways = {"diagonal+": "falling", "diagonal-": "rising"}
        data |= {key: True for key, other in ways.items() if rule.direction != other}
    else:
        return type(rule) in (*_IN_GRID, *NEGATIVES)
    return True


def _grid(puzzle: Puzzle, format: str) -> list[list[dict[str, Any]]]:
    size = puzzle.board.rows
    grid: list[list[dict[str, Any]]] = [[{} for _ in range(size)] for _ in range(size)]
    regions = sorted(regions_of(puzzle), key=min)
    number_of = {cell: number for number, region in enumerate(regions) for cell in region}
    if len(number_of) < sum(map(len, regions)):
        raise refusal(format, "the region rule where regions overlap")
    for row, column in puzzle.board.cells:
        cell = row, column
        if cell in puzzle.givens:
            grid[row][column] |= {"value": puzzle.givens[cell], "given": True}
        if (regions or box_shape(size)) and number_of.get(cell) != usual_region(cell, size):
            grid[row][column]["region"] = number_of.get(cell)
    for marks in puzzle.rules_of(rules.GivenCandidates):
        square = grid[marks.cell[0]][marks.cell[1]]
        if square.setdefault("givenPencilMarks", list(marks.digits)) != list(marks.digits):
            raise refusal(format, f"the given-candidates rule twice at {name_of(marks.cell)}")
        # SudokuPad shows only these.
        square["centerPencilMarks"] = list(marks.digits)
    return grid


def _add_negatives(puzzle: Puzzle, data: dict[str, Any], format: str) -> None:
    """f-puzzles has only switches for these, and takes their numbers from the dots."""
    shown_gaps = {dot.difference for dot in puzzle.rules_of(rules.WhiteDot)}
    shown_ratios = {dot.ratio for dot in puzzle.rules_of(rules.BlackDot)}
    gaps = {rule.difference for rule in puzzle.rules_of(rules.NegativeDifference)}
    ratios = {rule.ratio for rule in puzzle.rules_of(rules.NegativeRatio)}
    if puzzle.rules_of(rules.NegativeKropki):
        gaps, ratios = gaps | {1}, ratios | {2}
    if puzzle.rules_of(rules.NonConsecutive):
        if shown_gaps or shown_ratios:
            raise refusal(format, "the non-consecutive rule beside dots, which would lift it")
        gaps.add(1)
    if gaps - {1}:
        raise refusal(format, "the negative-difference rule for a difference other than 1")
    if ratios and ratios != (shown_ratios or {2}):
        raise refusal(format, "the negative-ratio rule for other ratios than its dots show")
    if gaps:
        data["nonconsecutive"] = True
    if negative := ["ratio"] * bool(ratios) + ["xv"] * bool(puzzle.rules_of(rules.NegativeXV)):
        data["negative"] = negative
