"""The tools of rules that take lists, or cells that lie apart."""

from playwright.sync_api import expect


def test_scattered_circles_and_listed_numbers_can_be_set(edit):
    setter = edit("rows=9")
    page = setter.page
    setter.select_tool("Counting circles")
    for cell in ("r1c1", "r5c5", "r2c2", "r9c2", "r2c2"):
        setter.click(cell)
    setter.select_tool("Equal-sum cages")
    setter.click("r2c5")
    page.keyboard.down("Shift")
    setter.click("r4c8")
    page.keyboard.up("Shift")
    setter.select_tool("Look-and-say cage")
    setter.drag("r3c1 r3c2", "17")
    setter.select_tool("Product cage")
    setter.drag("r4c1 r4c2", "24")
    setter.select_tool("Neighbour line")
    setter.drag("r6c1 r6c2")
    page.get_by_label("Results", exact=True).fill("7 11")
    setter.select_tool("Numbered room")
    setter.drag("r0c4", "6")
    setter.select_tool("Magic square")
    setter.drag("r7c7 r7c8 r7c9 r8c9 r8c8 r8c7 r9c7 r9c8 r9c9")
    circles, cages, said, product, line, room, square = setter.rules()
    assert (circles["cells"], cages["cells"]) == ([[0, 0], [4, 4], [8, 1]], [[1, 4], [3, 7]])
    assert (said["numbers"], product["product"], line["results"]) == ([1, 7], 24, [7, 11])
    assert (room["digit"], len(square["cells"])) == (6, 9)
    expect(setter.gaps).to_be_empty()
    setter.button("Forbidden pairs").click()
    setter.button("knight").click()
    expect(page.locator(".sentences")).to_contain_text("knight's move apart never have a sum of 5")
