"""LYNE levels of the game's own kind, made by drawing their paths first."""

from collections import Counter
from random import Random


def walked_level(rows, columns, seed):
    dice = Random(seed)
    while True:
        marks = _walked(rows, columns, dice)
        if all(
            set(place) == set(range(n))
            for place, n in zip(zip(*marks, strict=True), (rows, columns), strict=True)
        ):
            return "/".join(
                "".join(marks.get((r, c), "0") for c in range(columns)) for r in range(rows)
            )


def _walked(rows, columns, dice):
    cells = [(r, c) for r in range(rows) for c in range(columns)]
    marks, visits, midpoints = {}, Counter(), set()
    for colour in dice.sample("abc", 3):
        unvisited = [cell for cell in cells if not visits[cell]]
        if not unvisited:
            break
        walk, steps = [dice.choice(unvisited)], []
        for _ in range(rows * columns // 2):
            r, c = walk[-1]
            onward = [
                (y, x)
                for y, x in cells
                if max(abs(y - r), abs(x - c)) == 1
                and (y + r, x + c) not in {*midpoints, *steps}
                and (y, x) != walk[0]
                and not marks.get((y, x), "").isupper()
            ]
            if onward:
                walk.append(dice.choice(onward))
                steps.append((walk[-1][0] + r, walk[-1][1] + c))
        while len(walk) > 1 and visits[walk[-1]] + walk.count(walk[-1]) > 1:
            del walk[-1], steps[-1]
        if len(walk) > 2:
            visits.update(walk)
            midpoints.update(steps)
            marks |= {cell: str(visits[cell]) if visits[cell] > 1 else colour for cell in walk}
            marks[walk[0]] = marks[walk[-1]] = colour.upper()
    return marks or {(0, 0): "0"}
