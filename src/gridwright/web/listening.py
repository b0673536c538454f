"""The server's socket and addresses. It listens before the slow imports, so a browser can start."""

import secrets
import socket
from contextlib import suppress
from dataclasses import dataclass
from ipaddress import IPv4Address

from gridwright.core.errors import GridwrightError
from gridwright.library.database import Database
from gridwright.service.start import Start
from gridwright.startup import importing

# A browser keeps unsent moves by port, so the port stays the same from one start to the next.
USUAL_PORTS = range(8981, 8991)

_LOOPBACK = "127.0.0.1"


@dataclass(frozen=True)
class Listener:
    socket: socket.socket
    token: str | None

    def link(self, host: str = _LOOPBACK) -> str:
        query = f"?token={self.token}" if self.token else ""
        return f"http://{host}:{self.socket.getsockname()[1]}/{query}"

    def serve(self, library: Database, start: Start) -> None:
        """Answer until interrupted."""
        with importing():
            import uvicorn

            from gridwright.web.app import create_app

            config = uvicorn.Config(
                create_app(library, start, self.token),
                log_level="error",
                lifespan="off",
                ws="none",
                proxy_headers=False,
                server_header=False,
                timeout_graceful_shutdown=1,
            )
        with suppress(KeyboardInterrupt):
            uvicorn.Server(config).run([self.socket])


def listen(port: int | None = None, *, lan: bool = False) -> Listener:
    """On the port asked for, or else the first usual one that is free, or else any."""
    for attempt in (*USUAL_PORTS, 0) if port is None else (port,):
        try:
            bound = socket.create_server(("" if lan else _LOOPBACK, attempt))
        except OSError as error:
            cause = (error.strerror or str(error)).partition(" (")[0]
        else:
            # Accepted sockets inherit this. Without it each small answer waits 40 ms for an ACK.
            bound.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
            return Listener(bound, secrets.token_urlsafe(16) if lan else None)
    raise GridwrightError(f"cannot listen on port {attempt}: {cause}. Choose another with --port.")


def network_addresses() -> list[str]:
    """This machine's addresses as its interfaces list them, those of a home network first."""
    import ifaddr

    found = [
        IPv4Address(address.ip)
        for adapter in ifaddr.get_adapters()
        for address in adapter.ips
        if address.is_IPv4
    ]
    reachable = [ip for ip in found if not (ip.is_loopback or ip.is_link_local)]
    # Containers and virtual machines mostly take 172.x, which a phone cannot reach.
    return sorted(
        map(str, reachable), key=lambda ip: (not ip.startswith("192.168."), ip.startswith("172."))
    )
