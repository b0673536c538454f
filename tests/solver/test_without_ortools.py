import sys

import pytest

import gridwright
from gridwright.solver import auto


@pytest.fixture(autouse=True)
def no_ortools(monkeypatch):
    monkeypatch.setitem(sys.modules, "ortools", None)


def test_cpsat_names_what_to_install():
    with pytest.raises(gridwright.GridwrightError, match="pip install ortools"):
        gridwright.solve("AaA", backend="cpsat")


def test_auto_stays_on_the_kernel(monkeypatch):
    monkeypatch.setattr(auto, "SMALL_HEAD_START_SECONDS", 0)
    latin = gridwright.load("\n".join(["......."] * 7))
    found = gridwright.count(latin, limit=10**15, timeout=0.3)
    assert (found.timed_out, found.count > 0) == (True, True)
