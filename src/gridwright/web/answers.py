"""JSON answers, and the one place where a failure becomes {"error": sentence}."""

import json

from fastapi import FastAPI, Request
from fastapi.exceptions import RequestValidationError
from starlette.exceptions import HTTPException
from starlette.responses import JSONResponse

from gridwright.core.errors import GridwrightError, LimitError
from gridwright.library.errors import NotFoundError, StorageError

_STATUS = {NotFoundError: 404, LimitError: 413, StorageError: 503}


class Json(JSONResponse):
    """In ASCII, which can spell whatever a browser sent. UTF-8 has no lone surrogates."""

    def render(self, content: object) -> bytes:
        return json.dumps(content, separators=(",", ":"), allow_nan=False).encode()


def failure(status: int, sentence: str) -> Json:
    return Json({"error": sentence}, status)


def answer_failures(app: FastAPI) -> None:
    @app.exception_handler(GridwrightError)
    async def refused(request: Request, error: GridwrightError) -> Json:
        status = next((code for kind, code in _STATUS.items() if isinstance(error, kind)), 400)
        return failure(status, str(error))

    @app.exception_handler(OSError)
    async def unable(request: Request, error: OSError) -> Json:
        return failure(503, f"the server's machine refused: {error.strerror or error}.")

    @app.exception_handler(RequestValidationError)
    async def malformed(request: Request, error: RequestValidationError) -> Json:
        first = error.errors()[0]
        return failure(400, f"{'.'.join(map(str, first['loc']))}: {first['msg']}.")

    @app.exception_handler(HTTPException)
    async def unrouted(request: Request, error: HTTPException) -> Json:
        return Json({"error": f"{error.detail}."}, error.status_code, error.headers)
