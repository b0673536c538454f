"""PNG and PDF, which Typst makes from our SVG."""

import json
from collections.abc import Iterable, Mapping
from functools import cache
from typing import Literal

import font_source_sans_pro
import typst

from gridwright.core.errors import GridwrightError

# Data reaches Typst only as inputs, so none of it is ever read as markup.
_PNG = b"""
#set page(width: auto, height: auto, margin: 0pt, fill: none)
#let picture = image.with(bytes(sys.inputs.svg), format: "svg")
#let side = int(sys.inputs.pixels) * 1pt
#context {
  let (width, height) = measure(picture())
  let fit(length) = calc.max(1, calc.round(length / calc.max(width, height) * side.pt())) * 1pt
  block(picture(width: fit(width), height: fit(height), fit: "stretch"))
}
"""
_PDF = b"""
#set page(width: auto, height: auto, margin: 6mm)
#set document(date: none)
#for svg in json(bytes(sys.inputs.svgs)) {
  pagebreak(weak: true)
  image(bytes(svg), format: "svg")
}
"""


def png_of(svg: str, pixels: int = 1200) -> bytes:
    """`pixels` is the length of the longer side."""
    return typeset(_PNG, {"svg": svg, "pixels": str(pixels)}, "png")


def pdf_of(svgs: Iterable[str]) -> bytes:
    """One page a picture, cut to its size."""
    return typeset(_PDF, {"svgs": json.dumps(list(svgs))})


def typeset(
    template: bytes, inputs: Mapping[str, str], format: Literal["pdf", "png"] = "pdf"
) -> bytes:
    compiler = typst.Compiler(template, font_paths=fonts(), sys_inputs=dict(inputs))
    try:
        made = compiler.compile(format=format, ppi=72)
    except typst.TypstError as error:
        raise GridwrightError(f"the {format.upper()} cannot be made: {error.message}") from error
    assert isinstance(made, bytes)
    return made


@cache
def fonts() -> typst.Fonts:
    """Our own font, and the system's for the scripts that it lacks."""
    return typst.Fonts(font_paths=[font_source_sans_pro.font_directory])
