"""A web client that obeys robots.txt and Retry-After, and waits between requests."""

import time
from collections.abc import Callable
from datetime import UTC
from email.utils import parsedate_to_datetime
from typing import NamedTuple

import httpx
from protego import Protego

from gridwright.core import limits
from gridwright.core.errors import GridwrightError
from gridwright.download import web_client

AGENT = "Gridwright"

_ATTEMPTS = 4
_REDIRECTS = 5


class Reply(NamedTuple):
    response: httpx.Response
    body: bytes


class PoliteClient:
    def __init__(self, delay: float, tell: Callable[[str], object]) -> None:
        self._client = web_client()
        self._client.headers["User-Agent"] = AGENT
        self._delay, self._tell = delay, tell
        self._robots: dict[httpx.URL, Protego] = {}
        self._last_reply = float("-inf")

    def close(self) -> None:
        self._client.close()

    def get(self, address: str) -> bytes:
        try:
            response, body = self._follow(httpx.URL(address), self._obey_robots)
        except (httpx.InvalidURL, httpx.UnsupportedProtocol, UnicodeError) as error:
            raise GridwrightError(f"{address} is not an http or https address.") from error
        if not response.is_success:
            raise GridwrightError(_answered(response))
        return body

    def _obey_robots(self, url: httpx.URL) -> None:
        place = url.join("/robots.txt")
        if place not in self._robots:
            # By RFC 9309 a missing file allows everything, and a failing server nothing.
            response, body = self._follow(place, lambda url: None)
            text = body.decode("utf-8-sig", "replace") if response.is_success else ""
            self._robots[place] = Protego.parse(text)
        robots = self._robots[place]
        if not robots.can_fetch(str(url), AGENT):
            raise GridwrightError(f"{place} asks programs not to fetch {url.path}.")
        self._delay = max(self._delay, robots.crawl_delay(AGENT) or 0)

    def _follow(self, url: httpx.URL, permit: Callable[[httpx.URL], None]) -> Reply:
        for _ in range(_REDIRECTS + 1):
            permit(url)
            reply = self._persist(url)
            if reply.response.next_request is None:
                return reply
            url = reply.response.next_request.url
        raise GridwrightError(f"{url} redirects more than {_REDIRECTS} times.")

    def _persist(self, url: httpx.URL) -> Reply:
        asked = 0.0
        for attempt in range(_ATTEMPTS):
            self._wait(max(asked, self._delay * 2**attempt))
            try:
                reply = self._request(url)
            except httpx.UnsupportedProtocol:
                raise
            except httpx.HTTPError as error:
                asked, trouble = 0, f"{url} could not be reached ({error or type(error).__name__})."
                continue
            finally:
                self._last_reply = time.monotonic()
            if not (reply.response.is_server_error or reply.response.status_code == 429):
                return reply
            asked, trouble = _retry_after(reply.response), _answered(reply.response)
        raise GridwrightError(trouble)

    def _wait(self, seconds: float) -> None:
        left = self._last_reply + seconds - time.monotonic()
        if left > limits.RETRY_SECONDS.most:
            raise GridwrightError(f"the site asks to be left for {seconds:,.0f} s. Try it later.")
        if left > 5:
            self._tell(f"Waiting {left:.0f} s before the next request.")
        time.sleep(max(left, 0))

    def _request(self, url: httpx.URL) -> Reply:
        body, deadline = bytearray(), time.monotonic() + limits.DOWNLOAD_SECONDS.most
        with self._client.stream("GET", url) as response:
            for block in response.iter_bytes():
                body += block
                limits.DOWNLOAD_BYTES.enforce(len(body))
                if time.monotonic() > deadline:
                    raise GridwrightError(f"{url} took over {limits.DOWNLOAD_SECONDS} to send.")
        return Reply(response, bytes(body))


def _answered(response: httpx.Response) -> str:
    return f"{response.url} answered {response.status_code} {response.reason_phrase}."


def _retry_after(response: httpx.Response) -> float:
    """The header is a number of seconds or a date."""
    value = response.headers.get("retry-after", "").strip()
    if value.isdecimal():
        return float(value)
    try:
        moment = parsedate_to_datetime(value)
    except (ValueError, OverflowError):
        return 0
    return moment.replace(tzinfo=moment.tzinfo or UTC).timestamp() - time.time()
