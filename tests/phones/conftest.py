import logging
from pathlib import Path
from threading import Thread

import pytest
from werkzeug.serving import make_server

from tests.support.node import run_js

_PHONES = (Path(__file__).parents[1] / "support" / "phones.mjs").as_uri()
_AROUND = """
const { Phone } = await import(data.module);
const script = await (await fetch(`${data.url}/static/any/js/play/games.js`)).text();
const phones = data.cookies.map((cookie) => new Phone(data.url, script, cookie));
for (const phone of phones) await phone.visit(data.game);
const [one, two] = phones;
const api = async (method, path, body) => {
  const headers = { Cookie: one.cookie, "Content-Type": "application/json" };
  return (await fetch(`${data.url}/api/v1/${path}`, { method, headers, body: JSON.stringify(body) })).json();
};
"""


@pytest.fixture
def on_phones(app, client, new_client):
    """Runs a script with the club's `phones`, `one` and `two` among them, each with the game in hand."""
    logging.getLogger("werkzeug").setLevel(logging.ERROR)
    server = make_server("127.0.0.1", 0, app, threaded=True)
    Thread(target=server.serve_forever, args=[0.01]).start()

    def run(game_id, source, count=2, **data):
        others = [new_client() for _ in range(count - 1)]
        for other in others:
            other.open_link(client.get("/api/v1/club").json["invite_url"])
        cookies = [f"scorekeeper={each.http.get_cookie('scorekeeper').value}" for each in (client, *others)]
        url = f"http://127.0.0.1:{server.port}"
        return run_js(
            _AROUND + source, {"module": _PHONES, "url": url, "cookies": cookies, "game": game_id, **data}
        )

    yield run
    server.shutdown()
    server.server_close()
