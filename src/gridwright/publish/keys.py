"""Places as the page spells them."""

from collections.abc import Iterable

from gridwright.core.board import Place

Key = str
"""A place as the page spells it: "r,c" for a cell, and "r,c,r,c" for an edge."""


def key_of(place: Iterable[int]) -> Key:
    return ",".join(map(str, place))


def keys_of(places: Iterable[Place]) -> list[Key]:
    return list(map(key_of, places))
