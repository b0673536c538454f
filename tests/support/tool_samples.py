"""Small puzzles as SudokuMaker, Penpa+ and Interactive Sudoku Solver write them."""

import base64
import json
import zlib
from itertools import pairwise

from gridwright.formats import lzstring

SOLVED = [1, 2, 3, 4, 3, 4, 1, 2, 2, 1, 4, 3, 4, 3, 2, 1]

SCF = "scf1" + "o" * 12 + "A" + "x"
"""A 1, then 74 empty cells, a 9, and five more that are empty."""

ISS = """.Shape~4x4.NoBoxes.Jigsaw~0001201122312333.~R1C1_1~R2C2_1_4.Cage~7~R1C3~R1C4
.Or.And.X~R3C1~R3C2.End.Regex~MTI~R4C1.End.XSum~R1~1~.LittleKiller~5~R3C1.Sandwich~0~C2
.Quad~R2C2~1~4.PillArrow~2~R1C1~R1C2~R2C2~R2C3.Pair~OMC~_up~R4C2~R4C1.Sum~3_=_1_2~R4C4~R2C3"""


def maker(*constraints, cells=(), **spec):
    boxes = {"type": 1, "regions": [r // 2 * 2 + c // 2 for r in range(4) for c in range(4)]}
    puzzle = {"name": "Small", "author": "Ann", "type": "sudoku", "size": 4, "cells": list(cells)}
    stated = [{"type": 0}, boxes, *constraints]
    return {"formatVersion": "1.5.0", "puzzle": puzzle | {"constraints": stated} | spec}


def maker_link(document):
    data = lzstring.compress(json.dumps(document)).rstrip("=").replace("/", "-")
    return f"https://sudokumaker.app/?puzzle={data}"


SUDOKUMAKER = [
    maker(
        {"type": 300, "thermometers": [[0, 1, 2]]},
        {"type": 301, "cages": [{"cells": [4, 5], "value": 7}]},
        {"type": 200, "clues": [{"edge": 1, "value": 1}], "negative": [3]},
        {"type": 408, "bulbsWithArrows": [{"bulbCells": [5], "arrows": [[5, 6, 11]]}]},
        cells=[{"value": digit, "given": digit == 4} for digit in SOLVED],
    ),
    maker(
        {"type": 500, "clues": [{"outerCell": 0, "diagonal": -1, "value": 10}]},
        {"type": 502, "clues": [{"outerCell": 6, "value": 1}]},
        {"type": 303, "clues": [{"corner": 6, "digits": [1, 4]}]},
        {"type": 304, "cages": [{"cells": [0, 6], "value": "21"}]},
        {"type": 302, "groups": [[0, 6]]},
        {"type": 406, "lines": [[0, 1, 2]], "groups": [10, 20]},
    ),
    maker(
        {"type": 2000, "lines": [[{"x": 0.5, "y": 0.5}, {"x": 1.5, "y": 0.5}]], "style": {}},
        {"type": 2001, "cages": [{"cells": [14, 15], "value": "3"}]},
        {"type": 2002, "params": [{"type": "ellipse", "fill": "#ccc"}], "symbols": [[2.5, 2.5]]},
        {"type": 4000, "cells": [0]},
        {"type": 4001, "patterns": [0, 4], "triggers": [{"cells": [0], "label": "A"}]},
    ),
]

PENPA_SITE = "https://swaroopg92.github.io/penpa-edit/#m=solve&p="


def centre(row, column):
    """The numbers of Penpa+'s points on a 4×4, which it pads to 8×8."""
    return (row + 2) * 8 + column + 2


def corner(row, column):
    return 64 + centre(row - 1, column - 1)


def inside_corner(row, column, which):
    return 4 * 64 + 4 * centre(row, column) + which


def steps(points, style):
    return {f"{min(pair)},{max(pair)}": style for pair in pairwise(points)}


PENPA_BOXES = {
    **steps([corner(2, column) for column in range(5)], 2),
    **steps([corner(row, 2) for row in range(5)], 2),
}
PENPA = {
    "lineE": PENPA_BOXES,
    "number": {centre(0, 0): ["1", 1, "1"], centre(-1, 1): ["5", 6, "1"]},
    "numberS": {inside_corner(1, 0, 0): [" 7", 1]},
    "killercages": [[centre(1, 0), centre(1, 1)]],
    "cage": steps([inside_corner(3, 3, which) for which in (0, 1, 3, 2, 0)], 10),
    "thermo": [[centre(0, 1), centre(0, 2)]],
    "arrows": [[centre(2, 2), centre(2, 1), centre(3, 1)]],
    "line": steps([centre(3, column) for column in range(3)], 3),
    "surface": {centre(2, 0): 3},
    "symbol": {192 + centre(1, 2): [1, "circle_SS", 2], 128 + centre(1, 3): [2, "inequality", 2]},
}


def penpa_text(layers, *, rules="", kind="sudoku"):
    cells = [centre(row, column) for row in range(4) for column in range(4)]
    heading = f"{kind},4,4,38,0,1,1,190,190,0,0,0,0,0,0,Title: Maze%2C small,Author: Ann,,{rules}"
    gaps = [cells[0], *(b - a for a, b in pairwise(cells))]
    text = "\n".join([heading, "[0,0,0,0]", "{}", json.dumps(layers), "", json.dumps(gaps)])
    for long, short in (("z", "zZ"), ('"number"', "zN"), ('"thermo"', "zT"), ("null", "zO")):
        text = text.replace(long, short)
    return text


def deflated(data):
    return base64.b64encode(zlib.compress(data, wbits=-15)).decode()


def penpa_link(layers, **heading):
    return PENPA_SITE + deflated(penpa_text(layers, **heading).encode())
