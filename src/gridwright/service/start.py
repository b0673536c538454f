"""What the page shows first."""

from dataclasses import dataclass

from gridwright.library import browsing
from gridwright.library.database import Database


@dataclass(frozen=True)
class Start:
    """One entry, or a random one of a family, or else of the bank that was played last.

    A random one is of the grade that was played last.
    """

    entry: tuple[str, int] | None = None
    family: str = ""

    def choose(self, library: Database) -> tuple[str, int]:
        if self.entry:
            return self.entry
        bank = "" if self.family else browsing.last_bank(library)
        wanted = browsing.Filter(bank, self.family, browsing.last_grade(library))
        return browsing.pick_near(library, wanted)
