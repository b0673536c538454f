"""The main paths again. Each name that is imported is a test to run here, or a fixture of one.

Playwright cannot do everything in Firefox: it has no touch gestures, sees no download, and adds
to a number field instead of filling it. Nor can a script there make a paste event with content.
"""

# ruff: noqa: F401
from page.editor.test_editor_entry import (
    test_a_typed_node_shows_its_own_fields_and_advice_may_remove_one,
)
from page.editor.test_editor_tools import test_keys_alone_set_a_cage_and_undo_it
from page.library.test_library_page import (
    library_url,
    own_server,
    test_filters_combine_and_survive_a_reload,
)
from page.test_play_aids import (
    test_a_hint_says_where_then_which_technique_then_draws_the_step,
    test_enter_checks_and_names_the_broken_row_and_cage,
)
from page.test_play_entry import (
    test_cells_are_selected_by_click_modified_click_and_drag,
    test_modifiers_choose_between_digits_centre_marks_corner_marks_and_colours,
)
from page.test_play_lyne import test_paths_are_dragged_and_a_neutral_node_shows_its_remaining_passes
from page.test_play_offline import (
    play_file,
    test_a_file_keeps_marks_and_undo_across_a_reload_and_names_a_broken_rule,
    test_a_stored_answer_stands_in_for_a_rule_that_is_not_enforced,
)
from page.test_play_opening import (
    test_the_puzzle_of_the_day_opens_from_the_dialog,
)
from page.test_play_saving import (
    test_clear_takes_marks_colours_and_notes_too_and_can_be_undone,
    test_undo_never_steps_into_the_previous_puzzle,
)


def test_the_shared_tab_is_in_firefox(tab):
    assert "Firefox/" in tab.evaluate("navigator.userAgent")
