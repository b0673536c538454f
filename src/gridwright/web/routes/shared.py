"""What the routes for stored things all need."""

from typing import Annotated

from fastapi import Depends, Request

from gridwright.library.database import Database


async def _library(request: Request) -> Database:
    library: Database = request.app.state.library
    return library


async def _content(request: Request) -> bytes:
    return await request.body()


Library = Annotated[Database, Depends(_library)]

Content = Annotated[bytes, Depends(_content)]
"""A request's body as it came."""

LARGEST_COUNT = 2**53
"""What both JavaScript and SQLite can hold."""
