"""Playing with digits from 0."""

from gridwright.families.sudoku import sudoku


def test_zeros_are_kept_over_a_reload_and_finish_the_puzzle(play):
    givens = {(0, 0): 0, (0, 1): 1, (1, 0): 2, (2, 0): 1, (3, 3): 0, (0, 2): 2}
    game = play(sudoku(4, givens, digits=range(4)))
    game.click("r2c3")
    game.button("0").click()
    game.wait_until_saved()
    game.reload()
    game.expect("r2c3", "0")
    game.fill(["...3", ".3.1", ".032", "321."])
    game.expect_solved()
