"""The library's errors."""

from gridwright.core.errors import GridwrightError


class NotFoundError(GridwrightError, LookupError):
    """The library has no such puzzle, collection, game or draft."""


class StorageError(GridwrightError):
    """The database cannot be read or written. Nothing was changed."""
