import json
import pickle
from dataclasses import replace

import pytest

import gridwright
from gridwright.core.notices import Note, Unenforced, for_page, for_terminal, notice, unenforced
from gridwright.families.sudoku import sudoku
from gridwright.formats import native

HINT = "The description seems to state the anti-king rule, which is not enforced."
MIXED = (
    Note("It was read sideways."),
    Unenforced("The fog is not enforced."),
    Unenforced(words="Odd digits are lucky."),
    Note("Kings may be meant.", rule="anti-king"),
)


def spelt_out(warnings):
    return [(type(each), str(each), vars(each)) for each in warnings]


def test_only_the_terminal_is_told_of_a_flag():
    hint = Note(HINT, rule="anti-king")
    assert for_terminal([hint]) == [hint] == [f"{HINT} Add it with --rule anti-king."]
    assert for_page([hint]) == [HINT]


def test_a_bare_sentence_is_an_unenforced_rule():
    assert unenforced(["Fog.", Note("Sideways.")]) == ("Fog.",)


def test_the_first_releases_sentences_keep_their_meaning():
    assert notice(f"{HINT} Add it with --rule anti-king.").rule == "anti-king"
    assert notice("This rule is not enforced: luck.").words == "luck."
    assert not unenforced(["A 5×5 grid has no boxes, so it is read as a Latin square."])


@pytest.mark.parametrize("suffix", ["json", "jsonl", "csv"])
def test_a_file_keeps_notes_apart_from_unenforced_rules(tmp_path, suffix):
    path = tmp_path / f"puzzle.{suffix}"
    gridwright.save(replace(sudoku(4), warnings=MIXED[:3]), path)
    assert spelt_out(gridwright.load(path).warnings) == spelt_out(MIXED[:3])


def test_stored_warnings_are_still_sentences():
    stored = json.loads(json.dumps(native.to_dict(sudoku(4, warnings=MIXED))))
    assert stored["warnings"] == for_page(MIXED)
    assert spelt_out(native.from_dict(stored).warnings) == spelt_out(MIXED)


def test_a_worker_process_gets_the_same_values():
    assert spelt_out(pickle.loads(pickle.dumps(MIXED))) == spelt_out(MIXED)
