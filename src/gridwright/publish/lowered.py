"""The lowered model as JSON, for page/backend/evaluator.js."""

from collections.abc import Iterator

from gridwright import families
from gridwright.core.machine import Layers
from gridwright.core.model import Model
from gridwright.core.puzzle import Puzzle
from gridwright.families.complaints import complaint
from gridwright.families.judge import binding_answer
from gridwright.publish.view import key_of, keys_of


def lowered(puzzle: Puzzle) -> dict[str, object]:
    model = families.lower(puzzle)
    layers = dict.fromkeys(automaton.layers for automaton in model.automata)
    machines = {machine: number for number, machine in enumerate(layers)}
    return {
        "places": keys_of(model.places),
        "helpers": model.domains[len(model.places) :],
        "constraints": list(_constraints(model, machines)),
        "machines": list(machines),
        "rules": [complaint(rule, puzzle.board) for rule in puzzle.rules],
        "answer": {key_of(cell): digit for cell, digit in binding_answer(puzzle).items()},
    }


def _constraints(model: Model, machines: dict[Layers, int]) -> Iterator[dict[str, object]]:
    def stated(kind: str, variables: object, rule: int, **more: object) -> dict[str, object]:
        return {"type": kind, "variables": variables, "rule": rule, **more}

    for r in model.restrictions:
        yield stated("within", [r.variable], r.origin, mask=r.mask)
    for d in model.distincts:
        yield stated("distinct", d.variables, d.origin)
    for s in model.sums:
        yield stated("sum", s.variables, s.origin, weights=s.weights, total=s.total)
    for p in model.pairs:
        yield stated("pair", [p.a, p.b], p.origin, allowed=p.allowed)
    for a in model.automata:
        yield stated("automaton", a.variables, a.origin, machine=machines[a.layers])
    for c in model.connections:
        yield stated("connected", c.variables, c.origin, ends=c.ends, value=c.value)
