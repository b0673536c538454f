"""Choosing the digits."""


def test_a_setter_chooses_digits_from_zero_and_gives_one(edit):
    setter = edit("kind=sudoku&rows=4")
    field = setter.page.get_by_label("Digit set", exact=True)
    field.fill("0-3")
    field.press("Enter")
    setter.drag("r1c1", "0")
    setter.expect_verdict("72 solutions")
    saved = setter.saved()
    assert (saved["board"]["digits"], saved["givens"][0][:2]) == ([0, 1, 2, 3], [0, None])
