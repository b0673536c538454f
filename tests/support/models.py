"""Random Models of all five constraints, and a brute-force reading of them."""

import itertools
import random
from dataclasses import dataclass

from gridwright.core.masks import mask_of, values_of
from gridwright.core.model import Connected, Model


@dataclass(frozen=True)
class RandomMachine:
    seed: int
    states: int
    start = 0

    def step(self, state, value, position):
        target = hash((self.seed, state, value, position)) % (self.states * 8 + 1)
        return None if target == self.states * 8 else target % self.states

    def accepts(self, state):
        return state != self.seed % 3


def random_model(seed, variables, values, constraints, planted=False):
    chance = random.Random(seed)
    lowest = chance.choice([0, 1, 1, 32 - values])
    alphabet = range(lowest, lowest + values)
    if chance.random() < 0.15:
        alphabet = sorted(chance.sample(range(32), values))
    model = Model([(0, number) for number in range(variables)], alphabet)
    hidden = [chance.choice(alphabet) for _ in range(variables)]
    _constrain(model, chance, chance.choices("ddccssspparn", k=constraints), hidden, planted)
    return model


def tight_model(seed):
    """A Latin square with just enough other constraints to take some search."""
    chance, size = random.Random(seed), 6 + seed % 2
    model = Model([(0, number) for number in range(size * size)], range(1, size + 1))
    for line in range(size):
        model.distinct(model.places[line * size : (line + 1) * size])
        model.distinct(model.places[line::size])
    rows, columns = (chance.sample(range(size), size) for _ in range(2))
    hidden = [(row + column) % size + 1 for row in rows for column in columns]
    kinds = "dcsssppppaaaa" + "nnn" * (seed % 4 == 0)
    _constrain(model, chance, chance.choices(kinds, k=8 * size - 10), hidden, planted=True)
    return model


def _constrain(model, chance, kinds, hidden, planted):
    """With `planted`, constraints that the hidden assignment breaks are left out."""
    places, alphabet = model.places, values_of(model.alphabet)
    variables, values = len(places), len(alphabet)

    def some(most, repeats=False):
        size = chance.randint(0 if chance.random() < 0.05 else min(2, most), most)
        if repeats:
            return chance.choices(places, k=size)
        return chance.sample(places, min(size, variables))

    def differing():
        return list({hidden[place[1]]: place for place in some(values + 2)}.values())

    for kind in kinds:
        if kind == "d":
            model.distinct(differing() if planted else some(values, chance.random() < 0.03))
        elif kind == "c":
            cells = differing()
            model.sum(cells, sum(hidden[place[1]] for place in cells), distinct=True)
        elif kind == "s":
            cells = some(7, chance.random() < 0.2)
            scale = chance.choice([[1], [1, -1], [1, -1], [-2], [1, -1, 2, 10, -3, 0]])
            weights = chance.choices(scale, k=len(cells))
            total = sum(w * hidden[place[1]] for w, place in zip(weights, cells, strict=True))
            if not planted:
                total += chance.choice([0] * 12 + [1, -1, 2, 10**30, -(10**12)])
            model.sum(cells, total, weights)
        elif kind == "p":
            a, b = chance.choices(places, k=2)
            pairs = {p for p in itertools.product(alphabet, repeat=2) if chance.random() < 0.7}
            pairs.add((hidden[a[1]], hidden[b[1]]))
            model.pair(a, b, lambda x, y, pairs=pairs: (x, y) in pairs)
        elif kind == "a":
            machine = RandomMachine(chance.randrange(10**6), chance.randint(2, 5))
            model.automaton(some(6, chance.random() < 0.3) or places[:1], machine)
            if planted and not _spells(model.automata[-1], hidden):
                model.automata.pop()
        elif kind == "r":
            place = chance.choice(places)
            kept = chance.sample(alphabet, chance.randint(0, values))
            model.restrict(place, kept + [hidden[place[1]]] * (planted or chance.random() < 0.8))
        else:
            edges = tuple(place[1] for place in some(12, chance.random() < 0.2))
            ends = tuple((chance.randrange(7), chance.randrange(7)) for _ in edges)
            connected = Connected(edges, ends, chance.choice(alphabet), 0)
            if not planted or _in_one_piece(connected, hidden):
                model.connections.append(connected)


def solutions_of(model):
    """Every solution, by trying values in order and judging each constraint once it is full."""
    tests = [[] for _ in range(len(model.domains) + 1)]
    for judge, constraints in (
        (_all_differ, model.distincts),
        (_adds_up, model.sums),
        (_allowed, model.pairs),
        (_spells, model.automata),
        (_in_one_piece, model.connections),
    ):
        for each in constraints:
            variables = (each.a, each.b) if judge is _allowed else each.variables
            tests[max(variables, default=-1) + 1].append((judge, each))
    found = [()] if all(judge(each, ()) for judge, each in tests[0]) else []
    for domain, due in zip(model.domains, tests[1:], strict=True):
        longer = ((*start, value) for start in found for value in values_of(domain))
        found = [values for values in longer if all(judge(each, values) for judge, each in due)]
    return found


def satisfies(model, values):
    domains = model.domains
    model.domains = [domain & 1 << value for domain, value in zip(domains, values, strict=True)]
    found = solutions_of(model)
    model.domains = domains
    return bool(found)


def candidates_in(solutions, model):
    return [mask_of(values[i] for values in solutions) for i in range(len(model.domains))]


def _all_differ(distinct, values):
    return len({values[variable] for variable in distinct.variables}) == len(distinct.variables)


def _adds_up(equation, values):
    terms = zip(equation.variables, equation.weights, strict=True)
    return sum(weight * values[variable] for variable, weight in terms) == equation.total


def _allowed(pair, values):
    return pair.allowed[values[pair.a]] >> values[pair.b] & 1


def _spells(automaton, values):
    states = {0}
    for variable, arcs in zip(automaton.variables, automaton.layers, strict=True):
        states = {
            to for state, mask, to in arcs if state in states and mask >> values[variable] & 1
        }
    return 0 in states


def _in_one_piece(connected, values):
    pieces = []
    for variable, ends in zip(connected.variables, connected.ends, strict=True):
        if values[variable] == connected.value:
            touching = [piece for piece in pieces if piece.intersection(ends)]
            pieces = [piece for piece in pieces if piece not in touching]
            pieces.append(set(ends).union(*touching))
    return len(pieces) <= 1
