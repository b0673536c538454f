"""Sets of small values as bits: value v is bit v."""

from collections.abc import Iterable
from functools import lru_cache

HIGHEST_VALUE = 31


def mask_of(values: Iterable[int]) -> int:
    mask = 0
    for value in values:
        if 0 <= value <= HIGHEST_VALUE:
            mask |= 1 << value
    return mask


@lru_cache(maxsize=4096)
def values_of(mask: int) -> tuple[int, ...]:
    return tuple(value for value in range(mask.bit_length()) if mask >> value & 1)
