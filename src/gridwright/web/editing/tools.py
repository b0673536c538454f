"""The editor's tools, from each rule's layout and fields. page/editor/model/types.js types them."""

from collections.abc import Iterator
from dataclasses import MISSING, Field, fields
from types import NoneType, UnionType
from typing import Any, Literal, Union, get_args, get_origin

from gridwright.core.board import Cell
from gridwright.core.puzzle import Kind
from gridwright.core.rule import Layout, Rule
from gridwright.families.sudoku import box_shape
from gridwright.formats.native_fields import field_types
from gridwright.rules import Boxes, Columns, LyneNode, NeutralNode, Paths, Rows, all_rules
from gridwright.rules.lyne import letter_of
from gridwright.web.editing.samples import icon_of, sample_of

Values = dict[str, Any]

_PLACED: dict[Layout, tuple[str, ...]] = {
    "global": (),
    "cell": ("cell",),
    "outside": ("cells", "clue"),
    "diagonal": ("cells", "clue"),
    "arrow": ("cells", "shafts"),
    "twin": ("cells", "twins"),
    "run": ("cells", "across"),
}
"""The fields that a gesture on the board fills in. For other layouts that is `cells`."""

_INPUTS: dict[object, str] = {
    int: "number",
    float: "number",
    bool: "flag",
    str: "text",
    tuple[int, ...]: "numbers",
    frozenset[int]: "numbers",
    Cell: "cell",
    tuple[Cell, ...]: "cells",
}
_SPELLINGS = {"xv": "XV", "x-sum": "X-sum", "kenken-cage": "Cage", "run": "Totals"}
_SWITCHES = {
    "row": "Rows",
    "column": "Columns",
    "box": "Boxes",
    "negative-kropki": "Negative Kropki",
    "negative-xv": "Negative XV",
}
_LYNE_CHOICES = range(1, 5)


def tools_for(kind: Kind, digits: int) -> list[dict[str, object]]:
    fixed = (Paths,) if kind == "sudoku" else (Paths, Rows, Columns)
    rules = [rule for rule in all_rules().values() if kind in rule.kinds and rule not in fixed]
    return [_tool(rule, *preset) for rule in rules for preset in _presets(rule, digits)]


def asked_fields(rule: type[Rule]) -> list[dict[str, Any]]:
    """The fields that the setter types or picks."""
    placed, types = _PLACED.get(rule.layout, ("cells",)), field_types(rule)
    return [_field(f, types[f.name]) for f in fields(rule) if f.init and f.name not in placed]


def _tool(rule: type[Rule], label: str, preset: Values) -> dict[str, object]:
    asked = asked_fields(rule)
    defaults = {field["name"]: field["default"] for field in asked if "default" in field}
    sample = sample_of(rule, asked, defaults | preset)
    return {
        "name": rule.name,
        "label": label,
        "layout": rule.layout,
        "sentence": sample.sentence() if sample else " ".join((rule.__doc__ or "").split()),
        "fields": asked,
        "values": defaults | preset,
        "icon": sample and icon_of(sample),
    }


def _presets(rule: type[Rule], digits: int) -> Iterator[tuple[str, Values]]:
    """A mark that is placed with one click has a tool for each of its looks."""
    words = rule.name.replace("-", " ").replace("anti ", "anti-").replace("non ", "non-")
    label = (_SPELLINGS | _SWITCHES).get(rule.name, words.capitalize())
    asked = asked_fields(rule)
    if rule is LyneNode:
        for colour in _LYNE_CHOICES:
            yield f"{letter_of(colour)} end", {"colour": colour, "end": True}
            yield f"{letter_of(colour)} node", {"colour": colour, "end": False}
    elif rule is NeutralNode:
        yield from ((f"Neutral {holes}", {"capacity": holes}) for holes in _LYNE_CHOICES)
    elif rule is Boxes:
        yield label, dict(zip(("height", "width"), box_shape(digits) or (), strict=False))
    elif rule.layout == "edge" and [field["input"] for field in asked] == ["choice"]:
        yield from ((f"{label} {c}", {asked[0]["name"]: c}) for c in asked[0]["choices"])
    else:
        yield label, {}


def _field(field: Field[Any], annotation: Any) -> dict[str, Any]:
    options = get_args(annotation) if get_origin(annotation) in (Union, UnionType) else ()
    if NoneType in options:
        annotation = next(option for option in options if option is not NoneType)
    described = {"name": field.name, "optional": NoneType in options}
    if field.default is not MISSING:
        default = field.default
        described["default"] = sorted(default) if isinstance(default, frozenset) else default
    if get_origin(annotation) is Literal:
        return {**described, "input": "choice", "choices": get_args(annotation)}
    if annotation is bool:
        described.setdefault("default", False)
    return {**described, "input": _INPUTS.get(annotation, "json")}
