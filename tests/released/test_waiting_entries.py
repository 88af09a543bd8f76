"""What a phone was holding when the server was upgraded arrives, once."""

from concurrent.futures import ThreadPoolExecutor

import pytest
from playwright.sync_api import expect

from tests.released.stored import put_database, recorded
from tests.support.phone import CHROMIUM, Phone, chromium
from tests.support.server import Server

pytestmark = [
    pytest.mark.sqlite,
    pytest.mark.skipif(not CHROMIUM, reason="No browser: install Chromium, or set CHROMIUM to its path."),
]

HELD = recorded("phone-1.json")


def reopen(browser, server, asked):
    """Opens the game on a phone with the released storage, and gives the game once all is sent."""
    items = [{"name": name, "value": value} for name, value in HELD["localStorage"].items()]
    state = {"cookies": [], "origins": [{"origin": server.url, "localStorage": items}]}
    phone = Phone(browser, server.url, storage_state=state)
    phone.context.add_cookies([{"name": "scorekeeper", "value": HELD["cookie"], "url": server.url}])
    phone.open(f"/games/{HELD['game']}/play")

    # What had been refused is still asked about, and the half-typed cards are still there.
    if asked:
        phone.sees("East · Hole 2", "[data-trouble]")
        phone.tap("[data-answer=theirs]")
    expect(phone.page.locator("[data-board] [data-place]:not(.blank)")).to_have_count(3)
    phone.saved()
    game = phone.api("GET", f"games/{HELD['game']}")
    phone.context.close()
    assert phone.errors == []
    return game


def scores(game):
    entries = ((hole["hole"], entry) for hole in game["holes"] for entry in hole["entries"])
    return {(hole, entry["seat"]): entry["layout"] or entry["points"] for hole, entry in entries}


def test_waiting_entries_arrive_once(tmp_path):
    def check(server):
        with chromium() as browser:
            game = reopen(browser, server, asked=True)
            # The joker that the first release refused now counts, since the jokers' value lands with it.
            assert scores(game) == scores(HELD["once_sent"]) | {(2, 1): "X K K / K K K"}
            assert reopen(browser, server, asked=False) == game  # as if every reply had been lost

    put_database(tmp_path)
    # A thread can run one Playwright, and the browser tests keep theirs open on the main one.
    with Server(tmp_path) as server, ThreadPoolExecutor(1) as thread:
        thread.submit(check, server).result()
