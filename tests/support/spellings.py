"""Other ways to write the same puzzle."""

from dataclasses import fields, replace
from itertools import pairwise
from random import Random

from gridwright import families
from gridwright import rules as r
from gridwright.core.rule import LineRule
from gridwright.families.sudoku import square_board, sudoku
from gridwright.rules.outside import cells_from
from gridwright.solver.kernel import Search
from support.variants import MAKERS

ONE_WAY = (r.Thermometer, r.SlowThermometer)
MIRRORS = {
    r.Rows: r.Columns,
    r.Columns: r.Rows,
    r.RowIndexer: r.ColumnIndexer,
    r.ColumnIndexer: r.RowIndexer,
}


def planted(names, size, seed):
    """A Sudoku with no givens and up to six rules of each name, which some grid keeps."""
    rng, rules = Random(seed), {}
    for name in names * 6:
        for _ in range(20):
            more = rules | {MAKERS[name](rng, square_board(size)): None}
            if Search(families.lower(sudoku(size, rules=more))).run(1, budget=200).count:
                rules = more
                break
    return sudoku(size, rules=rules)


def _with(puzzle, rules):
    return families.validate(replace(puzzle, rules=tuple(rules)))


def repeated(puzzle, rng):
    return _with(puzzle, [*puzzle.rules, *rng.choices(puzzle.rules, k=len(puzzle.rules))])


def reordered(puzzle, rng):
    def shuffled(rule):
        if rule.layout in ("area", "corner"):
            return replace(rule, cells=tuple(rng.sample(rule.cells, len(rule.cells))))
        return rule

    return _with(puzzle, map(shuffled, rng.sample(puzzle.rules, len(puzzle.rules))))


def _reversed(rule, board):
    if isinstance(rule, LineRule) and not isinstance(rule, ONE_WAY):
        return replace(rule, cells=rule.cells[::-1])
    if isinstance(rule, r.Clone):
        return r.Clone(rule.twins, rule.cells)
    if isinstance(rule, r.Arrow):
        return replace(rule, shafts=rule.shafts[::-1])
    if isinstance(rule, r.Sandwich):
        clue = tuple({-1: board.rows, board.rows: -1}.get(n, n) for n in rule.clue)
        return r.Sandwich(cells_from(clue, board), clue, rule.total)
    return rule


def from_the_other_end(puzzle, rng):
    return _with(puzzle, [_reversed(rule, puzzle.board) for rule in puzzle.rules])


def from_both_ends(puzzle, rng):
    return _with(puzzle, [*puzzle.rules, *from_the_other_end(puzzle, rng).rules])


def _houses(rule, board):
    if isinstance(rule, r.Boxes):
        return rule.groups(board)
    if isinstance(rule, r.Rows | r.Columns):
        return list(map(board.row if isinstance(rule, r.Rows) else board.column, range(board.rows)))
    return []


def with_what_follows(puzzle, rng):
    """Houses again as regions and cages, and parts of rules as rules."""
    board, more = puzzle.board, []
    whole = board.digits * (board.digits + 1) // 2
    for rule in puzzle.rules:
        for house in _houses(rule, board):
            again = [r.ExtraRegion(house), r.KillerCage(house, whole), r.KillerCage(house[:3])]
            more.append(rng.choice([*again, r.Region(house)]))
        if isinstance(rule, r.Thermometer):
            more += [r.GreaterThan((b, a)) for a, b in pairwise(rule.cells)]
            more += [r.SlowThermometer(rule.cells), r.Thermometer(rule.cells[:2])]
        if isinstance(rule, r.KillerCage):
            more.append(r.ExtraRegion(rule.cells))
        if isinstance(rule, r.GermanWhisper):
            more.append(r.DutchWhisper(rule.cells, rule.gap - 1))
    return _with(puzzle, [*more, *puzzle.rules])


def in_other_rules(puzzle, rng):
    """Each rule replaced by others that mean the same."""

    def others(rule):
        if houses := _houses(rule, puzzle.board):
            return map(r.Region, houses)
        if isinstance(rule, r.Diagonal | r.Windoku | r.DisjointGroups):
            return [r.ExtraRegion(tuple(cells)) for cells in rule.groups(puzzle).values()]
        if isinstance(rule, r.GermanWhisper):
            return [r.DutchWhisper(step, rule.gap) for step in pairwise(rule.cells)]
        if isinstance(rule, r.Palindrome):
            return [r.Clone((a,), (b,)) for a, b, _ in rule.related(puzzle)]
        if isinstance(rule, r.XV):
            return [r.KillerCage(rule.cells, rule.total)]
        if isinstance(rule, r.Odd):
            return [r.GivenCandidates(rule.cell, tuple(range(1, puzzle.board.digits + 1, 2)))]
        return [rule]

    negative = puzzle.rules_of(r.NegativeXV)
    return _with(
        puzzle, [o for rule in puzzle.rules for o in ([rule] if negative else others(rule))]
    )


def transposed(puzzle, rng=None):
    """Box indexers and flat mates tell across from down, so a puzzle with them stays as it is."""

    def flipped(value):
        return value[::-1] if isinstance(value[0], int) else tuple(map(flipped, value))

    def mirrored(rule):
        if isinstance(rule, r.Boxes):
            return r.Boxes(rule.width, rule.height)
        values = {field.name: getattr(rule, field.name) for field in fields(rule)}
        for name in values.keys() & {"cell", "cells", "clue", "twins", "shafts"}:
            values[name] = flipped(values[name])
        return MIRRORS.get(type(rule), type(rule))(**values)

    if puzzle.rules_of(r.BoxIndexer) or puzzle.rules_of(r.DutchFlatMates):
        return puzzle
    givens = {cell[::-1]: digit for cell, digit in puzzle.givens.items()}
    return replace(_with(puzzle, map(mirrored, puzzle.rules)), givens=givens)


SPELLINGS = (
    repeated,
    reordered,
    from_the_other_end,
    from_both_ends,
    with_what_follows,
    in_other_rules,
    transposed,
)
