from gridwright.families.overlapping import LAYOUTS, overlapping
from gridwright.families.sudoku import sudoku
from gridwright.formats import native
from gridwright.service.editor.setup import ListDraftTools

WHOLE_BOARD = {"diagonal", "windoku", "disjoint-groups", "row-indexer", "column-indexer"}


def offered(puzzle, *rules):
    draft = native.to_dict(puzzle)
    draft["rules"] += rules
    return {tool.name for tool in ListDraftTools(draft=draft).run(None)}


def test_overlapping_grids_get_no_tool_for_a_rule_that_they_refuse():
    lost = offered(sudoku()) - offered(overlapping(LAYOUTS["Samurai"]))
    assert lost == WHOLE_BOARD | {"row", "column", "box"}


def test_a_refused_rule_that_a_draft_has_can_still_be_taken_away():
    assert "windoku" in offered(overlapping(LAYOUTS["Samurai"]), {"name": "windoku"})
