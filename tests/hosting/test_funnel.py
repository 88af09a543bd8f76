"""The recipe for Tailscale Funnel, behind a local proxy that sets the headers that Funnel does."""

import re
from contextlib import closing
from http.client import HTTPConnection
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from threading import Thread
from types import SimpleNamespace

import pytest

from scorekeeper.cli import main
from scorekeeper.services.access.limits import WRONG_CODES
from tests.support.server import ROOT, Server
from tests.support.wire import Wire

HOST = "name.tailnet.ts.net"  # only ever a header


class Funnel(BaseHTTPRequestHandler):
    def forward(self):
        forwarded = {
            "X-Forwarded-Host": self.headers["Host"],
            "X-Forwarded-Proto": "https",
            "X-Forwarded-For": self.client_address[0],
            "Tailscale-Funnel-Request": "?1",
        }
        body = self.rfile.read(int(self.headers.get("Content-Length", 0)))
        with closing(HTTPConnection("127.0.0.1", self.server.behind)) as line:
            line.request(self.command, self.path, body, dict(self.headers) | forwarded)
            answer = line.getresponse()
            self.send_response_only(answer.status)
            for header in answer.getheaders():
                self.send_header(*header)
            self.end_headers()
            self.wfile.write(answer.read())

    do_GET = do_POST = do_PUT = forward


@pytest.fixture(scope="module")
def funnel(tmp_path_factory):
    recipe = re.search(r"^scorekeeper (.*\.ts\.net)$", (ROOT / "docs/hosting.md").read_text(), re.M)[1]
    with (
        Server(tmp_path_factory.mktemp("funnel"), *recipe.lower().split(), public_url=None) as server,
        ThreadingHTTPServer(("127.0.0.1", 0), Funnel) as proxy,
    ):
        proxy.behind = server.port
        Thread(target=proxy.serve_forever, daemon=True).start()
        yield SimpleNamespace(port=proxy.server_port, data=server.data)
        proxy.shutdown()


def visitor(funnel, **options):
    return Wire(funnel, headers={"Host": HOST, "Origin": f"https://{HOST}"}, **options)


def test_a_club_plays_at_its_https_address_and_strangers_found_none(funnel, capsys):
    member = visitor(funnel)
    assert member.api("POST", "games", {"players": ["North"]}).status == 403
    main(["clubs", "--host", "127.0.0.1", "--data", str(funnel.data)])
    joined = member.get(re.search(r"/i/\w+", capsys.readouterr().out)[0])
    assert {"Secure" in cookie for cookie in joined.headers.get_all("Set-Cookie")} == {True}
    assert "max-age" in joined.headers["Strict-Transport-Security"]
    game = member.start()
    assert game["table_url"].startswith(f"https://{HOST}/t/")
    assert member.enter(game, 1, 1, points=3).status == 200
    assert "Chrome may warn" not in member.get("/transfer").text


def test_one_visitors_wrong_codes_shut_out_nobody_else(funnel):
    guesser, neighbour = visitor(funnel, source="127.0.0.2"), visitor(funnel, source="127.0.0.3")
    statuses = [guesser.submit("/join", {"code": "A"}).status for _ in range(WRONG_CODES.most + 1)]
    assert (statuses[-1], neighbour.submit("/join", {"code": "A"}).status) == (429, 422)
