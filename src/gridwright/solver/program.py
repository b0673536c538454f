"""A Model as a 0-1 integer program: one binary for each value that a variable may take."""

from collections import defaultdict
from collections.abc import Callable, Iterable, Sequence
from operator import eq, ge, le
from typing import Any

import pulp

from gridwright.core.board import name_of
from gridwright.core.masks import values_of
from gridwright.core.model import Automaton, Connected, Distinct, Model, Pair, Sum

Column = Any
"""A PuLP variable."""


class Program:
    def __init__(self, model: Model) -> None:
        self.problem = pulp.LpProblem("puzzle")
        self._domains = model.domains
        self._columns = 0
        # Solvers and file formats want a variable in the objective and in every row.
        self._zero = self.problem.add_variable("zero", 0, 0, pulp.LpInteger)
        self.problem.setObjective(pulp.lpSum([self._zero]))
        self._row([(self._zero, 1)], eq, 0)

        names = [name_of(place).replace("-", "_") for place in model.places]
        names += [f"helper{number}" for number in range(len(model.domains) - len(names))]
        self._takes: list[dict[int, Column]] = [
            {v: self.problem.add_variable(f"{name}_{v}", 0, 1, pulp.LpInteger) for v in values}
            for name, values in zip(names, map(values_of, model.domains), strict=True)
        ]
        for takes in self._takes:
            self._row(_each(takes.values()), eq, 1)
        for distinct in model.distincts:
            self._add_distinct(distinct)
        for equation in model.sums:
            self._add_sum(equation)
        for pair in model.pairs:
            self._add_pair(pair)
        for automaton in model.automata:
            self._add_automaton(automaton)
        for connected in model.connections:
            self._add_connected(connected)

    def solution(self) -> list[int]:
        return [max(takes, key=lambda v: takes[v].varValue or 0) for takes in self._takes]

    def exclude(self, solution: Sequence[int]) -> None:
        chosen = [takes[value] for takes, value in zip(self._takes, solution, strict=True)]
        self._row(_each(chosen), le, len(chosen) - 1)

    def _add_distinct(self, distinct: Distinct) -> None:
        places = defaultdict(list)
        for variable in distinct.variables:
            for value, column in self._takes[variable].items():
                places[value].append(column)
        compare = eq if len(places) <= len(distinct.variables) else le
        for columns in places.values():
            self._row(_each(columns), compare, 1)

    def _add_sum(self, equation: Sum) -> None:
        if equation.is_out_of_reach:
            self._row([], eq, 1)
            return
        terms = [
            (column, weight * value)
            for variable, weight in zip(equation.variables, equation.weights, strict=True)
            for value, column in self._takes[variable].items()
        ]
        self._row(terms, eq, equation.total)

    def _add_pair(self, pair: Pair) -> None:
        """Values that allow the same partners share a row, which is tighter than one each."""
        alike = defaultdict(list)
        for value, column in self._takes[pair.a].items():
            alike[self._domains[pair.b] & ~pair.allowed[value]].append(column)
        for barred, columns in alike.items():
            if barred:
                others = [self._takes[pair.b][value] for value in values_of(barred)]
                self._row(_each(columns + others), le, 1)

    def _add_automaton(self, automaton: Automaton) -> None:
        """One unit flows through the layers, along arcs whose value is taken."""
        arriving: dict[int, list[Column]] = {}
        for position, arcs in enumerate(automaton.layers):
            variable = automaton.variables[position]
            by_value, leaving, onward = defaultdict(list), defaultdict(list), defaultdict(list)
            for state, mask, target in arcs:
                for value in values_of(mask & self._domains[variable]):
                    flow = self._continuous("path", 1)
                    by_value[value].append(flow)
                    leaving[state].append(flow)
                    onward[target].append(flow)
            for value, column in self._takes[variable].items():
                self._row([(column, -1), *_each(by_value[value])], eq, 0)
            for state in sorted({*arriving, *leaving}) if position else ():
                self._row(_each(arriving[state]) + _each(leaving[state], -1), eq, 0)
            arriving = onward

    def _add_connected(self, connected: Connected) -> None:
        """The first node that the colour touches sends a unit to each other, along its edges."""
        edges = [
            (self._takes[variable][connected.value], ends)
            for variable, ends in zip(connected.variables, connected.ends, strict=True)
            if connected.value in self._takes[variable]
        ]
        nodes = sorted({node for _, ends in edges for node in ends})
        touched = {node: self._continuous("touched", 1) for node in nodes}
        balance = {node: [(touched[node], -1)] for node in nodes}
        for column, (a, b) in edges:
            for source, target in ((a, b), (b, a)):
                flow = self._continuous("flow", len(nodes))
                self._row([(flow, 1), (column, -len(nodes))], le, 0)
                self._row([(column, 1), (touched[source], -1)], le, 0)
                balance[source].append((flow, -1))
                balance[target].append((flow, 1))
        earlier = self._zero
        for node in nodes:
            # `begun` turns from 0 to 1 at the source, and nowhere else.
            begun = self.problem.add_variable(self._name("begun"), 0, 1, pulp.LpInteger)
            self._row([(begun, 1), (touched[node], -1)], ge, 0)
            self._row([(begun, 1), (earlier, -1)], ge, 0)
            self._row([*balance[node], (begun, len(nodes)), (earlier, -len(nodes))], ge, 0)
            earlier = begun

    def _name(self, stem: str) -> str:
        self._columns += 1
        return f"{stem}{self._columns}"

    def _continuous(self, stem: str, most: int) -> Column:
        return self.problem.add_variable(self._name(stem), 0, most)

    def _row(
        self, terms: Iterable[tuple[Column, int]], compare: Callable[[Any, int], Any], bound: int
    ) -> None:
        merged: dict[str, tuple[Column, int]] = {}
        for column, weight in terms:
            merged[column.name] = column, weight + merged.get(column.name, (column, 0))[1]
        left = pulp.lpSum(
            [weight * column for column, weight in merged.values() if weight] or [self._zero]
        )
        self.problem += compare(left, bound)


def _each(columns: Iterable[Column], weight: int = 1) -> list[tuple[Column, int]]:
    return [(column, weight) for column in columns]
