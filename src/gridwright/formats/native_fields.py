"""Any rule or shape as a JSON object of its dataclass fields."""

import sys
from collections.abc import Mapping
from dataclasses import MISSING, fields
from functools import cache
from inspect import get_annotations
from types import SimpleNamespace
from typing import Any, TypeVar, get_type_hints

from gridwright.core.board import Cell
from gridwright.core.errors import PuzzleError
from gridwright.core.rule import Rule
from gridwright.core.scene import Shape
from gridwright.formats.json_text import typed
from gridwright.formats.text import quoted

Value = TypeVar("Value", bound=Rule | Shape)


def fields_to_dict(value: Rule | Shape) -> dict[str, Any]:
    """A rule states even its defaults, so that a file means the same if one changes."""
    return {
        field.name: _listed(getattr(value, field.name))
        for field in fields(value)
        if field.init and (isinstance(value, Rule) or getattr(value, field.name) != field.default)
    }


def _listed(value: object) -> object:
    if isinstance(value, frozenset):
        return [_listed(item) for item in sorted(value)]
    return [_listed(item) for item in value] if isinstance(value, tuple | list) else value


def fields_from_dict(kind: type[Value], data: Mapping[str, object], what: str) -> Value:
    described: type = kind
    types, required = _fields_of(described)
    for key in data:
        if key not in types:
            known = f"Its fields are: {', '.join(types)}." if types else "It has no fields."
            raise PuzzleError(f"{what} has the unknown field {quoted(key)}. {known}")
    for key in required:
        if key not in data:
            raise PuzzleError(f"{what} lacks its field {key!r}.")
    return kind(**{key: typed(data[key], types[key], f"{key!r} of {what}") for key in data})


def field_types(kind: type) -> Mapping[str, Any]:
    return _fields_of(kind)[0]


@cache
def _fields_of(kind: Any) -> tuple[dict[str, Any], list[str]]:
    own = [field for field in fields(kind) if field.init]
    required = [f.name for f in own if f.default is MISSING and f.default_factory is MISSING]
    return {field.name: _type_of(kind, field.name) for field in own}, required


def _type_of(kind: type, name: str) -> Any:
    # One field at a time: a class's other annotations may name what only a type checker imports.
    owner = next(base for base in kind.__mro__ if name in get_annotations(base))
    holder = SimpleNamespace(__annotations__={name: get_annotations(owner)[name]})
    module = sys.modules.get(owner.__module__)
    return get_type_hints(holder, {"Cell": Cell, **(vars(module) if module else {})})[name]
