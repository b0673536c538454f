"""Every built-in rule. Each loads on first use, since a plain Sudoku needs only three."""

from importlib import import_module
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from gridwright.rules.arithmetic_cages import EqualSumCages, ProductCage, SumCage, TotalsCage
    from gridwright.rules.arrows import Arrow
    from gridwright.rules.balances import DoubleArrow, RegionSumLine, ZipperLine
    from gridwright.rules.between import BetweenLine, LockoutLine
    from gridwright.rules.cages import KillerCage
    from gridwright.rules.cells import Even, GivenCandidates, Maximum, Minimum, Odd
    from gridwright.rules.chess import AntiKing, AntiKnight
    from gridwright.rules.clones import Clone
    from gridwright.rules.counting import CountingCircles, LookAndSayCage
    from gridwright.rules.cycles import EntropicLine, ModularLine
    from gridwright.rules.dots import XV, BlackDot, GreaterThan, WhiteDot
    from gridwright.rules.flat_mates import DutchFlatMates
    from gridwright.rules.fog import Fog
    from gridwright.rules.groups import Diagonal, DisjointGroups, ExtraRegion, Windoku
    from gridwright.rules.houses import Boxes, Columns, Region, Rows
    from gridwright.rules.indexers import BoxIndexer, ColumnIndexer, RowIndexer
    from gridwright.rules.kakuro import Run
    from gridwright.rules.kenken import KenKenCage
    from gridwright.rules.lines import DutchWhisper, GermanWhisper, Nabner, Palindrome, Renban
    from gridwright.rules.lyne import LyneNode, NeutralNode, Paths
    from gridwright.rules.magic_squares import MagicSquare
    from gridwright.rules.measures import ForbiddenPairs, NeighbourLine
    from gridwright.rules.modifiers import DoubledCells, Doublers, Halvers, NegatedCells, Negators
    from gridwright.rules.negative import (
        NegativeDifference,
        NegativeKropki,
        NegativeRatio,
        NegativeXV,
        NonConsecutive,
    )
    from gridwright.rules.numbered_rooms import NumberedRoom
    from gridwright.rules.outside import LittleKiller, Sandwich, Skyscraper, XSum
    from gridwright.rules.overlapping import SudokuGrid
    from gridwright.rules.plugins import all_rules, rule_named
    from gridwright.rules.quadruples import Quadruple
    from gridwright.rules.steps import (
        ParityLine,
        SameDifferenceLine,
        SequenceLine,
        TwoWayThermometer,
    )
    from gridwright.rules.ten_lines import TenLine
    from gridwright.rules.thermometers import SlowThermometer, Thermometer
    from gridwright.rules.two_by_two import GlobalEntropy, GlobalModularity

__all__ = [
    "XV",
    "AntiKing",
    "AntiKnight",
    "Arrow",
    "BetweenLine",
    "BlackDot",
    "BoxIndexer",
    "Boxes",
    "Clone",
    "ColumnIndexer",
    "Columns",
    "CountingCircles",
    "Diagonal",
    "DisjointGroups",
    "DoubleArrow",
    "DoubledCells",
    "Doublers",
    "DutchFlatMates",
    "DutchWhisper",
    "EntropicLine",
    "EqualSumCages",
    "Even",
    "ExtraRegion",
    "Fog",
    "ForbiddenPairs",
    "GermanWhisper",
    "GivenCandidates",
    "GlobalEntropy",
    "GlobalModularity",
    "GreaterThan",
    "Halvers",
    "KenKenCage",
    "KillerCage",
    "LittleKiller",
    "LockoutLine",
    "LookAndSayCage",
    "LyneNode",
    "MagicSquare",
    "Maximum",
    "Minimum",
    "ModularLine",
    "Nabner",
    "NegatedCells",
    "NegativeDifference",
    "NegativeKropki",
    "NegativeRatio",
    "NegativeXV",
    "Negators",
    "NeighbourLine",
    "NeutralNode",
    "NonConsecutive",
    "NumberedRoom",
    "Odd",
    "Palindrome",
    "ParityLine",
    "Paths",
    "ProductCage",
    "Quadruple",
    "Region",
    "RegionSumLine",
    "Renban",
    "RowIndexer",
    "Rows",
    "Run",
    "SameDifferenceLine",
    "Sandwich",
    "SequenceLine",
    "Skyscraper",
    "SlowThermometer",
    "SudokuGrid",
    "SumCage",
    "TenLine",
    "Thermometer",
    "TotalsCage",
    "TwoWayThermometer",
    "WhiteDot",
    "Windoku",
    "XSum",
    "ZipperLine",
    "all_rules",
    "rule_named",
]

# A plug-in may have taken the name of a rule in one of these before it was built in, and keeps it.
NEWER_MODULES = (
    "fog",
    "overlapping",
    "flat_mates",
    "measures",
    "two_by_two",
    "magic_squares",
    "numbered_rooms",
    "counting",
    "modifiers",
    "arithmetic_cages",
    "ten_lines",
    "steps",
)

# The modules that define rules, commonest first.
MODULES = (
    "houses",
    "cages",
    "kenken",
    "kakuro",
    "lyne",
    "dots",
    "groups",
    "chess",
    "negative",
    "thermometers",
    "arrows",
    "balances",
    "between",
    "cells",
    "clones",
    "cycles",
    "indexers",
    "lines",
    "outside",
    "quadruples",
    *NEWER_MODULES,
)

# Hidden from type checkers, which would otherwise accept any misspelt name.
if not TYPE_CHECKING:

    def __getattr__(name: str) -> object:
        if name in __all__:
            for home in ("plugins",) if name.islower() else MODULES:
                if found := getattr(import_module(f"{__name__}.{home}"), name, None):
                    globals()[name] = found
                    return found
        raise AttributeError(f"module {__name__!r} has no attribute {name!r}")


def __dir__() -> list[str]:
    return __all__
