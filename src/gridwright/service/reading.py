"""Finding out what a file, a picture or pasted text holds."""

import base64
import io
import re

from msgspec import UNSET, Struct, UnsetType

from gridwright import formats, scan
from gridwright.core.errors import PuzzleError
from gridwright.core.notices import for_page
from gridwright.families import family_named
from gridwright.formats import links, native
from gridwright.publish.view import Key, keys_of
from gridwright.service.request import Context, Native, Request


class Reading(Struct):
    """What was read from a picture, for the user to correct."""

    kind: str
    play: str
    rows: list[str]
    doubtful: list[Key]
    warnings: list[str]
    image: str


class Contents(Struct):
    """`puzzle` is null if the first of several cannot be read."""

    puzzle: Native | UnsetType | None = UNSET
    more: bool | UnsetType = UNSET
    address: str | UnsetType = UNSET
    picture: Reading | UnsetType = UNSET


class Read(Request):
    """What some bytes are: a `puzzle` (and whether `more` follow), an `address`, or a `picture`."""

    content: bytes
    name: str | None = None

    def run(self, context: Context) -> Contents:
        if scan.is_picture(self.content[:32]):
            return Contents(picture=_reading(self.content))
        if address := _address_in(self.content):
            return Contents(address=address)
        items = formats.read(io.BytesIO(self.content), name=self.name)
        first, more = next(items), next(items, None) is not None
        if not isinstance(first, PuzzleError):
            return Contents(native.to_dict(formats.with_hints(first)), more)
        if not more:
            raise first
        return Contents(None, more)


def _address_in(content: bytes) -> str | None:
    if not re.fullmatch(rb"(?i)\s*https?://\S+\s*", content):
        return None
    text = content.decode(errors="replace").strip()
    return links.address_of_short_link(text) or (None if links.is_link(text) else text)


def _reading(content: bytes) -> Reading:
    found = scan.scan(content)
    return Reading(
        kind=found.kind,
        play=family_named(found.kind).mode.name,
        rows=found.rows,
        doubtful=keys_of(found.doubtful),
        warnings=for_page(found.warnings),
        image=f"data:image/png;base64,{base64.b64encode(found.straightened()).decode()}",
    )
