import json

import pytest

from gridwright import rules as r
from gridwright.formats import lzstring
from support.format_samples import complaint, one
from support.tool_samples import SOLVED, SUDOKUMAKER, maker, maker_link


def opened(*constraints, **spec):
    return one(maker_link(maker(*constraints, **spec)))


@pytest.mark.parametrize(
    ("constraint", "rule"),
    [
        ({"type": 11}, r.Diagonal("rising")),
        ({"type": 200, "clues": [{"edge": 9, "value": 2}]}, r.WhiteDot(((1, 0), (1, 1)), 2)),
        ({"type": 202, "clues": [{"edge": 13, "value": 5}]}, r.XV(((1, 1), (2, 1)), 5)),
        ({"type": 202, "negative": [5, 10]}, r.NegativeXV()),
        (
            {"type": 300, "slow": True, "thermometers": [[1, 0]]},
            r.SlowThermometer(((0, 1), (0, 0))),
        ),
        ({"type": 301, "cages": [{"cells": [1, 0], "value": 0}]}, r.KillerCage(((0, 0), (0, 1)))),
        ({"type": 302, "groups": [[0, 6]]}, r.Clone(((0, 0),), ((1, 2),))),
        (
            {"type": 303, "clues": [{"corner": 7, "digits": [2]}]},
            r.Quadruple(((0, 1), (0, 2), (1, 1), (1, 2)), (2,)),
        ),
        ({"type": 406, "lines": [[0, 1]], "groups": [10, 20]}, r.ParityLine(((0, 0), (0, 1)))),
        (
            {"type": 500, "clues": [{"outerCell": 3, "diagonal": 1, "value": 5}]},
            r.LittleKiller(((0, 1), (1, 0)), (-1, 2), 5),
        ),
    ],
)
def test_a_constraint_becomes_its_rule(constraint, rule):
    puzzle = opened(constraint)
    assert (puzzle.rules, puzzle.warnings) == ((r.Rows(), r.Columns(), r.Boxes(2, 2), rule), ())


def test_a_file_and_a_link_are_one_puzzle():
    puzzle = one(json.dumps(SUDOKUMAKER[0], indent=2))
    assert puzzle == one(maker_link(SUDOKUMAKER[0]).replace("+", "%2B"))
    assert (puzzle.title, puzzle.author, set(puzzle.givens.values())) == ("Small", "Ann", {4})
    assert list(puzzle.answer.values()) == SOLVED


def test_a_disabled_constraint_and_a_players_progress_are_left_out():
    puzzle = opened({"type": 12, "disabled": True}, cells=[{"value": 1}])
    assert (len(puzzle.rules), puzzle.givens, puzzle.answer) == (3, {}, None)


def test_a_custom_board_has_only_the_rules_that_it_lists():
    zero = [{"value": 0, "given": True}]
    puzzle = opened(cells=zero, type="custom", width=4, height=4, minDigit=0, maxDigit=3)
    assert (puzzle.rules, puzzle.givens) == ((r.Boxes(2, 2),), {(0, 0): 0})


def test_code_and_unknown_constraints_are_named():
    code = {"type": 1000, "definition": {"name": "Primes", "backend": {"code": "throw 1"}}}
    assert opened(code, {"type": 777, "cells": "x"}).unenforced == (
        "The custom constraint 'Primes' is not enforced.",
        "The unknown (type 777) constraint is not enforced.",
    )


def test_cosmetic_lines_are_read_with_the_rules_text():
    points = [{"x": 0.5 + column, "y": 0.5} for column in range(3)]
    lines = {"type": 2000, "lines": [points], "style": {"color": "#f067f0", "thickness": 0.15}}
    puzzle = opened(lines, comment="Purple lines are renban lines.")
    assert (puzzle.rules[3:], puzzle.unenforced) == ((r.Renban(((0, 0), (0, 1), (0, 2))),), ())


def test_only_the_stored_answer_releases_a_constraint():
    lines, words = {"type": 402, "lines": [[0, 5, 6]]}, "Grey lines are mirrors of a kind."
    solved = [{"value": digit} for digit in SOLVED]
    kept = opened(lines, comment=words, cells=solved)
    assert (len(kept.rules_of(r.Palindrome)), kept.decorations) == (1, ())
    broken = opened(lines | {"lines": [[0, 1, 2]]}, cells=solved)
    assert not broken.rules_of(r.Palindrome)
    assert "palindrome" in broken.unenforced[0]


def test_fog_keeps_its_lights_triggers_and_patterns():
    triggers = {
        "type": 4001,
        "patterns": [0],
        "overrides": [1],
        "triggers": [{"cells": [1], "label": "A"}],
        "effects": [{"cells": [15], "label": "A"}],
    }
    (fog,) = opened({"type": 4000, "cells": [1]}, triggers).rules_of(r.Fog)
    uncovers = dict(fog.triggers)
    assert fog.lights == ((0, 1),)
    assert (uncovers[(0, 1),], uncovers[(2, 2),]) == (((3, 3),), ((2, 2),))


def test_a_fault_is_named():
    assert "constraint 3: it names a cell beyond" in complaint(
        maker_link(maker({"type": 100, "cells": [16]}))
    )
    assert "cut short" in complaint(maker_link(maker())[:-20])
    swollen = lzstring.compress(" " * 1_000_001)
    assert "over the limit" in complaint(f"https://sudokumaker.app/?puzzle={swollen}")
