"""Fetches an address, within the limits on size and time."""

from __future__ import annotations

import time
from typing import TYPE_CHECKING

from gridwright.core import limits
from gridwright.core.errors import PuzzleError

if TYPE_CHECKING:
    import httpx


def web_client() -> httpx.Client:
    import httpx

    try:
        return httpx.Client(timeout=limits.SILENCE_SECONDS.most)
    except (ImportError, ValueError, httpx.InvalidURL) as error:
        raise PuzzleError(
            "the proxy cannot be used. "
            "Give ALL_PROXY, HTTP_PROXY and HTTPS_PROXY an http:// address, or unset them."
        ) from error


def download(address: str) -> bytes:
    import httpx

    began, body = time.monotonic(), bytearray()
    try:
        with web_client() as client, client.stream("GET", address, follow_redirects=True) as reply:
            if reply.is_error:
                raise PuzzleError(f"the site answered {reply.status_code} {reply.reason_phrase}.")
            for block in reply.iter_bytes():
                body += block
                limits.DOWNLOAD_BYTES.enforce(len(body))
                limits.DOWNLOAD_SECONDS.enforce(time.monotonic() - began)
    except (httpx.InvalidURL, httpx.UnsupportedProtocol, UnicodeError) as error:
        raise PuzzleError(f"this is not a valid address ({error}).") from error
    except httpx.HTTPError as error:
        raise PuzzleError(
            f"the site could not be reached ({error or type(error).__name__}). "
            "If you are offline, give a saved file or a link that carries its puzzle."
        ) from error
    return bytes(body)
