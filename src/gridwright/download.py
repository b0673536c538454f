"""Fetches an address, within the limits on size and time."""

import time

from gridwright.core import limits
from gridwright.core.errors import PuzzleError


def download(address: str) -> bytes:
    import httpx

    began, patience = time.monotonic(), limits.SILENCE_SECONDS.most
    body = bytearray()
    try:
        with httpx.stream("GET", address, follow_redirects=True, timeout=patience) as reply:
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
