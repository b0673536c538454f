import io

import numpy as np
import pytest
from PIL import Image, ImageDraw

from gridwright.core.errors import PuzzleError
from gridwright.families.lyne import lyne
from gridwright.scan import overlay, scan
from gridwright.solver import solve
from support.screenshots import (
    MEADOW,
    PALETTES,
    busy_desktop,
    layout,
    palettes_in,
    recoloured,
    saved,
    screenshot,
)
from support.walks import walked_level

LEVEL = walked_level(4, 6, seed=4)


def read(image, format="PNG", **options):
    reading = scan(saved(image, format, **options))
    return reading.kind, reading.text, reading.warnings


def real_screenshots(corpus):
    folder = corpus / "lyne/screenshots"
    rows = map(str.split, (folder / "truth.tsv").read_text().splitlines())
    return [(Image.open(folder / name).convert("RGB"), level) for name, level in rows]


def test_the_real_screenshots_read_exactly(corpus):
    for image, level in real_screenshots(corpus):
        assert read(image) == ("lyne", level, [])


def test_real_screenshots_read_as_small_jpegs_in_each_of_the_games_palettes(corpus):
    palettes, shots = palettes_in(corpus), real_screenshots(corpus)
    for index, palette in enumerate(palettes.values()):
        for image, level in shots[index % 3 :: 3]:
            small = image.resize((480, 480 * image.height // image.width))
            picture = recoloured(small, palettes["original"], palette)
            assert read(picture, "JPEG", quality=75)[1] == level


@pytest.mark.parametrize("palette", PALETTES)
@pytest.mark.parametrize("size", [(480, 270), (540, 960)])
def test_shape_decides_and_not_colour(palette, size):
    picture = screenshot(LEVEL, size, PALETTES[palette])
    assert read(picture, "JPEG", quality=70) == ("lyne", LEVEL, [])


def test_a_4k_screenshot_reads():
    picture = screenshot(LEVEL, (960, 540)).resize((3840, 2160))
    assert read(picture, "JPEG") == ("lyne", LEVEL, [])


@pytest.mark.parametrize("seed", range(3))
def test_a_window_is_found_among_icons_and_text(seed):
    desktop = busy_desktop((1600, 900), seed, screenshot(LEVEL, (520, 390)))
    assert read(desktop, "JPEG", quality=85) == ("lyne", LEVEL, [])


def test_an_octagon_has_one_hole_a_pass():
    assert read(screenshot("A12/34A"))[1] == "A12/34A"


@pytest.mark.parametrize("level", ["AA", "B/b/B", "B0B/0b0", "AaA/000/CcC"])
def test_the_faint_diamonds_of_the_ground_are_no_nodes(level):
    assert read(screenshot(level)) == ("lyne", level, [])


def test_a_covered_node_is_doubtful():
    picture = screenshot("Aaa/aaa/aaA")
    left, top, pitch = layout("Aaa/aaa/aaA", picture.size)
    x, y = left + pitch, top + pitch
    ImageDraw.Draw(picture).rectangle((x - 70, y - 60, x + 70, y + 60), "white")
    assert scan(saved(picture)).doubtful == [(1, 1)]


def test_a_level_that_is_cut_off_is_not_passed_as_whole():
    reading = scan(saved(screenshot("AaaA/BbbB").crop((0, 0, 450, 480))))
    assert "colour A has 1 end" in reading.warnings[-1]
    with pytest.raises(PuzzleError):
        _ = reading.puzzle


def test_a_level_that_reads_as_impossible_says_so():
    assert "no solution" in read(screenshot("AB/BA"))[2][0]


def test_paths_are_laid_over_the_screenshot_only_where_they_run():
    level = "Cc/0c/Cc"
    data = saved(screenshot(level))
    painted = Image.open(io.BytesIO(overlay(data, solve(lyne(level.split("/"))).solution)))
    left, top, pitch = layout(level, painted.size)
    on, off = (painted.getpixel((int(left + x * pitch), int(top))) for x in (0.5, -0.5))
    assert np.allclose([on, off], [MEADOW.c, MEADOW.ground], atol=3)
    with pytest.raises(PuzzleError, match="different puzzle"):
        overlay(data, solve(lyne(["AA"])).solution)
