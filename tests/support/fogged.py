"""A fogged 4×4 whose top row is clear. Its cage, dot and last given are hidden."""

from dataclasses import replace

from gridwright.families.sudoku import sudoku
from gridwright.rules import BlackDot, Fog, KillerCage
from support.variants import cells

ROWS = ["1234", "3412", "2143", "4321"]
ANSWER = {(r, c): int(digit) for r, row in enumerate(ROWS) for c, digit in enumerate(row)}
TOP_ROW = cells("11 12 13 14")
CAGE = KillerCage(cells("32 33 43"), 7)
DOT = BlackDot(cells("31 41"))
GIVENS = {cell: ANSWER[cell] for cell in cells("11 12 13 44")}


def fogged(*clues, lights=TOP_ROW, triggers=(), **changes):
    rules = [*(clues or (CAGE, DOT)), Fog(tuple(lights), triggers)]
    return replace(sudoku(4, GIVENS, rules, answer=ANSWER), **changes)
