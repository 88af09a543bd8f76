"""The server moves to a new address, or goes back to a backup."""

import json
import time

import pytest

from scorekeeper.golf.rulebook import planning
from tests.support.node import run_js
from tests.support.server import Server

pytestmark = pytest.mark.slow

TWO = ("North", "East")
# What a phone stores after whole games for four, played with no server.
PLAY = """
const { Ledger } = await load("ledger/ledger.ts");
const { Store } = await load("ledger/store.ts");
const held = new Map(Object.entries(data.stored));
const backing = { getItem: held.get.bind(held), setItem: held.set.bind(held), length: 0 };
const newKey = () => crypto.randomUUID().replaceAll("-", "").slice(-12);
const planFor = (await load("golf/plan.ts")).planner(data.book);
const ledger = new Ledger({ store: new Store(backing), now: Date.now, newKey, changed() {}, planFor });
const card = (at) => "A23456789JQK"[(at * at + (at >> 3)) % 12];
for (let dealt = 0, games = 0; games < data.games; games++) {
  const ref = ledger.start({ names: ["North", "East", "South", "West"], name: "Golf", rules: {}, dealer: 1 });
  for (let at = 0; at < 36; at++) {
    const layout = [0, 1].map(() => [0, 1, 2].map(() => card(dealt++)).join(" ")).join(" / ");
    ledger.act(ledger.game(ref), { kind: "score", hole: 1 + (at >> 2), seat: 1 + (at % 4), layout });
  }
}
return JSON.stringify(Object.fromEntries(held));
"""


def totals(phone):
    games = reversed(phone.api("GET", "games")["games"])
    return [[seat["total"] for seat in game["seats"]] for game in games]


def cut_off(phone, server):
    phone.kept()
    phone.context.route(f"{server.url}/api/**", lambda route: route.abort())


def show_waiting(phone):
    phone.press("Kept on this phone")
    phone.tap("dialog summary")


def move(phone, server):
    show_waiting(phone)
    phone.press("The club has a new address")
    phone.page.get_by_label("The new address").fill(f"127.0.0.1:{server.port}")
    phone.press("Go there")


def test_waiting_games_go_to_a_new_address_and_into_a_file_and_arrive_once(phone, server, tmp_path):
    phone.start(TWO, holes=1)
    invite = phone.api("GET", "club")["invite_url"].removeprefix(server.url)
    cut_off(phone, server)
    phone.cards("K K K K K A  K K K K K 3")
    phone.tap("[data-rematch]")
    phone.cards("K K K K K 4")
    show_waiting(phone)
    with phone.page.expect_download() as download:
        phone.press("Save as a file")
    file = tmp_path / download.value.suggested_filename
    download.value.save_as(file)
    assert len(json.loads(file.read_text())["games"]) == 2
    phone.press("Close")

    move(phone, server)
    phone.press("Add 2 games")
    phone.press("Kept on this phone")
    phone.sees("Get back in", "dialog")
    phone.open(server.local_url + invite).sees("Still playing")
    phone.saved()
    assert totals(phone) == [[1, 3], [4, 0]]

    phone.open(f"{server.local_url}/transfer")
    phone.page.set_input_files("input[type=file]", file)
    phone.tap("form:has([type=file]) button")
    phone.sees("2 already here.")
    phone.press("Another file")
    assert totals(phone) == [[1, 3], [4, 0]]


def test_two_hundred_waiting_games_go_to_a_new_address(phone, server):
    phone.start(TWO)
    cut_off(phone, server)
    stored = run_js(
        PLAY, {"stored": phone.page.evaluate("({...localStorage})"), "games": 200, "book": planning()}
    )
    phone.page.evaluate("(stored) => void Object.assign(localStorage, JSON.parse(stored))", stored)
    phone.page.reload()
    move(phone, server)
    phone.press("Add 200 games")
    phone.page.reload()
    phone.tap("[data-sync]")
    phone.sees("200 games have not been sent")
    steps = "Object.entries(localStorage).filter(([name]) => name.startsWith('v3:step:')).sort()"
    carried = dict(json.loads(phone.page.evaluate(f"JSON.stringify({steps})")))
    assert carried == {name: step for name, step in json.loads(stored).items() if name.startswith("v3:step:")}


def test_a_phone_sends_again_what_a_restored_server_has_lost(new_phone, tmp_path):
    with Server(tmp_path) as server:
        phone = new_phone(server.url)
        keyboard = phone.page.keyboard
        phone.start(TWO, holes=2)
        keyboard.type("kkkkkakkkkk3")
        phone.saved()
        server.run("backup", tmp_path / "copy.sqlite3")
        phone.tap("[data-next-hole]")
        keyboard.type("kkkkk4kkkkk5")
        phone.tap("[data-rematch]")
        keyboard.type("kkkkk6")
        phone.saved()
        server.kill()
        keyboard.type("kkkkk7")
        phone.sees("Kept on this phone", "[data-sync]")
        server.run("restore", tmp_path / "copy.sqlite3")
        server.start()
        # What waits goes first. Only then does the phone ask about its other games.
        deadline = time.monotonic() + 30
        while (held := totals(phone)) != [[5, 8], [6, 7]]:
            assert time.monotonic() < deadline, held
            phone.page.wait_for_timeout(200)
        phone.saved()
