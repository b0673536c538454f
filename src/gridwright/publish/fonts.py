"""Which characters would print as boxes."""

import json
from functools import lru_cache
from io import BytesIO

from gridwright.draw import raster

_MOST_NAMED = 8
_A_PAGE_EACH = b"""
#set text(font: "Source Sans Pro")
#for character in json(bytes(sys.inputs.characters)) { page(character) }
"""


def warning_for(text: str) -> str | None:
    """A sentence that names the characters that no font has, if the text has any."""
    unusual = (each for each in text if each.isprintable() and not each.isascii())
    missing = _missing("".join(dict.fromkeys(unusual)))
    if not missing:
        return None
    # The warning itself may show them as boxes, so their codes go with them.
    named = ", ".join(f"{each} (U+{ord(each):04X})" for each in missing[:_MOST_NAMED])
    if more := len(missing[_MOST_NAMED:]):
        named += f" and {more:,} more"
    boxes = "it prints as a box" if len(missing) == 1 else "they print as boxes"
    return f"No font on this computer has {named}, so {boxes}. Install one that does, such as Noto."


@lru_cache(maxsize=256)
def _missing(characters: str) -> str:
    """Typst reports no missing glyph, but one reads back from its PDF as character 0."""
    if not characters:
        return ""
    from pypdf import PdfReader

    pdf = raster.typeset(_A_PAGE_EACH, {"characters": json.dumps(list(characters))})
    pages = zip(characters, PdfReader(BytesIO(pdf)).pages, strict=True)
    return "".join(character for character, page in pages if "\0" in page.extract_text())
