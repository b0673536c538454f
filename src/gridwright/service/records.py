"""The player's record: statistics, progress and backups."""

import datetime
from pathlib import Path
from tempfile import TemporaryDirectory

from msgspec import Struct, convert

from gridwright.library import backup, collections, progress
from gridwright.library.statistics import statistics
from gridwright.service.request import Context, File, Request


class FamilyRecord(Struct):
    family: str
    puzzles: int
    solved: int
    started: int
    best: float | None
    median: float | None


class Statistics(Struct):
    """Of the solved puzzles, `removed` are in no collection and `repeated` are listed again."""

    solved: int
    started: int
    seconds: float
    streak: int
    removed: int
    repeated: int
    families: list[FamilyRecord]


class ReadStatistics(Request):
    def run(self, context: Context) -> Statistics:
        return convert(statistics(context.library, datetime.date.today()), Statistics)


class ExportProgress(Request):
    collection: str

    def run(self, context: Context) -> File:
        return File(progress.to_mem(context.library, self.collection), name=progress.MEM_NAME)


class ImportProgress(Request):
    collection: str
    content: bytes

    def run(self, context: Context) -> collections.Summary:
        return progress.from_mem(context.library, self.collection, self.content)


class Reset(Struct):
    reset: int


class ResetProgress(Request):
    collection: str | None = None

    def run(self, context: Context) -> Reset:
        return Reset(progress.reset(context.library, self.collection))


class ResetPuzzle(Request):
    """Set aside the live game of this game's puzzle."""

    game: str

    def run(self, context: Context) -> None:
        progress.reset_puzzle(context.library, self.game)


class ListRetiredGames(Request):
    game: str

    def run(self, context: Context) -> list[progress.RetiredGame]:
        return progress.retired_games(context.library, self.game)


class ResumeGame(Request):
    game: str

    def run(self, context: Context) -> None:
        progress.resume(context.library, self.game)


class SaveBackup(Request):
    def run(self, context: Context) -> File:
        with TemporaryDirectory() as folder:
            file = Path(folder, f"gridwright-{datetime.date.today()}.backup")
            backup.save(context.library, file)
            return File(file.read_bytes(), name=file.name)


class RestoreBackup(Request):
    content: bytes

    def run(self, context: Context) -> None:
        MergeBackup(content=self.content).run(context)


class Merged(Struct):
    """`notes` say which games were set aside, and where they are."""

    notes: list[str]


class MergeBackup(Request):
    """Restore a backup, and say what came of it."""

    content: bytes

    def run(self, context: Context) -> Merged:
        with TemporaryDirectory() as folder:
            file = Path(folder, "backup")
            file.write_bytes(self.content)
            return Merged(backup.restore(context.library, file, "this file"))
