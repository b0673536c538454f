"""Saving play: moves, time and settings."""

from typing import Annotated, Any

from msgspec import Meta, Struct

from gridwright.library import games, opening, settings
from gridwright.service.request import LARGEST_COUNT, Context, Count, Request

Seconds = Annotated[float, Meta(ge=0, le=LARGEST_COUNT)]


class ReadMoves(Request):
    game: str
    after: Count = 0

    def run(self, context: Context) -> games.Log:
        return games.read(context.library, self.game, self.after)


class AppendMoves(Request):
    """Add the moves whose `id` is new. The answer comes once they are on the disk."""

    game: str
    moves: list[dict[str, Any]]
    after: Count = 0
    seconds: Seconds | None = None

    def run(self, context: Context) -> games.Log:
        return games.append(
            context.library, self.game, self.moves, after=self.after, seconds=self.seconds
        )


class Recorded(Struct):
    seconds: float
    solved: bool
    place: opening.Place | None


class RecordGame(Request):
    game: str
    collection: str = ""
    seconds: Seconds | None = None
    solved: bool = False
    helped: bool = False

    def run(self, context: Context) -> Recorded:
        log = games.record(
            context.library, self.game, seconds=self.seconds, solved=self.solved, helped=self.helped
        )
        place = opening.place_of_game(context.library, self.game, self.collection)
        return Recorded(log["seconds"], log["solved"], place)


class ReadSettings(Request):
    def run(self, context: Context) -> dict[str, Any]:
        return settings.read(context.library)


class ChangeSettings(Request):
    changes: dict[str, Any]

    def run(self, context: Context) -> dict[str, Any]:
        return settings.change(context.library, self.changes)
