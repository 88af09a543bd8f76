"""A trip with no server. These really stop it, and really restart the browser."""

import shutil
from contextlib import contextmanager
from datetime import UTC, datetime
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from threading import Thread

import pytest
from playwright.sync_api import expect

from tests.support.phone import Phone, Profile
from tests.support.server import ROOT, Server

TWO = ("North", "East")


@pytest.fixture
def restart(browser, tmp_path):
    """Gives one phone, with its browser started afresh each time."""
    phones = []

    def start(url):
        if phones:
            phones[-1].context.close()
        phones.append(Phone(Profile(browser, tmp_path / "profile"), url, timezone_id="America/New_York"))
        return phones[-1]

    yield start
    phones[-1].context.close()
    assert [error for phone in phones for error in phone.errors] == []


@contextmanager
def stranger(port, status):
    """A tunnel or a host, which answers in the app's place."""

    class Answer(BaseHTTPRequestHandler):
        def do_GET(self):
            self.send_response(status)
            self.send_header("Content-Type", "application/json")
            self.end_headers()
            self.wfile.write(b'{"error": "No such tunnel"}')

        do_POST = do_GET

    with ThreadingHTTPServer(("127.0.0.1", port), Answer) as host:
        Thread(target=host.serve_forever, args=[0.02]).start()
        try:
            yield
        finally:
            host.shutdown()


def totals(phone):
    games = reversed(phone.api("GET", "games")["games"])
    return [(game["played_on"], {seat["name"]: seat["total"] for seat in game["seats"]}) for game in games]


def test_an_evening_at_a_cabin_on_plain_http(restart, tmp_path):
    with Server(tmp_path / "data") as server:
        phone = restart(server.url)
        first = phone.start(TWO, holes=1)
        phone.page.keyboard.type("a23456kkkkka")
        phone.saved()
        phone.kept()
        server.kill()

        phone = restart(server.url)
        keyboard = phone.page.keyboard
        phone.open("/games/new").sees("Who is playing?")
        phone.open("about:blank").open("/").sees("Tonight")
        phone.press("History")
        phone.sees("needs a connection", ".toast")
        phone.tap("[data-new-game]")
        phone.press("Start game")
        keyboard.type("kkkkk3kkkkk9")

        phone.menu("Play on to 18 holes")
        phone.sees("This is now a game of 18 holes.")
        phone.taps = 0
        phone.menu("Players")
        phone.tap("[data-new-player]")
        keyboard.type("Sooth")
        phone.press("Add")
        phone.sees("Sooth joins on hole 2.")
        assert phone.taps == 4
        phone.menu("Players", "Sooth")
        phone.page.get_by_label("Is the name wrong?").fill("South")
        phone.press("Fix the spelling")
        phone.menu("Players")
        phone.press("Move South up")
        phone.tap("[data-pause] .row:has-text('North')")
        phone.press("North has left")
        phone.menu("Players", "North")
        phone.press("North is back")
        phone.menu("Players", "North")
        phone.press("North has left")
        phone.tap("[data-next-hole]")
        keyboard.type("kkkkk4kkkkk5")

        phone.menu("Rule card")
        phone.sees("after hole 18 wins")
        phone.sees("Pair of", ".rule-card")
        phone.sees("needs a connection", ".unavailable:has-text('Print it')")
        phone.press("Back")
        phone.press("Add phones")
        phone.sees("needs a connection", ".toast")
        phone.menu("Stop early", "Finish now")
        phone.sees("South wins", "[data-winner]")  # North has the lowest total, but left
        phone.press("Share")
        assert shared(phone) == ["South wins", "1st  South  13", "2nd  East  14", "–  North  3"]
        phone.press("Done")
        expect(phone.page.locator(".night .ranking bdi")).to_have_text(["South", "East", "North"])
        phone.press("Share")
        on_the_phone = shared(phone)
        assert on_the_phone[0].startswith("1st  South  1.0 points a game")
        phone.sees("Kept on this phone", "[data-sync]")

        server.start()
        phone.saved()
        assert [game for _, game in totals(phone)] == [
            {"North": 17, "East": 1},
            {"North": 3, "South": 13, "East": 14},
        ]
        phone.page.reload()
        phone.press("Share")
        assert shared(phone) == on_the_phone
        phone.open(f"/history/nights/{first['played_on']}")
        expect(phone.page.locator(".ladder bdi")).to_have_text(["South", "East", "North"])


def shared(phone):
    """The lines under the date."""
    text = phone.page.get_by_label("The result", exact=True).input_value()
    phone.press("Close")
    return text.splitlines()[1:]


@pytest.mark.slow
@pytest.mark.parametrize("host", ["table.test", "localhost"])
def test_a_weekend_arrives_whole_on_its_own_nights_from_an_old_copy_of_the_page(restart, tmp_path, host):
    for folder in ("scorekeeper", "templates", "static"):
        shutil.copytree(ROOT / folder, tmp_path / folder)
    with Server(tmp_path / "data", host=host, root=tmp_path) as server:
        phone = restart(server.url)
        first = phone.start(TWO, holes=1)
        phone.cards("A 2 3 4 5 6")
        phone.saved()
        phone.kept()
        tab = phone.page.url
        server.kill()
        phone.page.evaluate(
            "localStorage.removeItem('v3:clock')"
        )  # it would not go back before their last meeting

        phone = restart(server.url)
        phone.page.clock.set_fixed_time(datetime(2025, 7, 5, 5, 30, tzinfo=UTC))  # 01:30, still Friday night
        phone.open(tab).cards("K K K K K A")
        phone.sees("East wins", "[data-winner]")
        phone.tap("[data-rematch]")
        phone.cards("K K K K K 3  K K K K K 4")
        phone.sees("Kept on this phone", "[data-sync]")

        phone = restart(server.url)
        phone.page.clock.set_fixed_time(datetime(2025, 7, 6, 23, tzinfo=UTC))
        phone.open("/").sees("Fri 4 Jul")
        phone.press("New game")
        phone.seat("South")
        phone.press("Start game")
        phone.cards("K K K K K 5")
        phone.sees("Kept on this phone", "[data-sync]")

        with (tmp_path / "static/built/js/whole.js").open("a") as script:
            script.write('document.body.dataset.upgraded = "";\n')
        fingerprint = phone.page.evaluate("localStorage['v3:page']")
        server.start()
        phone.saved()
        assert sorted(totals(phone)) == [
            ("2025-07-04", {"North": 3, "East": 4}),
            ("2025-07-06", {"North": 5, "East": 0, "South": 0}),
            (first["played_on"], {"North": 17, "East": 1}),
        ]
        phone.page.wait_for_function("(old) => localStorage['v3:page'] !== old", arg=fingerprint)
        server.kill()
        phone = restart(server.url).open("/play")
        expect(phone.page.locator("body[data-upgraded] [data-game]").first).to_contain_text(
            "Carry on at hole 1"
        )


@pytest.mark.slow
@pytest.mark.parametrize("host", ["table.test", "localhost"])
def test_in_an_outage_home_and_the_scorecard_lead_to_the_truth_for_a_host_and_a_guest(
    new_phone, tmp_path, host
):
    with Server(tmp_path, host=host) as server:
        phone, guest = new_phone(server.url), new_phone(server.url)
        game = phone.start(TWO, holes=1)
        phone.kept()
        guest.open(game["table_url"]).open(f"/games/{game['id']}")
        guest.kept()
        phone.open("/").sees("Still playing")
        guest.enter(game, [3, None])
        guest.sees("3", "[data-slot='1:1']")
        server.kill()

        guest.tap("a.primary")
        guest.cards("K K K K K A")
        guest.sees("East wins", "[data-winner]")
        if host == "localhost":
            guest.page.reload()
            guest.sees("East wins", "[data-winner]")
            for status in (503, 404, 521, 530):
                with stranger(server.port, status):
                    guest.open(f"/games/{game['id']}").sees("East wins", "[data-winner]")
                    guest.open("/history").sees("History needs a connection")
                    guest.sees("Kept on this phone", "[data-sync]")

        phone.page.evaluate("document.dispatchEvent(new Event('visibilitychange'))")  # unlocked again
        phone.sees("Offline", "[data-sync]")
        phone.tap("[data-game]")
        phone.press("Menu")
        phone.sees("needs a connection", ".unavailable:has-text('This game’s page')")
