"""LYNE: nodes, crossings and colours that must stay in one piece."""

from gridwright.core.board import UNUSED, ends_of, name_of
from gridwright.core.model import Connected
from gridwright.explainer.tips import reached_from
from gridwright.explainer.wording.telling import Telling, Wording
from gridwright.rules.lyne import LyneNode, NeutralNode, letter_of
from gridwright.rules.wording import counted, listed

_UNUSED = 1 << UNUSED


def _count(t: Telling) -> str:
    rule = t.sheet.rule(t.step.clues[0])
    assert isinstance(rule, LyneNode | NeutralNode)
    needed = 2 * rule.capacity if isinstance(rule, NeutralNode) else 1 if rule.end else 2
    masks = [t.sheet.masks[edge] for edge in t.sheet.variables(t.step.clues[0])]
    needs = f"{rule.label} needs {counted(needed, 'edge')}"
    if sum(not mask & _UNUSED for mask in masks) == needed:
        return f"{needs} and has {'it' if needed == 1 else 'them'} already, so {t.outcome}."
    return f"{needs} and has only that many to choose from, so {t.outcome}."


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


def _piece(t: Telling) -> Connected:
    piece = t.sheet.engine.clues[t.step.clues[0]]
    assert isinstance(piece, Connected)
    return piece


def _path(t: Telling) -> str:
    return f"path {letter_of(_piece(t).value)}"


def _cut_off(t: Telling) -> str:
    return f"{_path(t)} has no way to reach this part of the board, so {t.outcome}."


def _bottleneck(t: Telling) -> str:
    return f"{_path(t)} has only one way left to join up all its nodes: {t.outcome}."


def _stranded(t: Telling) -> str:
    sheet, ((edge, taken),) = t.sheet, t.step.eliminations
    colour = _piece(t).value
    usable = {v for v, mask in enumerate(sheet.masks) if mask >> colour & 1} - {edge, *t.pattern}
    edges = [
        ends_of(sheet.model.places[v]) for v in usable | {edge} if v != edge or taken >> colour & 1
    ]
    needed = {node.cell for node in sheet.puzzle.rules_of(LyneNode) if node.colour == colour}
    needed.update(
        node
        for v, value in sheet.placed.items()
        if value == colour
        for node in ends_of(sheet.model.places[v])
    )
    parts = (sorted(needed & reached_from(node, edges)) for node in sorted(needed))
    stranded = min(parts, key=len)
    lost = listed(
        map(name_of, stranded if len(stranded) < len(needed) else ends_of(sheet.model.places[edge]))
    )
    return (
        f"if path {letter_of(taken.bit_length() - 1)} took {sheet.name(edge)}, the edges that it "
        f"closes would leave {lost} cut off from the rest of {_path(t)}. So {t.outcome}."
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
