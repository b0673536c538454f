"""LYNE: nodes, crossings and colours that must stay in one piece."""

from gridwright.core.board import UNUSED, ends_of, name_of
from gridwright.core.model import Connected
from gridwright.explainer.path_ends import reached_from
from gridwright.explainer.proofs import OneClue, Trial
from gridwright.explainer.wording.context import StepContext, Wording
from gridwright.rules.lyne import LyneNode, NeutralNode, letter_of
from gridwright.rules.wording import counted, listed

_UNUSED = 1 << UNUSED


def _count(step: StepContext[OneClue]) -> str:
    rule = step.state.rule(step.proof.clue)
    assert isinstance(rule, LyneNode | NeutralNode)
    needed = 2 * rule.capacity if isinstance(rule, NeutralNode) else 1 if rule.end else 2
    masks = [step.state.masks[edge] for edge in step.state.variables(step.proof.clue)]
    needs = f"{rule.label} needs {counted(needed, 'edge')}"
    if sum(not mask & _UNUSED for mask in masks) == needed:
        return f"{needs} and has {'it' if needed == 1 else 'them'} already, so {step.outcome}."
    return f"{needs} and has only that many to choose from, so {step.outcome}."


def _in_and_out(step: StepContext[OneClue]) -> str:
    state, node = step.state, step.label(step.proof.clue)
    edges = state.variables(step.proof.clue)
    (changed, *_) = step.change.placed | step.change.removed
    # The colour in question has no other undecided edge here.
    undecided = [state.masks[edge] for edge in state.unplaced(edges) if edge != changed]
    lost = step.change.removed.get(changed) or state.masks[changed] & ~(
        1 << step.change.placed[changed]
    )
    colour = step.change.placed.get(changed, UNUSED)
    entries = sum(state.placed.get(edge) == colour for edge in edges)
    if colour and entries % 2 and not step.union(undecided) >> colour & 1:
        return (
            f"path {letter_of(colour)} enters {node} and has only one way out, so {step.outcome}."
        )
    letter = letter_of(lost.bit_length() - 1)
    return f"path {letter} could enter {node} but would have no way out, so {step.outcome}."


def _crossing(step: StepContext[OneClue]) -> str:
    (used,) = (
        v for v in step.state.variables(step.proof.clue) if not step.state.masks[v] & _UNUSED
    )
    diagonal = step.state.name(used)
    return f"the diagonal {diagonal} is used and diagonals cannot cross, so {step.outcome}."


def _colour_of(step: StepContext[object], clue: int) -> int:
    piece = step.state.engine.clues[clue]
    assert isinstance(piece, Connected)
    return piece.value


def _path(step: StepContext[OneClue]) -> str:
    return f"path {letter_of(_colour_of(step, step.proof.clue))}"


def _cut_off(step: StepContext[OneClue]) -> str:
    return f"{_path(step)} has no way to reach this part of the board, so {step.outcome}."


def _bottleneck(step: StepContext[OneClue]) -> str:
    return f"{_path(step)} has only one way left to join up all its nodes: {step.outcome}."


def _stranded(step: StepContext[Trial]) -> str:
    state, edge, taken = step.state, step.proof.supposed.cell, step.proof.supposed.values
    colour = _colour_of(step, step.proof.contradiction.source)
    closed = {link.cell for link in step.proof.consequences}
    usable = {v for v, mask in enumerate(state.masks) if mask >> colour & 1} - {edge, *closed}
    edges = [
        ends_of(state.model.places[v]) for v in usable | {edge} if v != edge or taken >> colour & 1
    ]
    needed = {node.cell for node in state.puzzle.rules_of(LyneNode) if node.colour == colour}
    needed.update(
        node
        for v, value in state.placed.items()
        if value == colour
        for node in ends_of(state.model.places[v])
    )
    parts = (sorted(needed & reached_from(node, edges)) for node in sorted(needed))
    stranded = min(parts, key=len)
    lost = listed(
        map(name_of, stranded if len(stranded) < len(needed) else ends_of(state.model.places[edge]))
    )
    return (
        f"if path {letter_of(taken.bit_length() - 1)} took {state.name(edge)}, the edges that it "
        f"closes would leave {lost} cut off from the rest of path {letter_of(colour)}. "
        f"So {step.outcome}."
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
