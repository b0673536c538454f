"""Puzzles in the notation. A rule with no name there is written as the constraints it lowers to."""

from collections.abc import Iterable, Iterator
from dataclasses import replace
from functools import partial
from itertools import pairwise

from gridwright import families, rules
from gridwright.core.board import Board, Cell
from gridwright.core.model import Model
from gridwright.core.puzzle import Puzzle
from gridwright.core.rule import OutsideRule, Rule
from gridwright.formats import holding
from gridwright.formats.iss import notation
from gridwright.formats.iss.notation import NUMERALS, spell

_HEAVIEST = 100
"""The largest coefficient that a Sum takes."""

_FLAGS = {rule: name for name, rule in notation.FLAGS.items()}

# The constraint for a rule on cells, and the field that comes before the cells.
_ON_CELLS: dict[type[Rule], tuple[str, str]] = {
    rules.Thermometer: ("Thermo", ""),
    rules.BetweenLine: ("Between", ""),
    rules.Palindrome: ("Palindrome", ""),
    rules.ZipperLine: ("Zipper", ""),
    rules.DoubleArrow: ("DoubleArrow", ""),
    rules.RegionSumLine: ("RegionSumLine", ""),
    rules.EntropicLine: ("Entropic", ""),
    rules.ExtraRegion: ("AllDifferent", ""),
    rules.Region: ("AllDifferent", ""),
    rules.CountingCircles: ("CountingCircles", ""),
    rules.LockoutLine: ("Lockout", "gap"),
    rules.ModularLine: ("Modular", "modulus"),
    rules.SumCage: ("Sum", "total"),
}


def write(puzzles: Iterable[Puzzle]) -> Iterator[str]:
    return (f"{spelt(puzzle)}\n" for puzzle in puzzles)


def write_links(puzzles: Iterable[Puzzle]) -> Iterator[str]:
    return (f"{notation.SITE}?q={spelt(puzzle)}\n" for puzzle in puzzles)


def spelt(puzzle: Puzzle) -> str:
    holding.require_kind("iss", puzzle, "sudoku")
    holding.refuse_rules("iss", puzzle.rules_of(rules.SudokuGrid))
    board = puzzle.board
    if max(board.rows, board.columns, board.digits) > notation.LARGEST:
        raise holding.refusal("iss", f"more than {notation.LARGEST} rows, columns or digits")
    if board.lowest > 1 or board.highest - board.lowest >= board.digits:
        raise holding.refusal("iss", f"the digits {board.digits_in_words}")
    frame, held = _frame(puzzle)
    named = {rule: _named(rule, puzzle, held) for rule in puzzle.rules if rule not in held}
    others = {rule for rule, parts in named.items() if not parts}
    lowered = _lowered(others, puzzle) if others else []
    givens = [f"{spell(cell)}_{digit}" for cell, digit in sorted(puzzle.givens.items())]
    parts = [*frame, *(part for each in named.values() for part in each), *lowered]
    return "".join(dict.fromkeys(parts)) + (_part("", *givens) if givens else "")


def _part(name: str, *arguments: object) -> str:
    return "." + "~".join(
        [name, *(spell(a) if isinstance(a, tuple) else str(a) for a in arguments)]
    )


def _frame(puzzle: Puzzle) -> tuple[list[str], set[Rule]]:
    """The shape and the boxes or pieces, and the rules that those state."""
    board = puzzle.board
    size, side = f"{board.rows}x{board.columns}", max(board.rows, board.columns)
    digits = f"{board.lowest}-{board.highest}"
    held: set[Rule] = {rules.Rows(), rules.Columns()}
    if not held.issubset(puzzle.rules) or board.digits < side:
        return [_part("Shape", size, digits, "Raw")], set()
    is_usual = (board.lowest, board.highest) == (1, side)
    parts = [_part("Shape", size, *([] if is_usual else [digits]))]
    if (boxes := notation.boxes_of(board)) and boxes in puzzle.rules:
        return parts, {*held, boxes}
    parts.append(_part("NoBoxes"))
    pieces = [region.cells for region in puzzle.rules_of(rules.Region)]
    stated: list[Rule] = [*puzzle.rules_of(rules.Region)]
    if not pieces and (own := puzzle.rules_of(rules.Boxes)):
        pieces, stated = list(own[0].groups(board)), [own[0]]
    piece_of = {cell: NUMERALS[n] for n, cells in enumerate(pieces[:side]) for cell in cells}
    if len(piece_of) == len(board.cells) and {len(cells) for cells in pieces} == {side}:
        parts.append(_part("Jigsaw", "".join(piece_of[cell] for cell in board.cells)))
        held.update(stated[:side])
    return parts, held


def _named(rule: Rule, puzzle: Puzzle, held: set[Rule]) -> list[str]:
    """The rule by its name in the notation, if it has one that means the same on this board."""
    board = puzzle.board
    parts = list(_parts(rule, puzzle)) if type(rule).__module__.startswith("gridwright.") else []
    name = parts[0][1:].partition("~")[0] if parts else ""
    needs_houses = isinstance(rule, OutsideRule) or name in ("Indexing", "Diagonal")
    differs = (
        (bool(board.digit_set) and name in notation.COUNT_FROM_ONE)
        or (
            name in ("Entropic", "GlobalEntropy", "GlobalMod", "DutchFlatmates")
            and board.digits != 9
        )
        or (name in ("DisjointSets", "Windoku") and notation.boxes_of(board) not in held)
        or (name == "RegionSumLine" and len(held) <= 2)
        or (needs_houses and not held)
    )
    return [] if differs else parts


def _parts(rule: Rule, puzzle: Puzzle) -> Iterator[str]:
    board, cells = puzzle.board, rule.footprint
    match rule:
        case rules.NegativeKropki() if not all(map(_is_usual_dot, _dots(puzzle))):
            return
        case rules.NegativeXV() if not all(_touch(x.cells) for x in puzzle.rules_of(rules.XV)):
            return
        case _ if rule in _FLAGS:
            yield _part(_FLAGS[rule])
        case rules.Windoku():
            yield _part("Windoku")
        case rules.Diagonal(direction):
            slopes = {"rising": [1], "falling": [-1], "both": [1, -1]}[direction]
            yield from (_part("Diagonal", slope) for slope in slopes)
        case rules.KillerCage() if rule.total != 0:
            yield _part("Cage", rule.total or 0, *cells)
        case rules.WhiteDot() | rules.BlackDot() if _is_usual_dot(rule):
            yield _part(type(rule).__name__, *cells)
        case rules.XV() if _touch(cells):
            yield _part("V" if rule.total == 5 else "X", *cells)
        case rules.GreaterThan() if _touch(cells):
            yield _part("GreaterThan", *cells)
        case rules.GermanWhisper() | rules.DutchWhisper():
            yield _part("Whisper", rule.gap, *cells)
        case rules.Renban():
            yield _part("Renban", *dict.fromkeys(cells))
        case rules.Nabner():
            key = notation.key_of(lambda a, b: abs(a - b) > 1, board.values)
            yield _part("PairX", key, "_Nabner", *dict.fromkeys(cells))
        case rules.TenLine():
            is_loop = cells[0] == cells[-1]
            yield _part("SumLine", rule.total, *([*cells[:-1], "LOOP"] if is_loop else cells))
        case rules.EntropicLine() if len(cells) > 3 and cells[0] == cells[-1]:
            yield _part("Entropic", *cells, cells[1])
        case rules.Arrow():
            yield from _arrow(rule, board)
        case rules.Quadruple():
            if len(cells) == 4:
                yield _part("Quad", min(cells), *rule.digits)
            else:
                yield _part("ContainAtLeast", "_".join(map(str, rule.digits)), *cells)
        case rules.LookAndSayCage() if max(rule.numbers) < 10:
            yield _part("LookAndSay", "".join(map(str, rule.numbers)), *cells)
        case rules.RowIndexer() | rules.ColumnIndexer():
            yield _part("Indexing", "R" if isinstance(rule, rules.RowIndexer) else "C", *cells)
        case OutsideRule():
            yield from _outside(rule, board)
        case _ if type(rule) in _ON_CELLS and len(set(cells)) == len(cells):
            name, field = _ON_CELLS[type(rule)]
            yield _part(name, *([getattr(rule, field)] if field else []), *cells)


def _dots(puzzle: Puzzle) -> list[Rule]:
    return [*puzzle.rules_of(rules.WhiteDot), *puzzle.rules_of(rules.BlackDot)]


def _is_usual_dot(dot: Rule) -> bool:
    cells = dot.footprint
    return dot in (rules.WhiteDot(cells), rules.BlackDot(cells)) and _touch(cells)


def _touch(cells: tuple[Cell, ...]) -> bool:
    (top, left), (bottom, right) = cells
    return abs(bottom - top) + abs(right - left) == 1


def _arrow(arrow: rules.Arrow, board: Board) -> Iterator[str]:
    pill = arrow.cells
    steps = {(b[0] - a[0], b[1] - a[1]) for a, b in pairwise(pill)}
    is_readable = len(pill) <= 3 and steps <= {(0, 1), (1, 0), (1, 1)} and board.highest < 10
    for shaft in arrow.shafts:
        if len(pill) == 1:
            yield _part("Arrow", *shaft)
        elif is_readable:
            yield _part("PillArrow", len(pill), *pill, *shaft[1:])


def _outside(rule: OutsideRule, board: Board) -> Iterator[str]:
    (row, column), cells = rule.clue, rule.cells
    is_column = row in (-1, board.rows)
    line = f"C{NUMERALS[column + 1]}" if is_column and column < board.columns else ""
    line = line or (f"R{NUMERALS[row + 1]}" if row < board.rows else "")
    ends: dict[type[Rule], tuple[str, str]] = {
        rules.XSum: ("XSum", "total"),
        rules.Skyscraper: ("Skyscraper", "count"),
        rules.NumberedRoom: ("NumberedRoom", "digit"),
    }
    if isinstance(rule, rules.LittleKiller):
        found = [s for s, (_, own) in notation.diagonals(board).items() if set(own) == set(cells)]
        is_known = found and len(cells) > 1
        yield (
            _part("LittleKiller", rule.total, found[0])
            if is_known
            else _part("Sum", rule.total, *cells)
        )
    elif isinstance(rule, rules.Sandwich):
        yield _part("Sandwich", rule.total, line)
    elif type(rule) in ends:
        name, field = ends[type(rule)]
        numbers = [getattr(rule, field), ""]
        yield _part(name, line, *(numbers if -1 in rule.clue else numbers[::-1]))


def _lowered(others: set[Rule], puzzle: Puzzle) -> list[str]:
    model = families.lower(replace(puzzle, givens={}))
    origins = {number: rule for number, rule in enumerate(puzzle.rules) if rule in others}
    parts, stated, beyond = [], set(), {automaton.origin for automaton in model.automata}
    for origin, part in _constraints(model, puzzle.board):
        if origin in origins:
            stated.add(origin)
            parts.append(part)
            beyond.update([] if part else [origin])
    # A rule that states nothing itself, as fog does, is one that would be lost.
    holding.refuse_rules("iss", (r for n, r in origins.items() if n in beyond or n not in stated))
    return parts


def _constraints(model: Model, board: Board) -> Iterator[tuple[int, str]]:
    """Each with its origin. One that the notation cannot state is empty."""

    def on(variables: Iterable[int], name: str, *arguments: object) -> str:
        if max(variables) >= len(model.places):
            return ""
        return _part(name, *arguments, *(model.places[variable] for variable in variables))

    for variable, mask, origin, _ in model.restrictions:
        digits = "_".join(str(d) for d in board.values if mask >> d & 1)
        given = on([variable], "")
        yield origin, given and digits and f"{given}_{digits}"
    for distinct in model.distincts:
        yield distinct.origin, on(distinct.variables, "AllDifferent")
    for variables, weights, total, _, origin in model.sums:
        clue = f"{total}_=_{'_'.join(map(str, weights))}" if set(weights) != {1} else total
        is_light = variables and max(map(abs, weights)) <= _HEAVIEST
        yield origin, on(variables, "Sum", clue) if is_light else ""
    keys = {
        table: notation.key_of(partial(_allows, table), board.values)
        for table in {pair.allowed for pair in model.pairs}
    }
    for a, b, table, origin in model.pairs:
        yield origin, on((a, b), "Pair", keys[table] or "A")


def _allows(table: tuple[int, ...], a: int, b: int) -> bool:
    return a < len(table) and bool(table[a] >> b & 1)
