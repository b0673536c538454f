"""All that the page needs to show a puzzle. page/game/puzzle.js describes each field."""

from collections.abc import Iterable, Iterator
from dataclasses import fields, replace

from gridwright import families
from gridwright.core.board import Cell, Place
from gridwright.core.puzzle import KIND_NAMES, Puzzle
from gridwright.core.rule import Rule
from gridwright.core.scene import Disc, Scene, Shape, Text
from gridwright.draw import palette, scene_of, svg
from gridwright.families.peers import differing_groups
from gridwright.rules import KenKenCage, KillerCage, LyneNode, NeutralNode, Run
from gridwright.rules.lyne_shapes import SHAPE_COUNT

# In the order in which they stand in a name: "Anti-Knight Killer Sudoku".
_VARIANTS = {
    "anti-knight": "Anti-Knight",
    "anti-king": "Anti-King",
    "non-consecutive": "Non-Consecutive",
    "diagonal": "Diagonal",
    "windoku": "Window",
    "region": "Jigsaw",
    "thermometer": "Thermo",
    "arrow": "Arrow",
    "white-dot": "Kropki",
    "black-dot": "Kropki",
    "negative-kropki": "Kropki",
    "xv": "XV",
    "negative-xv": "XV",
    "sandwich": "Sandwich",
    "killer-cage": "Killer",
}


def view_of(puzzle: Puzzle) -> dict[str, object]:
    board, scene = puzzle.board, _bare_scene(puzzle)
    groups = [] if puzzle.kind == "lyne" else differing_groups(families.lower(puzzle))
    cages = [rule for rule in puzzle.rules if isinstance(rule, KillerCage | KenKenCage | Run)]
    return {
        "kind": puzzle.kind,
        "title": puzzle.title,
        "name": name_of(puzzle),
        "author": puzzle.author,
        "description": puzzle.description,
        "rules": families.sentences(puzzle),
        "warnings": puzzle.warnings,
        "rows": board.rows,
        "columns": board.columns,
        "digits": board.digits,
        "blocked": keys_of(sorted(board.blocked)),
        "givens": {key_of(cell): digit for cell, digit in puzzle.givens.items()},
        "groups": [keys_of(group) for group in groups],
        "clues": list(_clues(puzzle)),
        "crowded": keys_of(sorted(set(_corners_with_text(scene)))),
        "caged": keys_of(sorted({cell for cage in cages for cell in cage.cells})),
        "nodes": dict(_nodes(puzzle)),
        "svg": svg.render(scene, "page"),
        "unit": svg.UNIT,
        "frame": {side: getattr(scene, side) for side in ("left", "top", "width", "height")},
    }


def overlay_of(puzzle: Puzzle, shapes: Iterable[Shape]) -> str:
    """The shapes alone, framed so that they lie exactly over the view's picture."""
    return svg.render(replace(_bare_scene(puzzle), shapes=tuple(shapes)), "page")


def name_of(puzzle: Puzzle) -> str:
    """What to call a puzzle that has no title."""
    if puzzle.kind == "sudoku":
        return _variant_name({rule.name for rule in puzzle.rules} - {"row", "column"})
    return KIND_NAMES[puzzle.kind]


def _variant_name(rules: set[str]) -> str:
    if not rules:
        return "Latin Square"
    words = dict.fromkeys(word for name, word in _VARIANTS.items() if name in rules)
    if len(words) > 2 or rules - {"box", *_VARIANTS}:
        return "Variant Sudoku"
    return " ".join([*words, "Sudoku"])


def key_of(place: Iterable[int]) -> str:
    return ",".join(map(str, place))


def keys_of(places: Iterable[Place]) -> list[str]:
    return list(map(key_of, places))


def _bare_scene(puzzle: Puzzle) -> Scene:
    # The page writes the givens itself, in the font that the player chose.
    return scene_of(replace(puzzle, givens={}))


def _clues(puzzle: Puzzle) -> Iterator[dict[str, object]]:
    for rule in puzzle.rules:
        if rule.footprint and puzzle.kind != "lyne":
            yield {"text": _spoken(rule), "cells": keys_of(rule.footprint)}


def _spoken(rule: Rule) -> str:
    """The rule's label, with the numbers that the label leaves to the picture."""
    words = [rule.label]
    for field in fields(rule):
        value = getattr(rule, field.name)
        if field.name == "digits":
            words.append(f"digits {' '.join(map(str, value))}")
        elif type(value) is int and not rule.label.startswith(f"the {value}"):
            words.append(f"{field.name} {value}")
    return ", ".join(words)


def _corners_with_text(scene: Scene) -> Iterator[Cell]:
    for shape in scene.shapes:
        if isinstance(shape, Text):
            (column, across), (row, down) = divmod(shape.at[0], 1), divmod(shape.at[1], 1)
            if 0 < across < 0.4 and 0 < down < 0.4:
                yield int(row), int(column)


def _nodes(puzzle: Puzzle) -> Iterator[tuple[str, dict[str, object]]]:
    for node in puzzle.rules_of(LyneNode):
        ink = palette.named(f"lyne-{(node.colour - 1) % SHAPE_COUNT + 1}", "page")
        yield key_of(node.cell), {"colour": node.colour, "end": node.end, "passes": 1, "ink": ink}
    ink = palette.named("neutral-node", "page")
    for hub in puzzle.rules_of(NeutralNode):
        holes = [(*s.centre, s.radius) for s in hub.draw(puzzle) if isinstance(s, Disc)]
        yield key_of(hub.cell), {"colour": 0, "passes": hub.capacity, "ink": ink, "holes": holes}
