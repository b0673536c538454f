"""PNG and PDF, which Typst makes from our SVG."""

import json
import re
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
_GREY_PROFILE = re.compile(rb"\n(\d+) 0 obj\n<</Length \d+/N 1/")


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
    return _in_black_ink(made) if format == "pdf" else made


def _in_black_ink(pdf: bytes) -> bytes:
    """Typst gives its greys a colour profile, from which a press would mix them out of four inks.

    Plain grey goes on the black plate alone. Padding keeps every offset in the file as it is.
    """
    for number in _GREY_PROFILE.findall(pdf):
        space = b"[/ICCBased %s 0 R]" % number
        pdf = pdf.replace(b"obj\n" + space, b"obj\n" + b"/DeviceGray".ljust(len(space)))
    return pdf


@cache
def fonts() -> typst.Fonts:
    """Our own font, and the system's for the scripts that it lacks."""
    return typst.Fonts(font_paths=[font_source_sans_pro.font_directory])
