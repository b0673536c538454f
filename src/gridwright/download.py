"""Fetches an address, within the limits on size and time."""

import time

from gridwright.core import limits
from gridwright.core.errors import PuzzleError

QUIET_SECONDS = 15
TOTAL_SECONDS = 120


def download(address: str) -> bytes:
    import httpx

    deadline = time.monotonic() + TOTAL_SECONDS
    body = bytearray()
    try:
        with httpx.stream("GET", address, follow_redirects=True, timeout=QUIET_SECONDS) as reply:
            if reply.is_error:
                raise PuzzleError(f"the site answered {reply.status_code} {reply.reason_phrase}.")
            for block in reply.iter_bytes():
                body += block
                limits.DOWNLOAD_BYTES.enforce(len(body))
                if time.monotonic() > deadline:
                    raise PuzzleError(f"the download took over {TOTAL_SECONDS} seconds.")
    except (httpx.InvalidURL, httpx.UnsupportedProtocol, UnicodeError) as error:
        raise PuzzleError(f"this is not a valid address ({error}).") from error
    except httpx.HTTPError as error:
        raise PuzzleError(
            f"the site could not be reached ({error or type(error).__name__}). "
            "If you are offline, give a saved file or a link that carries its puzzle."
        ) from error
    return bytes(body)
