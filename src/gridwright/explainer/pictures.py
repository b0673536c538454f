"""A step drawn on the board: shading for where to look, candidates, and a chain's links."""

from collections.abc import Iterable, Iterator
from itertools import pairwise
from math import hypot, isqrt

from gridwright.core.board import UNUSED, Cell, cells_of
from gridwright.core.masks import values_of
from gridwright.core.scene import Box, Disc, Line, Point, Shape, Text, centre
from gridwright.explainer.deduction import Deduction
from gridwright.explainer.sheet import Change, Sheet
from gridwright.explainer.wording.chains import branches, consequences
from gridwright.explainer.wording.houses import blocking
from gridwright.explainer.wording.one_digit import FINNED_FISH, STRONG_LINKS, fins_of, parts_of
from gridwright.explainer.wording.telling import Telling, digit_of
from gridwright.rules import KillerCage
from gridwright.rules.lyne import LyneNode, letter_of
from gridwright.rules.lyne_shapes import SHAPE_COUNT

_TRIALS = ("trial", "single-digit trial")


def focus_of(t: Telling) -> list[Cell]:
    """Where to look: the step's houses and clues, or else the cells that it reasons about."""
    sheet, step = t.sheet, t.step
    changed = [*t.change.placed, *t.change.removed]
    if sheet.engine.has_paths:
        nodes = [cell for clue in step.clues for cell in sheet.rule(clue).footprint]
        return nodes or _cells(sheet, [link.variable for link in step.links[:1]] or changed)
    if step.links:
        return _cells(sheet, [link.variable for link in step.links if link.variable >= 0])
    if step.technique in ("WXYZ-wing", "ALS-XZ", "colouring", "W-wing", "BUG"):
        return _cells(sheet, t.pattern)
    if step.technique.startswith("unique"):
        return _cells(sheet, t.pattern)
    houses = [v for group in step.groups for v in sheet.model.distincts[group].variables]
    clues = [v for clue in step.clues if clue >= 0 for v in sheet.variables(clue)]
    return _cells(sheet, houses or clues or t.pattern or changed)


def involved(t: Telling) -> list[int]:
    """The empty cells whose candidates the step reads or changes."""
    sheet, step = t.sheet, t.step
    variables = [*t.pattern, *t.change.removed, *(link.variable for link in step.links)]
    if step.on_candidates or step.technique in ("required digit", "clue pointing"):
        variables += sheet.variables(step.clues[0])
    return [v for v in dict.fromkeys(sheet.unplaced(variables)) if 0 <= v < len(sheet)]


def shapes_of(t: Telling, shown: Iterable[int]) -> list[Shape]:
    """`shown` are the variables whose candidates are drawn."""
    if t.sheet.engine.has_paths:
        return [*shading(focus_of(t), "focus"), *_edges(t)]
    return [*_shades(t), *_links(t), *_candidates(t, shown)]


def outcome_shapes(sheet: Sheet, change: Change, shown: Iterable[int]) -> list[Shape]:
    """Only what is placed and removed, with no reasoning."""
    step = Deduction("", 0, [], [], [], [], [], [], [], [], False, [])
    t = Telling(sheet, step, change)
    return list(_edges(t) if sheet.engine.has_paths else _candidates(t, shown))


def shading(cells: Iterable[Cell], style: str) -> Iterator[Shape]:
    return (Box(centre(cell), style=style) for cell in cells)


def _cells(sheet: Sheet, variables: Iterable[int]) -> list[Cell]:
    places = sheet.model.places
    return sorted({cell for v in variables if v < len(places) for cell in cells_of(places[v])})


def _shades(t: Telling) -> Iterator[Shape]:
    step, other = t.step, []
    if step.technique in FINNED_FISH:
        other = fins_of(t)
    elif step.technique == "colouring":
        other = [v for v, colour in zip(t.pattern, step.numbers, strict=True) if colour]
    elif step.technique in ("WXYZ-wing", "ALS-XZ"):
        other = t.pattern[: step.numbers[0]]
    elif step.technique in ("XY-wing", "XYZ-wing"):
        other = t.pattern[:1]
    elif step.technique == "hidden single":
        ((variable, digit),) = t.change.placed.items()
        other = blocking(t, step.groups[0], digit, variable)
    elif step.technique in _TRIALS:
        failure = step.links[-1]
        if failure.why == "house":
            other = list(t.sheet.model.distincts[failure.source].variables)
        else:
            other = (
                [failure.variable]
                if failure.why == "cell"
                else [*t.sheet.variables(failure.source)]
            )
    starts = [link.variable for link in step.links if link.why == "supposed"]
    styles = {
        **dict.fromkeys(focus_of(t), "focus"),
        **dict.fromkeys(_cells(t.sheet, t.pattern + starts), "pattern"),
        **dict.fromkeys(_cells(t.sheet, other), "other-pattern"),
    }
    return (Box(centre(cell), style=style) for cell, style in styles.items())


class _Keypad:
    """Where the candidates go in a cell. They keep clear of a cage's clue."""

    def __init__(self, sheet: Sheet) -> None:
        puzzle = sheet.puzzle
        self._places = sheet.model.places
        self._across = max(isqrt(puzzle.board.digits - 1) + 1, 3)
        self._down = max(-(-puzzle.board.digits // self._across), 2)
        caged = puzzle.kind == "kenken" or any(isinstance(r, KillerCage) for r in puzzle.rules)
        self._width, self._top, self._height = (0.74, 0.3, 0.58) if caged else (0.87, 0.065, 0.87)
        self.size = min(self._width / self._across * 0.9, self._height / self._down * 1.05, 0.26)
        self.size *= 0.8 if puzzle.board.digits > 9 else 1

    def at(self, variable: int, digit: int) -> Point:
        row, column = self._places[variable]
        down, across = divmod(digit - 1, self._across)
        return (
            column + 0.5 + self._width * ((across + 0.5) / self._across - 0.5),
            row + self._top + self._height * (down + 0.5) / self._down,
        )


def _candidates(t: Telling, shown: Iterable[int]) -> Iterator[Shape]:
    sheet, keypad = t.sheet, _Keypad(t.sheet)
    ringed = dict(t.step.pattern if not t.step.clues else ())
    links = [t.step.links[0], *consequences(t)] if t.step.technique in _TRIALS else t.step.links
    for link in links:
        if link.holds:
            ringed[link.variable] = ringed.get(link.variable, 0) | link.values
    for variable in shown:
        if variable in t.change.placed:
            continue
        for digit in values_of(sheet.masks[variable]):
            at = keypad.at(variable, digit)
            removed = t.change.removed.get(variable, 0) >> digit & 1
            yield Text(at, str(digit), keypad.size, style="removed" if removed else "candidate")
            if removed:
                reach = keypad.size * 0.42
                ends = (at[0] - reach, at[1] + reach), (at[0] + reach, at[1] - reach)
                yield Line(ends, style="bad-ring", thickness=0.018)
            elif ringed.get(variable, 0) >> digit & 1:
                yield Disc(at, keypad.size * 0.56, style="good-ring", thickness=0.022)
    for variable, digit in t.change.placed.items():
        for cell in _cells(sheet, [variable]):
            yield Text(centre(cell), str(digit), 0.66, style="placed")


def _links(t: Telling) -> Iterator[Shape]:
    keypad, step = _Keypad(t.sheet), t.step
    if step.technique in STRONG_LINKS:
        digit = digit_of(t.pattern_digits)
        points = [keypad.at(part[len(part) // 2], digit) for part in parts_of(t)]
        for n, (a, b) in enumerate(pairwise(points)):
            yield from _joining(a, b, keypad.size * 0.6, strong=n % 2 == 0)
    elif step.links and step.technique not in _TRIALS:
        for chain in branches(step.links):
            for before, link in pairwise(chain):
                a, b = (keypad.at(end.variable, digit_of(end.values)) for end in (before, link))
                yield from _joining(a, b, keypad.size * 0.6, strong=link.holds)


def _joining(a: Point, b: Point, gap: float, *, strong: bool) -> Iterator[Shape]:
    length = hypot(b[0] - a[0], b[1] - a[1])
    if length > 2.5 * gap:
        dx, dy = (b[0] - a[0]) * gap / length, (b[1] - a[1]) * gap / length
        ends = (a[0] + dx, a[1] + dy), (b[0] - dx, b[1] - dy)
        yield Line(ends, style="strong-link" if strong else "weak-link")


def _edges(t: Telling) -> Iterator[Shape]:
    """Edges that are still possible are faint, and those that the step closes are crossed out."""
    sheet, change = t.sheet, t.change
    for node in sheet.puzzle.rules_of(LyneNode):
        if node.end:
            x, y = centre(node.cell)
            yield Text((x - 0.36, y - 0.15), letter_of(node.colour), 0.2, style="small-mark")
    supposed = {link.variable for link in t.step.links if link.holds and link.values != 1 << UNUSED}
    for edge in sheet.unplaced(range(len(sheet))):
        a, b = map(centre, cells_of(sheet.model.places[edge]))
        colour, gone = change.placed.get(edge), change.removed.get(edge, 0)
        if colour:
            yield Line((a, b), style=f"path-{(colour - 1) % SHAPE_COUNT + 1}")
            yield Disc(_along(a, b, 0.5), 0.12, style="good-ring")
            continue
        if edge in supposed:
            yield from _joining(a, b, 0.3, strong=True)
        else:
            used = not (sheet.masks[edge] & ~gone) >> UNUSED & 1
            yield Line((a, b), style="grid", layer="lines", thickness=0.07 if used else 0.015)
        if colour == UNUSED or gone & ~(1 << UNUSED):
            # Off the middle, where the other diagonal crosses.
            x, y = _along(a, b, 0.5 if a[0] == b[0] or a[1] == b[1] else 0.38)
            if colour == UNUSED:
                for turn in (-0.07, 0.07):
                    yield Line(((x - 0.07, y - turn), (x + 0.07, y + turn)), style="bad-ring")
            else:
                yield Disc((x, y), 0.06, style="bad-ring")


def _along(a: Point, b: Point, share: float) -> Point:
    return a[0] + (b[0] - a[0]) * share, a[1] + (b[1] - a[1]) * share
