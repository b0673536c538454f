from gridwright import rules as r
from gridwright.formats import sudokupad
from gridwright.formats.fpuzzles.reading import from_dict as from_fpuzzles
from gridwright.formats.words.solving import NO_SOLUTION, SEVERAL
from gridwright.solver import solve

BOXES = [
    [[top + row, left + column] for row in (0, 1) for column in (0, 1, 2)]
    for top in (0, 2, 4)
    for left in (0, 3)
]
KNIGHTS = "..............5.1...2......23....56."
OTHER_ANSWER = "564123231456345612612345156234423561"


def pad(givens="", text="", solution="", **drawings):
    values = [{"value": sign} if sign != "." else {} for sign in givens.ljust(36, ".")]
    cells = [values[start : start + 6] for start in range(0, 36, 6)]
    metadata = {"rules": text, "solution": solution}
    return sudokupad.from_dict({"cells": cells, "regions": BOXES, "metadata": metadata, **drawings})


def white_dot(at):
    size = {"width": 0.3, "height": 0.3, "rounded": True}
    return {"center": at, "backgroundColor": "#ffffff", "borderColor": "#000000", **size}


def test_several_solutions_are_flagged_unless_a_rule_is_known_to_be_missing():
    assert pad("12", "Normal sudoku rules apply.").warnings == (SEVERAL,)
    assert SEVERAL not in pad("12", "Draw a loop.").warnings


def test_a_stated_rule_that_leaves_no_solution_is_flagged():
    puzzle = pad("13", "White dots join consecutive digits.", overlays=[white_dot([0.5, 1])])
    assert puzzle.rules_of(r.WhiteDot)
    assert puzzle.warnings == (NO_SOLUTION,)


def test_a_usual_meaning_that_leaves_no_solution_is_withdrawn():
    assert pad("12", overlays=[white_dot([0.5, 1])]).rules_of(r.WhiteDot)
    puzzle = pad("13", overlays=[white_dot([0.5, 1])])
    assert not puzzle.rules_of(r.WhiteDot)
    assert "only drawn" in puzzle.unenforced[0]


def test_with_no_text_the_one_usual_rule_that_leaves_one_solution_is_guessed():
    puzzle = pad(KNIGHTS)
    assert r.AntiKnight() in puzzle.rules
    assert solve(puzzle).status == "unique"
    assert "anti-knight rule is a guess" in puzzle.warnings[0]


def test_no_rule_is_guessed_against_a_text_a_stored_answer_or_a_tool():
    assert r.AntiKnight() not in pad(KNIGHTS, "Normal sudoku rules apply.").rules
    assert r.AntiKnight() not in pad(KNIGHTS, solution=OTHER_ANSWER).rules
    squares = [{} if sign == "." else {"value": int(sign), "given": True} for sign in KNIGHTS]
    grid = [squares[start : start + 6] for start in range(0, 36, 6)]
    assert r.AntiKnight() not in from_fpuzzles({"size": 6, "grid": grid}).rules


def test_a_declared_rule_gives_way_to_strange_words_if_it_leaves_no_solution():
    def read(total):
        cage = {"cells": ["R1C1", "R1C2"], "value": total}
        ruleset = "One cell of each cage counts as double."
        return from_fpuzzles(
            {"size": 6, "grid": [[{}] * 6] * 6, "killercage": [cage], "ruleset": ruleset}
        )

    assert read("11").rules_of(r.KillerCage)
    assert not read("12").rules_of(r.KillerCage)
