"""A trip with no server. These really stop it, and really restart the browser."""

import json
import shutil
from datetime import UTC, datetime

import pytest
from playwright.sync_api import expect

from tests.support.phone import Phone, Profile
from tests.support.server import ROOT, Server

pytestmark = pytest.mark.slow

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


def ready(phone):
    expect(phone.page.locator("[data-trip]")).to_contain_text("Ready for a trip")


def totals(phone):
    games = reversed(phone.api("GET", "games")["games"])
    return [(game["played_on"], {seat["name"]: seat["total"] for seat in game["seats"]}) for game in games]


@pytest.mark.parametrize("host", ["table.test", "localhost"])
def test_a_weekend_arrives_whole_on_its_own_nights_from_an_old_copy_of_the_page(restart, tmp_path, host):
    for folder in ("scorekeeper", "templates", "static"):
        shutil.copytree(ROOT / folder, tmp_path / folder)
    with Server(tmp_path / "data", host=host, root=tmp_path) as server:
        phone = restart(server.url)
        first = phone.start(TWO, holes=1)
        phone.cards("A 2 3 4 5 6")
        phone.saved()
        ready(phone)
        tab = phone.page.url
        server.kill()

        phone = restart(server.url)
        phone.page.clock.set_fixed_time(datetime(2025, 7, 5, 5, 30, tzinfo=UTC))  # 01:30, still Friday night
        phone.open(tab).cards("K K K K K A")
        phone.sees("East wins", "[data-winner]")
        phone.tap("[data-rematch]")
        phone.cards("K K K K K 3  K K K K K 4")
        phone.sees("1 game only here", "[data-sync]")

        phone = restart(server.url)
        phone.page.clock.set_fixed_time(datetime(2025, 7, 6, 23, tzinfo=UTC))
        phone.open("/play").sees("North wins", "[data-winner]")
        phone.press("Menu")
        phone.press("New game")
        phone.page.get_by_label("Another player").fill("South")
        phone.press("Start game")
        phone.cards("K K K K K 5")
        phone.sees("2 games only here", "[data-sync]")

        with (tmp_path / "static/js/play.js").open("a") as script:
            script.write('document.body.dataset.upgraded = "";\n')
        fingerprint = phone.page.evaluate("localStorage.page")
        server.start()
        phone.saved()
        assert sorted(totals(phone)) == [
            ("2025-07-04", {"North": 3, "East": 4}),
            ("2025-07-06", {"North": 5, "East": 0, "South": 0}),
            (first["played_on"], {"North": 17, "East": 1}),
        ]
        phone.page.wait_for_function("(old) => localStorage.page !== old", arg=fingerprint)
        server.kill()
        phone = restart(server.url).open("/play")
        expect(phone.page.locator("body[data-upgraded] [data-whose]")).to_contain_text("East")


@pytest.mark.parametrize("host", ["table.test", "localhost"])
def test_in_an_outage_home_and_the_scorecard_lead_to_the_truth_for_a_host_and_a_guest(
    new_phone, tmp_path, host
):
    with Server(tmp_path, host=host) as server:
        phone, guest = new_phone(server.url), new_phone(server.url)
        game = phone.start(TWO, holes=1)
        ready(phone)
        guest.open(game["table_url"]).open(f"/games/{game['id']}")
        guest.page.wait_for_function("() => localStorage.page")
        phone.open("/").sees("Still playing")
        guest.enter(game, [3, None])
        guest.sees("3", "[data-slot='1:1']")
        server.kill()

        guest.tap("a.primary")
        guest.cards("K K K K K A")
        guest.sees("East wins", "[data-winner]")
        if host == "localhost":
            guest.open("/").sees("East wins", "[data-winner]")
            guest.page.reload()
            guest.sees("East wins", "[data-winner]")

        phone.page.evaluate("document.dispatchEvent(new Event('visibilitychange'))")  # unlocked again
        phone.sees("Offline", "body:has([data-keypad]) [data-sync]")
        phone.press("Menu")
        assert "/play#" in phone.page.url


def test_waiting_games_go_to_a_new_address_and_into_a_file_and_arrive_once(new_phone, tmp_path):
    with Server(tmp_path) as server:
        phone = new_phone(server.url)
        phone.start(TWO, holes=1)
        ready(phone)
        invite = phone.api("GET", "club")["invite_url"].removeprefix(server.url)
        phone.context.route(f"{server.url}/api/**", lambda route: route.abort())
        phone.cards("K K K K K A  K K K K K 3")
        phone.tap("[data-rematch]")
        phone.cards("K K K K K 4")
        phone.press("1 game only here")
        with phone.page.expect_download() as download:
            phone.press("Save as a file")
        file = tmp_path / download.value.suggested_filename
        download.value.save_as(file)
        assert len(json.loads(file.read_text())["games"]) == 2

        phone.press("1 game only here")
        phone.press("The server has a new address")
        phone.page.get_by_label("The server’s new address").fill(f"127.0.0.1:{server.port}")
        phone.press("Go there")
        phone.press("Add 2 games")
        phone.sees("East", "[data-whose]")
        phone.press("1 game only here")
        phone.sees("not in that club", "[data-waiting]")
        phone.open(server.local_url + invite).sees("Recent games")
        arrived = [{"North": 1, "East": 3}, {"North": 4, "East": 0}]
        assert [game for _, game in totals(phone)] == arrived

        phone.open(f"{server.local_url}/transfer")
        phone.page.set_input_files("input[type=file]", file)
        phone.tap("form:has([type=file]) button")
        phone.sees("2 already here.")
        phone.press("Another file")
        assert [game for _, game in totals(phone)] == arrived
