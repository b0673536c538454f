"""The guards, on a server of our own, reached through loopback."""

import http.client
import re
from ipaddress import ip_address

import pytest

from gridwright.core import limits
from gridwright.web.listening import listen, network_addresses
from support.server import serving


@pytest.fixture(scope="module")
def server(tmp_path_factory):
    with serving(tmp_path_factory.mktemp("home")) as running:
        yield running


@pytest.fixture(scope="module")
def lan(tmp_path_factory):
    with serving(tmp_path_factory.mktemp("home"), "--lan") as running:
        yield running


def status(server, path="/api/settings", method="GET", **headers):
    with server.client() as client:
        named = {name.replace("_", "-"): value for name, value in headers.items()}
        return client.request(method, path, headers=named).status_code


def test_the_server_listens_on_loopback_and_keeps_to_its_usual_port():
    with listen().socket as first, listen().socket as second:
        address = first.getsockname()
        assert address[0] == "127.0.0.1"
        assert second.getsockname() != address
    with listen().socket as again:
        assert again.getsockname() == address


def test_a_port_in_use_is_named(server, cli):
    refused = cli("play", "--no-browser", "--port", server.port)
    assert (refused.returncode, refused.stdout) == (2, "")
    assert f"cannot listen on port {server.port}" in refused.stderr


@pytest.mark.parametrize("host", ["other.test", "localhost.other.test", "127.0.0.1.test", "["])
def test_another_sites_name_is_refused(server, host):
    assert status(server, "/", host=host) == 403


def test_localhost_is_the_same_server(server):
    assert status(server, host=f"localhost:{server.port}") == 200


@pytest.mark.parametrize("origin", ["http://other.test", "null", "http://127.0.0.1:1"])
def test_another_sites_page_is_refused(server, origin):
    assert status(server, "/api/progress", "DELETE", origin=origin) == 403
    assert status(server, "/api/progress", "DELETE", origin=server.url) == 200


def test_another_site_may_link_to_a_page_but_not_to_the_library_behind_it(server):
    assert status(server, "/library", sec_fetch_site="cross-site") == 200
    assert status(server, "/api/start", sec_fetch_site="cross-site") == 403


@pytest.mark.parametrize("path", ["/library", "/api/thumbnail?collection=lyne&number=0", "/none"])
def test_every_answer_forbids_inline_and_foreign_scripts(server, path):
    with server.client() as client:
        policy = client.get(path).headers["content-security-policy"]
    assert policy.startswith("default-src 'self';")
    assert "unsafe" not in policy
    assert re.search(r"; script-src 'self' 'sha256-[^' ]+';", policy)


def test_only_the_pages_files_are_served(server):
    assert status(server, "/page/%2e%2e/web/app.py") == 404


def test_a_body_that_says_it_is_too_large_is_refused_unread(server):
    connection = http.client.HTTPConnection("127.0.0.1", server.port, timeout=30)
    size = {"Content-Length": limits.REQUEST_BYTES.most + 1}
    connection.request("POST", "/api/puzzles", headers=size)
    assert connection.getresponse().status == 413
    connection.close()


def test_a_body_that_proves_too_large_or_too_deep_is_refused(server):
    blocks = (bytes(limits.MIB) for _ in range(limits.REQUEST_BYTES.most // limits.MIB + 1))
    with server.client() as client:
        assert client.post("/api/collections?name=big", content=blocks).status_code == 413
        shouted = {"content-type": "Application/JSON"}
        assert client.put("/api/settings", content="[" * 99, headers=shouted).status_code == 413
        deep = client.put("/api/settings", content="[" * 100_000)
    assert (deep.status_code, "nesting" in deep.json()["error"]) == (413, True)


def test_on_the_network_nothing_is_served_without_the_token(lan):
    for path in ("/library", "/page/icon.svg", "/api/start", "/library?token=guess", "/?token=é"):
        assert status(lan, path) == 403


def test_the_token_becomes_a_cookie_and_leaves_the_address(lan):
    token = lan.link.partition("token=")[2]
    with lan.client() as phone:
        welcome = phone.get(f"/library?grade=easy&token={token}")
        assert welcome.headers["location"] == f"{lan.url}/library?grade=easy"
        assert "httponly" in welcome.headers["set-cookie"].lower()
        assert phone.get("/api/start").status_code == 200
    assert status(lan, authorization=f"Bearer {token}", host="other.test") == 403
    for address in network_addresses():
        assert not ip_address(address).is_loopback
        assert status(lan, authorization=f"Bearer {token}", host=address) == 200
