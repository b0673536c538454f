"""gridwright gather"""

from collections import Counter
from contextlib import closing
from typing import Annotated

import typer

from gridwright.cli.output import say
from gridwright.cli.progress import Progress

KAKURO_SITE = "https://www.kakuroconquest.com/"


def command(
    count: Annotated[int, typer.Argument(min=1, metavar="N", help="How many new puzzles.")],
    address: Annotated[
        str,
        typer.Option("--from", metavar="ADDRESS", help="A Kakuro site, or any file of puzzles."),
    ] = KAKURO_SITE,
    collection: Annotated[str, typer.Option(metavar="NAME", help="Where they go.")] = "gathered",
    delay: Annotated[
        float, typer.Option(min=0, max=600, metavar="S", help="Seconds between requests.")
    ] = 1,
) -> None:
    """Add new puzzles from the web to the library."""
    from gridwright.library import open_library
    from gridwright.library.gather import gather

    fates: Counter[str] = Counter()

    def tell(message: str) -> None:
        with progress.aside(for_error=True):
            say(message)

    with closing(open_library()) as library:
        try:
            with Progress("Gathering", count) as progress:
                for fate in gather(library, address, collection, delay=delay, tell=tell):
                    fates[fate] += 1
                    progress.advance(fate == "added")
                    if fates["added"] == count:
                        break
        finally:
            added = fates.pop("added", 0)
            skipped = ", ".join(f"{times} {fate}" for fate, times in fates.items())
            say(f'Added {added} of {count} to "{collection}"{skipped and "; skipped "}{skipped}.')
