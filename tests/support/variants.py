"""Random instances of every variant rule, and what each means, said afresh for full grids."""

# A benchmark reads this file, and tests carry no annotations.
# mypy: ignore-errors

from collections import Counter
from itertools import combinations, groupby, pairwise, product
from math import prod

from gridwright import rules as r
from gridwright.core.board import AROUND, ORTHOGONAL
from gridwright.families.sudoku import square_board
from gridwright.rules.houses import box_shape
from gridwright.rules.outside import cells_from


def cells(text):
    """Cells from "11 12 23": row and column, from 1."""
    return tuple((int(word[0]) - 1, int(word[1]) - 1) for word in text.split())


def walk(rng, board, fewest=2, most=5, steps=AROUND, start=None):
    while True:
        path, length = [start or rng.choice(board.cells)], rng.randint(fewest, most)
        while len(path) < length:
            onward = [cell for cell in board.neighbours(path[-1], steps) if cell not in path]
            if not onward:
                break
            path.append(rng.choice(onward))
        if len(path) >= fewest:
            return tuple(path)


def line(rng, board):
    """Now and then it closes a loop."""
    path = walk(rng, board, 3)
    closes = path[0] in board.neighbours(path[-1], AROUND) and rng.random() < 0.4
    return (*path, path[0]) if closes else path


def _edge(rng, board):
    return walk(rng, board, 2, 2, ORTHOGONAL)


def _outside(rng, board):
    along, side = rng.randrange(board.rows), rng.choice([-1, board.rows])
    clue = rng.choice([(along, side), (side, along)])
    return cells_from(clue, board), clue


def _little_killer(rng, board):
    clue = (-1, rng.randrange(board.rows - 1))
    diagonal = cells_from(clue, board, (1, 1))
    return r.LittleKiller(diagonal, clue, rng.randint(len(diagonal), len(diagonal) * board.digits))


def _arrow(rng, board):
    if rng.random() < 0.3:
        path = walk(rng, board, 6, 7)
        return r.Arrow(path[:2], (path[1:],))
    circle = rng.choice(board.cells)
    shafts = [walk(rng, board, 2, 3, start=circle) for _ in range(rng.randint(1, 2))]
    return r.Arrow((circle,), tuple(shafts))


def _quadruple(rng, board):
    row, column = rng.randrange(board.rows - 1), rng.randrange(board.rows - 1)
    around = tuple((row + dr, column + dc) for dr in (0, 1) for dc in (0, 1))
    return r.Quadruple(around, tuple(rng.choices(range(1, board.digits + 1), k=rng.randint(1, 4))))


def _cage(rng, board):
    area = walk(rng, board, 1, 4, ORTHOGONAL)
    total = sum(rng.sample(range(1, board.digits + 1), len(area)))
    return r.KillerCage(area, rng.choice([None, total, total, total + 1]))


def _area(rng, board):
    """Its cells may touch at corners, so that digits can repeat."""
    return walk(rng, board, 1, 4)


def _digits_for(rng, board, area):
    return rng.choices(range(1, board.digits + 1), k=len(area))


def _sum_cage(rng, board):
    area = _area(rng, board)
    return r.SumCage(area, sum(_digits_for(rng, board, area)))


def _product_cage(rng, board):
    area = _area(rng, board)
    return r.ProductCage(area, prod(_digits_for(rng, board, area)), rng.random() < 0.5)


def _look_and_say(rng, board):
    area = walk(rng, board, 3, 5)
    digits = rng.sample(range(1, board.digits + 1), rng.randint(1, 2))
    return r.LookAndSayCage(area, tuple(n for d in digits for n in (rng.randint(0, 2), d)))


def _equal_sums(rng, board):
    while True:
        cages = [walk(rng, board, 1, 3, ORTHOGONAL) for _ in range(rng.randint(2, 3))]
        rule = r.EqualSumCages(tuple(sorted(set().union(*cages))), (), rng.random() < 0.5)
        if sorted(map(sorted, cages)) == sorted(map(sorted, rule.areas)):
            return rule


def _magic_square(rng, board):
    top, left = (rng.choice([0, rng.randrange(board.rows - 2)]) for _ in "rc")
    return r.MagicSquare(tuple(product(range(top, top + 3), range(left, left + 3))))


def _on(rule, where, *numbers):
    return lambda rng, board: rule(where(rng, board), *map(rng.choice, numbers))


def _everywhere(rule, *settings):
    return lambda rng, board: rule(*map(rng.choice, settings))


def _cell(rng, board):
    return rng.choice(board.cells)


def _few(rng, board):
    return tuple(rng.sample(board.cells, rng.randint(1, 3)))


_MEASURES = ["sum", "difference", "product", "ratio"]
_MOVES = {"side": [(0, 1)], "corner": [(1, 1)], "king": [(0, 1), (1, 1)], "knight": [(1, 2)]}

MAKERS = {
    "anti-king": _everywhere(r.AntiKing),
    "anti-knight": _everywhere(r.AntiKnight),
    "arrow": _arrow,
    "between-line": _on(r.BetweenLine, line),
    "black-dot": _on(r.BlackDot, _edge, [2, 3]),
    "box-indexer": _on(r.BoxIndexer, _few),
    "clone": lambda rng, board: r.Clone(walk(rng, board, 2, 2), walk(rng, board, 2, 2)),
    "column-indexer": _on(r.ColumnIndexer, _few),
    "counting-circles": lambda rng, b: r.CountingCircles(
        tuple(rng.sample(b.cells, rng.randint(1, 7)))
    ),
    "diagonal": _everywhere(r.Diagonal, ["both", "rising", "falling"]),
    "disjoint-groups": _everywhere(r.DisjointGroups),
    "double-arrow": _on(r.DoubleArrow, line),
    "dutch-flat-mates": _everywhere(r.DutchFlatMates),
    "dutch-whisper": _on(r.DutchWhisper, line, [1, 2]),
    "entropic-line": _on(r.EntropicLine, line),
    "equal-sum-cages": _equal_sums,
    "even": _on(r.Even, _cell),
    "extra-region": _on(r.ExtraRegion, walk),
    "forbidden-pairs": _everywhere(r.ForbiddenPairs, _MEASURES, [(3,), (4,), (4, 12)], [*_MOVES]),
    "german-whisper": _on(r.GermanWhisper, line, [2, 3]),
    "given-candidates": _on(r.GivenCandidates, _cell, [(1,), (2, 4), (1, 2, 3)]),
    "global-entropy": _everywhere(r.GlobalEntropy),
    "global-modularity": _everywhere(r.GlobalModularity),
    "greater-than": _on(r.GreaterThan, _edge),
    "killer-cage": _cage,
    "little-killer": _little_killer,
    "lockout-line": _on(r.LockoutLine, line, [1, 2]),
    "look-and-say-cage": _look_and_say,
    "magic-square": _magic_square,
    "maximum": _on(r.Maximum, _cell),
    "minimum": _on(r.Minimum, _cell),
    "modular-line": _on(r.ModularLine, line, [2, 3, 4]),
    "nabner": _on(r.Nabner, lambda rng, board: walk(rng, board, 2, 3)),
    "negative-difference": _everywhere(r.NegativeDifference, [1, 2, 3]),
    "negative-kropki": _everywhere(r.NegativeKropki),
    "negative-ratio": _everywhere(r.NegativeRatio, [2, 3, 4]),
    "negative-xv": _everywhere(r.NegativeXV),
    "neighbour-line": _on(r.NeighbourLine, line, _MEASURES, [(2, 3), (1, 4, 6), (2, 3, 4, 5)]),
    "non-consecutive": _everywhere(r.NonConsecutive),
    "numbered-room": lambda rng, b: r.NumberedRoom(*_outside(rng, b), rng.randint(1, b.digits)),
    "odd": _on(r.Odd, _cell),
    "palindrome": _on(r.Palindrome, line),
    "parity-line": _on(r.ParityLine, line),
    "product-cage": _product_cage,
    "quadruple": _quadruple,
    "region-sum-line": _on(r.RegionSumLine, line),
    "renban": _on(r.Renban, line),
    "row-indexer": _on(r.RowIndexer, _few),
    "same-difference-line": _on(r.SameDifferenceLine, line, [None, None, 1, 2]),
    "sandwich": lambda rng, b: r.Sandwich(*_outside(rng, b), rng.randint(0, 2 * b.digits - 3)),
    "sequence-line": _on(r.SequenceLine, line),
    "skyscraper": lambda rng, b: r.Skyscraper(*_outside(rng, b), rng.randint(1, 4)),
    "slow-thermometer": _on(r.SlowThermometer, line),
    "sum-cage": _sum_cage,
    "ten-line": _on(r.TenLine, line, [4, 5, 10]),
    "thermometer": _on(r.Thermometer, line),
    "totals-cage": _on(r.TotalsCage, _area, [(4, 9, 16), (3, 5, 7, 11), (6,)], [False, True]),
    "two-way-thermometer": _on(r.TwoWayThermometer, line),
    "white-dot": _on(r.WhiteDot, _edge, [1, 2]),
    "windoku": _everywhere(r.Windoku),
    "x-sum": lambda rng, b: r.XSum(*_outside(rng, b), rng.randint(1, 3 * b.digits - 2)),
    "xv": _on(r.XV, _edge, [5, 5, 10]),
    "zipper-line": _on(r.ZipperLine, line),
}

NOT_IN_FPUZZLES = {"greater-than"} | {
    name for name in MAKERS if r.rule_named(name).__module__.endswith(r.NEWER_MODULES)
}


def _differ(digits):
    return len(set(digits)) == len(digits)


def _gives_a_result(rule, a, b):
    if rule.measure == "ratio":
        return any(a == ratio * b or b == ratio * a for ratio in rule.results)
    return {"sum": a + b, "difference": abs(a - b), "product": a * b}[rule.measure] in rule.results


def _splits(digits, total):
    cuts = (n for n in range(1, len(digits) + 1) if sum(digits[:n]) == total)
    return not digits or any(_splits(digits[n:], total) for n in cuts)


def means(rule, grid, size):
    """Whether a full Sudoku grid keeps a rule that stands alone in its puzzle."""
    board, (height, width) = square_board(size), box_shape(size)
    path = getattr(rule, "cells", ())
    digits = [grid[cell] for cell in path]
    is_loop = len(path) > 3 and path[0] == path[-1]
    once = digits[:-1] if is_loop else digits

    def box(cell):
        return cell[0] // height, cell[1] // width

    def pairs(*offsets):
        near = ((a, b) for a, b in combinations(board.cells, 2))
        return [
            sorted((grid[a], grid[b]))
            for a, b in near
            if tuple(sorted((abs(a[0] - b[0]), abs(a[1] - b[1])))) in offsets
        ]

    def windows(kinds, length):
        around = (kinds * length)[: len(kinds) + length - 1] if is_loop else kinds
        return all(_differ(around[n : n + length]) for n in range(len(around)))

    match rule.name:
        case "anti-king":
            return all(a != b for a, b in pairs((0, 1), (1, 1)))
        case "anti-knight":
            return all(a != b for a, b in pairs((1, 2)))
        case "arrow":
            number = int("".join(map(str, digits)))
            return all(sum(grid[c] for c in shaft[1:]) == number for shaft in rule.shafts)
        case "between-line":
            return all((d - digits[0]) * (d - digits[-1]) < 0 for d in digits[1:-1])
        case "black-dot":
            return max(digits) / min(digits) == rule.ratio
        case "box-indexer":
            homes = {cell: [c for c in board.cells if box(c) == box(cell)] for cell in path}
            return all(home[grid[home[grid[c] - 1]] - 1] == c for c, home in homes.items())
        case "clone":
            return digits == [grid[cell] for cell in rule.twins]
        case "column-indexer":
            return all(grid[row, grid[row, column] - 1] == column + 1 for row, column in path)
        case "counting-circles":
            return all(digits.count(digit) == digit for digit in digits)
        case "diagonal":
            falling = _differ([grid[n, n] for n in range(size)])
            rising = _differ([grid[size - 1 - n, n] for n in range(size)])
            return {"falling": falling, "rising": rising}.get(rule.direction, falling and rising)
        case "disjoint-groups":
            return _differ([(row % height, c % width, digit) for (row, c), digit in grid.items()])
        case "double-arrow":
            return sum(digits) == 2 * (digits[0] + digits[-1])
        case "dutch-flat-mates":
            return all(
                grid.get((row - 1, column)) == 1 or grid.get((row + 1, column)) == size
                for (row, column), digit in grid.items()
                if digit == (size + 1) // 2
            )
        case "dutch-whisper" | "german-whisper":
            return min(abs(a - b) for a, b in pairwise(digits)) >= rule.gap
        case "entropic-line":
            return windows([{4: " LMMH", 6: " LLMMHH", 9: " LLLMMMHHH"}[size][d] for d in once], 3)
        case "equal-sum-cages":
            cages = [[grid[cell] for cell in area] for area in rule.areas]
            return len(set(map(sum, cages))) == 1 and (rule.repeats or all(map(_differ, cages)))
        case "even" | "odd":
            return ["even", "odd"][grid[rule.cell] % 2] == rule.name
        case "extra-region":
            return _differ(digits)
        case "forbidden-pairs":
            near = pairs(*_MOVES[rule.move])
            return not any(_gives_a_result(rule, *pair) for pair in near)
        case "given-candidates":
            return grid[rule.cell] in rule.digits
        case "global-entropy" | "global-modularity":
            levels = {4: " LMMH", 6: " LLMMHH", 9: " LLLMMMHHH"}[size]
            kinds = levels if rule.name == "global-entropy" else "012" * 4
            return all(
                len({kinds[grid[top + n // 2, left + n % 2]] for n in range(4)}) == 3
                for top, left in product(range(size - 1), repeat=2)
            )
        case "greater-than":
            return digits[0] > digits[1]
        case "killer-cage":
            return _differ(digits) and rule.total in (None, sum(digits))
        case "little-killer" | "sum-cage" | "xv":
            return sum(digits) == rule.total
        case "lockout-line":
            outside = all((d - digits[0]) * (d - digits[-1]) > 0 for d in digits[1:-1])
            return outside and abs(digits[0] - digits[-1]) >= rule.gap
        case "look-and-say-cage":
            said = zip(rule.numbers[::2], rule.numbers[1::2], strict=True)
            return all(digits.count(digit) == count for count, digit in said)
        case "magic-square":
            a, b, c, d, e, f, g, h, i = (grid[cell] for cell in sorted(path))
            rows, columns = {a + b + c, d + e + f, g + h + i}, {a + d + g, b + e + h, c + f + i}
            return len(rows | columns | {a + e + i, c + e + g}) == 1
        case "maximum":
            return grid[rule.cell] > max(grid[cell] for cell in board.neighbours(rule.cell))
        case "minimum":
            return grid[rule.cell] < min(grid[cell] for cell in board.neighbours(rule.cell))
        case "modular-line":
            return windows([digit % rule.modulus for digit in once], rule.modulus)
        case "nabner":
            return all(b - a > 1 for a, b in pairwise(sorted(once)))
        case "negative-difference" | "non-consecutive":
            return all(b - a != getattr(rule, "difference", 1) for a, b in pairs((0, 1)))
        case "negative-kropki":
            return all(b - a not in (1, a) for a, b in pairs((0, 1)))
        case "negative-ratio":
            return all(b / a != rule.ratio for a, b in pairs((0, 1)))
        case "negative-xv":
            return all(a + b not in (5, 10) for a, b in pairs((0, 1)))
        case "neighbour-line":
            return all(_gives_a_result(rule, *pair) for pair in pairwise(digits))
        case "numbered-room":
            return digits[digits[0] - 1] == rule.digit
        case "palindrome":
            return digits == digits[::-1]
        case "parity-line":
            return len({(n + digit) % 2 for n, digit in enumerate(digits)}) == 1
        case "product-cage":
            return prod(digits) == rule.product and (rule.repeats or _differ(digits))
        case "quadruple":
            return Counter(rule.digits) <= Counter(digits)
        case "region-sum-line":
            ring = list(path[:-1] if is_loop else path)
            if is_loop:
                cut = next((n for n in range(len(ring)) if box(ring[n]) != box(ring[n - 1])), 0)
                ring = ring[cut:] + ring[:cut]
            return len({sum(grid[cell] for cell in part) for _, part in groupby(ring, box)}) == 1
        case "renban":
            return sorted(once) == list(range(min(once), min(once) + len(once)))
        case "row-indexer":
            return all(grid[grid[row, column] - 1, column] == row + 1 for row, column in path)
        case "same-difference-line":
            gaps = {abs(a - b) for a, b in pairwise(digits)}
            return len(gaps) == 1 and rule.difference in (None, *gaps)
        case "sandwich":
            first, last = sorted((digits.index(1), digits.index(size)))
            return sum(digits[first + 1 : last]) == rule.total
        case "sequence-line":
            return len({a - b for a, b in pairwise(digits)}) == 1
        case "skyscraper":
            return len({max(digits[: n + 1]) for n in range(size)}) == rule.count
        case "slow-thermometer":
            return digits == sorted(digits)
        case "ten-line":
            starts = range(len(once) if is_loop else 1)
            return any(_splits(once[n:] + once[:n], rule.total) for n in starts)
        case "thermometer":
            return digits == sorted(set(digits))
        case "totals-cage":
            return sum(digits) in rule.totals and (rule.repeats or _differ(digits))
        case "two-way-thermometer":
            return sorted(set(digits)) in (digits, digits[::-1])
        case "white-dot":
            return abs(digits[0] - digits[1]) == rule.difference
        case "windoku":
            starts = range(1, size - height, height + 1)
            return all(
                _differ([grid[top + n // width, left + n % width] for n in range(size)])
                for top in starts
                for left in starts
            )
        case "x-sum":
            return sum(digits[: digits[0]]) == rule.total
        case "zipper-line":
            middle = len(digits) // 2
            sums = {digits[n] + digits[-1 - n] for n in range(middle)}
            return sums == {digits[middle]} if len(digits) % 2 else len(sums) == 1
    raise AssertionError(f"no meaning is written down for {rule.name}")
