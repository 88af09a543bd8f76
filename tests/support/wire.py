"""A device that talks to real servers on loopback."""

import json
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing
from http.client import HTTPConnection, HTTPException, HTTPMessage, HTTPSConnection
from http.cookies import SimpleCookie
from threading import Barrier
from typing import NamedTuple
from urllib.parse import urlencode

from tests.support.client import FOUR, token_in

NO_ANSWER = (OSError, HTTPException)


class Answer(NamedTuple):
    status: int
    headers: HTTPMessage
    text: str

    @property
    def json(self):
        return json.loads(self.text)


class Wire:
    """`server` is anything with a port. `headers` go with every request, and `tls` is an SSL context."""

    def __init__(self, server, cookies=None, headers=None, tls=None, source="127.0.0.1"):
        self.port, self.tls, self.source = server.port, tls, source
        self.cookies, self.headers = dict(cookies or {}), headers or {}

    def at(self, server):
        """The same device, at another server."""
        return Wire(server, self.cookies, self.headers)

    @property
    def cookie_header(self):
        return "; ".join(f"{name}={value}" for name, value in self.cookies.items())

    def ask(self, method, path, body=None, headers=None):
        kind, more = (HTTPSConnection, {"context": self.tls}) if self.tls else (HTTPConnection, {})
        with closing(
            kind("127.0.0.1", self.port, timeout=60, source_address=(self.source, 0), **more)
        ) as line:
            line.request(
                method, path, body, {"Cookie": self.cookie_header, **self.headers, **(headers or {})}
            )
            response = line.getresponse()
            answer = Answer(response.status, response.headers, response.read().decode(errors="replace"))
        for header in answer.headers.get_all("Set-Cookie", []):
            self.cookies.update({name: morsel.value for name, morsel in SimpleCookie(header).items()})
        return answer

    def get(self, path, headers=None):
        return self.ask("GET", path, headers=headers)

    def api(self, method, path, body=None):
        return self.ask(
            method, f"/api/v1/{path}", body and json.dumps(body), {"Content-Type": "application/json"}
        )

    def token(self):
        return token_in(self.get("/join"))

    def submit(self, path, fields, token=None):
        body = urlencode({"csrf_token": token or self.token(), **fields})
        return self.ask("POST", path, body, {"Content-Type": "application/x-www-form-urlencoded"})

    def start(self, players=FOUR, **rules):
        answer = self.api("POST", "games", {"players": list(players), "rules": rules})
        assert answer.status == 201, answer.text
        return answer.json

    def read(self, game):
        return self.api("GET", f"games/{game['id']}").json

    def enter(self, game, hole, seat, **body):
        return self.api("PUT", f"games/{game['id']}/holes/{hole}/seats/{seat}", body)


def together(count, act):
    """The results of `act(0)` to `act(count - 1)`, all begun at one moment."""
    start = Barrier(count)
    with ThreadPoolExecutor(count) as pool:
        return list(pool.map(lambda number: (start.wait(), act(number))[1], range(count)))
