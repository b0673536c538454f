"""What this installation has to offer, plug-ins included, so that the page lists none of it."""

from typing import Annotated, get_args

from msgspec import Meta, Struct

from gridwright.families import FAMILIES
from gridwright.library import puzzles
from gridwright.library.shipped import BANKS
from gridwright.service.request import Context, Request

# Plug-ins add to these, so their choices are looked up and not written as a Literal.
KindName = Annotated[str, Meta(extra={"choices": lambda: FAMILIES})]
FamilyName = Annotated[str, Meta(extra={"choices": lambda: get_args(puzzles.FamilyName)})]
BankName = Annotated[str, Meta(extra={"choices": lambda: BANKS})]


class Catalogue(Struct):
    banks: list[str]


class ReadCatalogue(Request):
    def run(self, context: Context) -> Catalogue:
        return Catalogue(list(BANKS))
