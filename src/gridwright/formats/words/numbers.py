"""The numbers that a phrase such as "a multiple of 5" stands for."""

from math import isqrt

_LISTS = ("results", "totals", "columns")
_SUMS = range(1, 46)


def field_value(field: str, words: str) -> int | tuple[int, ...]:
    numbers = [int(word[:4]) for word in words.split() if word.isdecimal()]
    if field not in _LISTS:
        return numbers[0]
    match words.split()[0]:
        case "prime":
            return tuple(n for n in _SUMS[1:] if all(n % d for d in range(2, n)))
        case "square":
            return tuple(n for n in _SUMS if isqrt(n) ** 2 == n)
        case "odd" | "even" as parity:
            return tuple(_SUMS[parity == "even" :: 2])
        case "multiple":
            return tuple(n for n in _SUMS if numbers[0] and n % numbers[0] == 0)
        case "end":
            return tuple(n for n in _SUMS if n % 10 == numbers[0])
        case "1" if "multiple" in words:
            return tuple(range(1, 10))
        case "consecutive":
            return (1,)
        case "atmost":
            return tuple(range(numbers[0] + 1))
        case "atleast":
            # A least difference is stated as a rule by the differences that it forbids.
            return tuple(range(numbers[0]))
    return tuple(numbers)
