"""Where a LYNE player can draw next."""

from collections import Counter
from collections.abc import Iterable, Sequence

from gridwright.core.board import Cell, Place, ends_of
from gridwright.explainer.state import BoardState
from gridwright.rules.lyne import LyneNode


def onward_edges(state: BoardState, solution: Sequence[int]) -> dict[int, Place]:
    """The solution's edges that go on from the end of a path, each with that end first."""
    places = state.model.places
    ends = [node for node in state.puzzle.rules_of(LyneNode) if node.end]
    onward: dict[int, Place] = {}
    missing = [edge for edge in state.unplaced(range(len(places))) if solution[edge]]
    for colour in sorted({solution[edge] for edge in missing}):
        drawn = (places[edge] for edge, value in state.placed.items() if value == colour)
        degrees = Counter(node for edge in drawn for node in ends_of(edge))
        own = [node.cell for node in ends if node.colour == colour]
        tips = [node for node, degree in degrees.items() if degree % 2 and node not in own]
        left = {edge: ends_of(places[edge]) for edge in missing if solution[edge] == colour}
        for tip in tips or [node for node in own if not degrees[node]]:
            for edge, (a, b) in left.items():
                if tip not in (a, b):
                    continue
                to, rest = b if tip == a else a, [ends for k, ends in left.items() if k != edge]
                # The right edge at the wrong time would leave a loop of the path undrawn.
                if reached_from(to, rest).issuperset(node for node, _ in rest):
                    onward.setdefault(edge, (*tip, *to))
    # The player has passed a loop by. Its edges are still the next thing to draw.
    return onward or {edge: places[edge] for edge in missing}


def reached_from(start: Cell, edges: Iterable[tuple[Cell, Cell]]) -> set[Cell]:
    neighbours: dict[Cell, list[Cell]] = {}
    for a, b in edges:
        neighbours.setdefault(a, []).append(b)
        neighbours.setdefault(b, []).append(a)
    reached, frontier = set(), [start]
    while frontier:
        reached.add(node := frontier.pop())
        frontier.extend(neighbours.pop(node, ()))
    return reached
