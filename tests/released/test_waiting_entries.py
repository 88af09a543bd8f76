"""What a phone was holding when the server was upgraded arrives, once."""

from concurrent.futures import ThreadPoolExecutor

import pytest
from playwright.sync_api import expect

from tests.released.stored import lost, put_database, recorded
from tests.support.phone import CHROMIUM, Phone, chromium
from tests.support.server import Server

pytestmark = [
    pytest.mark.sqlite,
    pytest.mark.skipif(not CHROMIUM, reason="No browser: install Chromium, or set CHROMIUM to its path."),
]

HELD = recorded("phone-1.json")
UNSENT = """Object.entries(localStorage).some(
  ([name, item]) => /^(outbox|step):/.test(name) && !JSON.parse(item).dispute)"""


def reopen(browser, server):
    """Opens the game on a phone with the released storage, and gives the game once all is sent."""
    items = [{"name": name, "value": value} for name, value in HELD["localStorage"].items()]
    state = {"cookies": [], "origins": [{"origin": server.url, "localStorage": items}]}
    phone = Phone(browser, server.url, storage_state=state)
    phone.context.add_cookies([{"name": "scorekeeper", "value": HELD["cookie"], "url": server.url}])
    phone.open(f"/games/{HELD['game']}/play")

    # The two that had been refused are still asked about, and the half-typed cards are still there.
    phone.sees("2", "[data-sync=trouble]")
    phone.sees("North", "[data-trouble]")
    expect(phone.page.locator("[data-board] [data-place]:not(.blank)")).to_have_count(3)
    for _ in range(200):
        unsent, game = phone.page.evaluate(UNSENT), phone.api("GET", f"games/{HELD['game']}")
        if not unsent and not lost(HELD["once_sent"], game):
            break
        phone.page.wait_for_timeout(100)
    assert not unsent
    phone.context.close()
    assert phone.errors == []
    return game


def test_waiting_entries_arrive_once(tmp_path):
    def check(server):
        with chromium() as browser:
            game = reopen(browser, server)
            assert lost(HELD["once_sent"], game) == []
            assert reopen(browser, server) == game  # as if every answer had been lost

    put_database(tmp_path)
    # A thread can run one Playwright, and the browser tests keep theirs open on the main one.
    with Server(tmp_path) as server, ThreadPoolExecutor(1) as thread:
        thread.submit(check, server).result()
