"""LYNE: nodes, crossings and colours that must stay in one piece."""

from gridwright.core.board import UNUSED
from gridwright.core.model import Connected
from gridwright.explainer.wording.telling import Telling, Wording
from gridwright.rules.lyne import LyneNode, NeutralNode, letter_of
from gridwright.rules.wording import counted

_UNUSED = 1 << UNUSED


def _count(t: Telling) -> str:
    rule = t.sheet.rule(t.step.clues[0])
    assert isinstance(rule, LyneNode | NeutralNode)
    needed = 2 * rule.capacity if isinstance(rule, NeutralNode) else 1 if rule.end else 2
    masks = [t.sheet.masks[edge] for edge in t.sheet.variables(t.step.clues[0])]
    needs = f"{rule.label} needs {counted(needed, 'edge')}"
    if sum(not mask & _UNUSED for mask in masks) == needed:
        return f"{needs} and has {'it' if needed == 1 else 'them'} already, so {t.outcome}."
    return f"{needs}, and only {'one is' if needed == 1 else 'that many are'} possible, so {t.outcome}."


def _in_and_out(t: Telling) -> str:
    sheet = t.sheet
    edges = sheet.variables(t.step.clues[0])
    (changed, *_) = t.change.placed | t.change.removed
    # The colour in question has no other undecided edge here.
    undecided = [sheet.masks[edge] for edge in sheet.unplaced(edges) if edge != changed]
    lost = t.change.removed.get(changed) or sheet.masks[changed] & ~(1 << t.change.placed[changed])
    colour = t.change.placed.get(changed, UNUSED)
    entries = sum(sheet.placed.get(edge) == colour for edge in edges)
    if colour and entries % 2 and not t.union(undecided) >> colour & 1:
        return (
            f"path {letter_of(colour)} enters {t.label()} and has only one way out, so {t.outcome}."
        )
    letter = letter_of(lost.bit_length() - 1)
    return f"path {letter} could enter {t.label()} but would have no way out, so {t.outcome}."


def _crossing(t: Telling) -> str:
    (used,) = (v for v in t.sheet.variables(t.step.clues[0]) if not t.sheet.masks[v] & _UNUSED)
    return f"the diagonal {t.sheet.name(used)} is used and diagonals cannot cross, so {t.outcome}."


def _path(t: Telling) -> str:
    piece = t.sheet.engine.clues[t.step.clues[0]]
    assert isinstance(piece, Connected)
    return f"path {letter_of(piece.value)}"


def _cut_off(t: Telling) -> str:
    return f"{_path(t)} has no way to reach this part of the board, so {t.outcome}."


def _bottleneck(t: Telling) -> str:
    return f"{_path(t)} has only one way left to join up all its nodes: {t.outcome}."


def _stranded(t: Telling) -> str:
    ((edge, colour),) = t.step.eliminations
    closing = f", closing off {t.cells(dict.fromkeys(t.pattern))}" if t.pattern else ""
    return (
        f"if path {letter_of(colour.bit_length() - 1)} took {t.sheet.name(edge)}{closing}, "
        f"{_path(t)} could not join up all its nodes. So {t.outcome}."
    )


WORDINGS: dict[str, Wording] = {
    "node count": _count,
    "capacity": _count,
    "in and out": _in_and_out,
    "crossing diagonals": _crossing,
    "cut-off colour": _cut_off,
    "bottleneck": _bottleneck,
    "stranded node": _stranded,
}
