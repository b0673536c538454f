import signal
import subprocess
import sys
import threading
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass
from functools import partial

import pytest

from gridwright import analyse
from gridwright.core.errors import StoppedError
from gridwright.core.model import Automaton, Model
from gridwright.core.stop import Deadline
from gridwright.explainer.engine import classic_engine, engine_for
from gridwright.families import lower
from gridwright.families.sudoku import sudoku
from gridwright.rules import XSum
from gridwright.solver import Stop, auto, backends, count, solve
from gridwright.solver.classic import solutions
from gridwright.solver.kernel import Search

BACKENDS = [pytest.param("kernel", marks=pytest.mark.kernel), "cpsat", "ilp"]
ENDLESS = 10**30
ROW = tuple((0, column) for column in range(9))
X_SUM = XSum(cells=ROW, clue=(0, -1), total=20)


@pytest.mark.parametrize("backend", BACKENDS)
def test_a_time_out_ends_a_count(backend):
    tally = count(sudoku(8), limit=ENDLESS, backend=backend, timeout=0.1)
    assert (tally.timed_out, tally.exact) == (True, False)
    assert solve(sudoku(4), backend=backend).status == "multiple"


@pytest.mark.parametrize("backend", BACKENDS)
def test_a_stop_ends_work_in_another_thread(backend):
    stop = Stop()
    with ThreadPoolExecutor() as pool:
        counting = pool.submit(count, sudoku(8), limit=ENDLESS, backend=backend, stop=stop)
        threading.Timer(0.1, stop.set).start()
        assert counting.result(timeout=60).timed_out


@pytest.mark.parametrize("backend", BACKENDS)
def test_no_time_at_all_gives_a_time_out(backend):
    assert solve(sudoku(16), backend=backend, timeout=0).status == "timeout"


@pytest.mark.kernel
def test_candidates_cut_short_say_so():
    assert not Search(lower(sudoku(16))).candidates(timeout=0).complete


class StopWhenAsked(Stop):
    """Is set from the nth time that it is asked, so that a test need not wait for a moment."""

    def __init__(self, nth):
        self.nth, self.asked = nth, 0

    def is_set(self):
        self.asked += 1
        return self.asked >= self.nth


@pytest.mark.kernel
@pytest.mark.parametrize(
    "count_all",
    [Search(lower(sudoku(9))).run, partial(solutions, "." * 81)],
    ids=["search", "classic"],
)
def test_the_kernel_hears_a_stop_in_the_middle_of_its_work(count_all):
    found = count_all(ENDLESS, stop=StopWhenAsked(2))
    assert found.count > 0
    assert not found.complete


@pytest.mark.kernel
def test_a_stop_or_a_time_out_ends_the_techniques():
    engine, anything = classic_engine(), [0b1111111110] * 81
    assert engine.run(anything, "grade").status == "stuck"
    for deadline in (Deadline(0), Deadline(stop=StopWhenAsked(1))):
        assert engine.run(anything, "grade", deadline=deadline).status == "timeout"
        assert engine.uniqueness(anything, deadline).status == "timeout"


def test_compiling_ends_between_automata():
    model = lower(sudoku(9, rules=[X_SUM]))
    (automaton,) = model.automata
    model.automata = [automaton._replace(layers=list(automaton.layers)) for _ in range(2000)]
    model.automata.append("the kernel would refuse this")
    with pytest.raises(StoppedError):
        Search(model, Deadline(stop=StopWhenAsked(2)))


@dataclass(frozen=True)
class StopsItsOwnUnrolling:
    stop: Stop
    start = 0

    def step(self, state, value, position):
        assert position == 0, "the model was built on after a stop"
        self.stop.set()
        return state


@pytest.fixture
def stopped_while_lowering(monkeypatch):
    """A puzzle, and a Stop that is set in the middle of building its model."""
    stop = Stop()
    machine = StopsItsOwnUnrolling(stop)
    monkeypatch.setattr(XSum, "lower", lambda rule, model, _: model.automaton(rule.cells, machine))
    return sudoku(9, rules=[X_SUM]), stop


@pytest.mark.parametrize(
    ("job", "says_so"),
    [
        (solve, lambda result: result.status == "timeout"),
        (count, lambda tally: tally.timed_out),
        (analyse.verdict, lambda found: found.status == "timeout"),
        (analyse.candidates, lambda found: found.status == "timeout"),
        (analyse.needless, lambda found: not found.complete),
        (analyse.conflict, lambda found: found is None),
        (analyse.suggestion, lambda found: found is None),
    ],
    ids=lambda each: each.__name__,
)
def test_a_stop_ends_the_building_of_a_model(stopped_while_lowering, job, says_so):
    puzzle, stop = stopped_while_lowering
    assert says_so(job(puzzle, stop=stop))


def test_a_stop_ends_the_building_of_the_explainers_engine(stopped_while_lowering):
    puzzle, stop = stopped_while_lowering
    with pytest.raises(StoppedError):
        engine_for(puzzle, Deadline(stop=stop))


def test_a_stop_ends_the_stating_of_one_automaton_to_cp_sat():
    model = Model(ROW, range(1, 10))
    X_SUM.lower(model, sudoku(9))
    variables, layers, *rest = model.automata[0]
    model.automata[0] = Automaton(variables, (*layers[:-1], "CP-SAT would refuse this"), *rest)
    stop = StopWhenAsked(len(ROW) + 2)
    assert backends.search(model, 2, "cpsat", Deadline(stop=stop))[:3] == (0, [], False)


@pytest.mark.skipif(sys.platform == "win32", reason="sends a POSIX signal")
@pytest.mark.parametrize("backend", ["auto", "cpsat", "ilp"])
def test_ctrl_c_interrupts(backend):
    program = f"""
import os, signal, threading
from gridwright.families.sudoku import sudoku
from gridwright.solver import count
signal.signal(signal.SIGINT, signal.default_int_handler)
count(sudoku(4), limit=1, backend={backend!r})
threading.Timer(0.2, os.kill, (os.getpid(), signal.SIGINT)).start()
count(sudoku(8), limit={ENDLESS}, backend={backend!r})
"""
    run = subprocess.run([sys.executable, "-c", program], capture_output=True, timeout=120)
    assert run.returncode == -signal.SIGINT


def test_auto_takes_cp_sats_answer_when_the_kernel_is_stuck(monkeypatch):
    """Even weights cannot make an odd total. CP-SAT sees that, and bounds never do."""
    monkeypatch.setattr(auto, "HEAD_START_SECONDS", 0)
    places = [(0, column) for column in range(90)]
    model = Model(places, range(1, 10))
    model.sum(places, 41_001, range(2, 182, 2))
    assert auto.search(model, 2, Deadline(120))[:3] == (0, [], True)
