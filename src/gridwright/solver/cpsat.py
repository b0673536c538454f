"""OR-Tools' CP-SAT as a back end."""

from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from concurrent.futures import ThreadPoolExecutor, wait
from typing import TypeVar

from ortools.sat.python import cp_model

from gridwright.core.errors import GridwrightError, StoppedError
from gridwright.core.masks import mask_of, values_of
from gridwright.core.model import Automaton, Connected, Model, Pair, Sum
from gridwright.core.stop import POLL_SECONDS, Deadline
from gridwright.solver.results import Outcome

Item = TypeVar("Item")


def search(model: Model, limit: int, deadline: Deadline) -> Outcome:
    """Count solutions up to `limit`, and keep the first."""
    if not all(model.domains):
        return Outcome(0, [], True)
    try:
        encoding = _Encoding(model, deadline)
    except StoppedError:
        return Outcome(0, [], False)
    counter = _Counter(encoding, limit)
    while not deadline.passed:
        status = _solve(encoding.program, counter, deadline)
        if counter.count >= limit:
            break
        if not counter.cuts:
            complete = status in (cp_model.OPTIMAL, cp_model.INFEASIBLE)
            return Outcome(counter.count, counter.first, complete)
        counter.add_cuts()
    return Outcome(counter.count, counter.first, False)


def _solve(program: cp_model.CpModel, counter: "_Counter", deadline: Deadline) -> object:
    solver = cp_model.CpSolver()
    solver.parameters.num_workers = 1
    solver.parameters.enumerate_all_solutions = counter.limit > 1
    solver.parameters.linearization_level = 0
    solver.parameters.catch_sigint_signal = False
    # It runs beside this thread, which stays free to hear Ctrl-C.
    with ThreadPoolExecutor(1) as pool:
        running = pool.submit(solver.solve, program, counter)
        try:
            while not (deadline.passed or wait([running], POLL_SECONDS).done):
                continue
        finally:
            # Repeated, because a stop that comes before the start is lost.
            while not running.done():
                solver.stop_search()
                wait([running], POLL_SECONDS)
    if running.result() == cp_model.MODEL_INVALID:
        raise GridwrightError("CP-SAT cannot hold numbers this large. Use the kernel back end.")
    return running.result()


class _Encoding:
    """An integer for each variable, and a Boolean for each of its values where one is needed."""

    def __init__(self, model: Model, deadline: Deadline) -> None:
        """Raises StoppedError if the deadline passes: a large model takes seconds to state."""
        self.model, self._deadline = model, deadline
        self.program = cp_model.CpModel()
        self.numbers: list[cp_model.IntVar] = []
        self._flags: dict[int, dict[int, cp_model.IntVar]] = {}
        for domain in self._in_time(model.domains):
            values = cp_model.Domain.from_values(values_of(domain))
            self.numbers.append(self.program.new_int_var_from_domain(values, ""))
        for distinct in self._in_time(model.distincts):
            self.program.add_all_different([self.numbers[each] for each in distinct.variables])
        for equation in self._in_time(model.sums):
            self._add_sum(equation)
        for pair in self._in_time(model.pairs):
            self._add_pair(pair)
        for automaton in model.automata:
            self._add_automaton(automaton)

    def _in_time(self, items: Iterable[Item]) -> Iterator[Item]:
        for item in items:
            self._deadline.check()
            yield item

    def flags(self, variable: int, mask: int) -> list[cp_model.IntVar]:
        """The Booleans for those of the variable's values that are in `mask`."""
        domain = self.model.domains[variable]
        if variable not in self._flags:
            flags = {value: self.program.new_bool_var("") for value in values_of(domain)}
            self.program.add_exactly_one(flags.values())
            for value, flag in flags.items():
                self.program.add(self.numbers[variable] == value).only_enforce_if(flag)
                self.program.add(self.numbers[variable] != value).only_enforce_if(~flag)
            self._flags[variable] = flags
        return [self._flags[variable][value] for value in values_of(domain & mask)]

    def _add_sum(self, equation: Sum) -> None:
        if equation.is_out_of_reach:
            self.program.add_bool_or([])
        elif equation.variables:
            numbers = [self.numbers[variable] for variable in equation.variables]
            self.program.add(
                cp_model.LinearExpr.weighted_sum(numbers, equation.weights) == equation.total
            )

    def _add_pair(self, pair: Pair) -> None:
        """As clauses, because CP-SAT's own tables add variables that the values do not fix."""
        for a in values_of(self.model.domains[pair.a]):
            unless = ~self.flags(pair.a, 1 << a)[0]
            self.program.add_bool_or([unless, *self.flags(pair.b, pair.allowed[a])])
        for b in values_of(self.model.domains[pair.b]):
            partners = mask_of(a for a, allowed in enumerate(pair.allowed) if allowed >> b & 1)
            unless = ~self.flags(pair.b, 1 << b)[0]
            self.program.add_bool_or([unless, *self.flags(pair.a, partners)])

    def _add_automaton(self, automaton: Automaton) -> None:
        """One Boolean a state. The values fix them all, so no solution is counted twice."""
        program = self.program
        states = {0: program.new_constant(1)}
        for variable, arcs in zip(automaton.variables, automaton.layers, strict=True):
            targets = sorted({target for _, _, target in arcs})
            following = {target: program.new_bool_var("") for target in targets}
            program.add_exactly_one(following.values())
            onward: dict[int, list[cp_model.IntVar]] = defaultdict(list)
            entering: dict[int, list[cp_model.IntVar]] = defaultdict(list)
            for state, mask, target in self._in_time(arcs):
                flags = self.flags(variable, mask)
                onward[state] += flags
                entering[target] += [states[state]] if flags else []
                for flag in flags:
                    program.add_bool_or([~states[state], ~flag, following[target]])
            for state, here in states.items():
                program.add_bool_or([~here, *onward[state]])
            for target, there in following.items():
                program.add_bool_or([~there, *entering[target]])
            states = following


class _Counter(cp_model.CpSolverSolutionCallback):
    """Counts solutions. Connection is checked only here: a colour in pieces halts the search,
    which starts again with cuts that demand an edge out of each piece."""

    def __init__(self, encoding: _Encoding, limit: int) -> None:
        super().__init__()
        self.encoding, self.limit = encoding, limit
        self.count = 0
        self.first: list[list[int]] = []
        self.cuts: list[tuple[Connected, list[set[int]], list[int]]] = []
        self._counted_this_round: list[list[int]] = []

    def on_solution_callback(self) -> None:
        if self.cuts or self.count >= self.limit:
            return
        connections = self.encoding.model.connections
        if connections or not self.first:
            values = [self.value(number) for number in self.encoding.numbers]
            for connected in connections:
                if len(pieces := _pieces(connected, values)) > 1:
                    self.cuts.append((connected, pieces, values))
            if not self.cuts:
                self.first = self.first or [values]
                self._counted_this_round.append(values)
        self.count += not self.cuts
        if self.cuts or self.count >= self.limit:
            self.stop_search()

    def add_cuts(self) -> None:
        program, flags = self.encoding.program, self.encoding.flags
        for values in self._counted_this_round:
            program.add_bool_or([~flags(i, 1 << value)[0] for i, value in enumerate(values)])
        for connected, pieces, values in self.cuts:
            colour = 1 << connected.value
            edges = list(zip(connected.variables, connected.ends, strict=True))
            coloured = [(edge, ends) for edge, ends in edges if values[edge] == connected.value]
            for piece in pieces:
                leaving = (edge for edge, (a, b) in edges if (a in piece) != (b in piece))
                ways_out = [flag for edge in leaving for flag in flags(edge, colour)]
                inside = [edge for edge, (a, _) in coloured if a in piece]
                outside = [edge for edge, (a, _) in coloured if a not in piece]
                for here in inside:
                    for there in outside:
                        apart = [~flags(here, colour)[0], ~flags(there, colour)[0]]
                        program.add_bool_or([*apart, *ways_out])
        self.cuts, self._counted_this_round = [], []


def _pieces(connected: Connected, values: Sequence[int]) -> list[set[int]]:
    """The nodes of each piece that the colour's edges form."""
    pieces: list[set[int]] = []
    for variable, ends in zip(connected.variables, connected.ends, strict=True):
        if values[variable] == connected.value:
            touched = [piece for piece in pieces if not piece.isdisjoint(ends)]
            pieces = [piece for piece in pieces if piece.isdisjoint(ends)]
            pieces.append(set(ends).union(*touched))
    return pieces
