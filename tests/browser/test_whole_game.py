from datetime import datetime, timedelta

import pytest
from playwright.sync_api import expect

from scorekeeper.golf.rules.presets import PRESETS

# Scoring 3, 22, 0 and 25.
LAYOUTS = ["7 K 4 / 7 2 A", "Q 3 10 / Q 4 5", "9 8 K / 9 8 K", "J 5 A / 3 6 K"]


def test_four_players_from_the_home_page_to_the_winner(phone):
    phone.open("/")
    assert phone.page.evaluate("isSecureContext") is False
    expect(phone.page.locator("[data-new-player]")).to_be_focused()
    assert "club" not in phone.page.inner_text("body")
    phone.page.keyboard.type("North\nEast\nZoë\nWest")
    phone.press("Start game")
    phone.cards(LAYOUTS[0])
    expect(phone.page.locator(".last .reason")).to_have_text(
        ["Pair of 7s = 0", "K2: 0 − 2 = −2", "4A: 4 + 1 = 5"]
    )
    expect(phone.page.locator(".last .card")).to_have_text(["K", "2", "4", "A"])
    assert phone.taps == 7
    for layout in LAYOUTS[1:]:
        phone.cards(layout)
    phone.saved()
    assert "rules were changed" not in phone.page.inner_text("body")

    phone.taps = 0
    phone.tap("[data-next-hole]")
    for layout in LAYOUTS:
        phone.cards(layout)
    assert phone.taps == 25

    for hole in range(3, 10):
        phone.tap("[data-next-hole]")
        phone.sees(f"Hole {hole} of 9", "h1")
        phone.page.keyboard.type("".join(LAYOUTS).replace("/", "").replace(" ", ""))

    phone.sees("Zoë wins", "[data-winner]")
    expect(phone.page.locator("[data-total-of]")).to_have_text(["0", "27", "198", "225"])
    expect(phone.page.locator("[data-name-of]")).to_have_text(["Zoë", "North", "East", "West"])
    expect(phone.page.locator(".last")).to_be_hidden()

    phone.page.set_viewport_size({"width": 640, "height": 360})
    expect(phone.page.locator(".across [data-slot]")).to_have_count(36)
    for corner in ("[data-slot='1:1']", "[data-slot='9:4']", "[data-total-of='4']"):
        expect(phone.page.locator(corner)).to_be_in_viewport(ratio=0.95)
    phone.tap("[data-rematch]")
    phone.sees("East deals")
    expect(phone.page.locator("button[data-card='K']")).to_be_visible()


@pytest.mark.slow
def test_known_players_are_a_tap_each_and_seats_can_be_reordered(phone):
    phone.start(["West"])
    phone.start(["North", "East", "South"])
    phone.open("/games/new")
    phone.press("Add West")
    phone.page.evaluate("Math.random = () => 0.99")
    for name in ("Random dealer", "Move West up", "Remove North"):
        phone.press(name)
    phone.page.reload()
    phone.press("Start game")
    expect(phone.page.locator("[data-turns] bdi")).to_have_text(["East", "West", "South"])
    phone.sees("West deals")
    phone.saved()
    assert phone.page.locator(".toast").count() == 0  # such as "The rules were changed"


@pytest.mark.slow
def test_a_whole_game_without_javascript(new_phone):
    phone = new_phone(java_script_enabled=False).open("/")
    phone.press("New game")
    for row, name in enumerate(["North", "East"], 1):
        phone.page.get_by_label(f"Player {row}", exact=True).fill(name)
    phone.press("Start game")
    for hole in range(1, 10):
        for name, typed in (("North", "7k4/72a"), ("East", "-1")):
            phone.sees(f"Hole {hole}: {name}")
            phone.page.get_by_label("Cards, row by row").fill(typed)
            phone.press("Save")
        if hole < 9:
            phone.press(f"Score hole {hole + 1}")
    phone.sees("East wins")


def test_a_whole_game_by_keyboard_alone(new_phone):
    phone = new_phone(has_touch=False, is_mobile=False).open("/")
    keyboard = phone.page.keyboard
    expect(phone.page.locator("[data-new-player]")).to_be_focused()
    keyboard.type("North\nEast\n\n")
    phone.sees("North’s cards")
    for hole in range(1, 10):
        keyboard.type("7k9")
        keyboard.press("Backspace")
        keyboard.type("10721=4-\n")  # 10, 7, 2 and an ace; then East's total, −4
        if hole < 9:
            keyboard.type("\n=")
    phone.sees("East wins")
    expect(phone.page.locator("[data-total-of]")).to_have_text(["−36", "81"])


def test_a_game_is_started_on_the_play_page_and_the_one_before_carried_on(phone):
    phone.start(["West"])
    before = phone.start(["North", "East"])
    phone.cards("Q 9")
    phone.press("Menu")
    phone.press("New game")
    # Until the phone has fetched the club again, it takes West's game for the last, and seats West.
    expect(phone.page.get_by_label("Add West")).to_be_visible()
    phone.go_offline()
    phone.press("Add West")
    phone.seat(" north")
    phone.sees("north is already playing")
    phone.seat("Zoë")
    for name in ("Zoë deals first", "Move Zoë up", "Remove North"):
        phone.press(name)
    phone.page.get_by_label("House rules").select_option(label=PRESETS["nine-card"].title)
    phone.page.get_by_label("Holes").select_option("3")
    phone.press("Start game")
    expect(phone.page.locator("[data-turns] bdi")).to_have_text(["East", "Zoë", "West"])
    expect(phone.page.locator("[data-place]")).to_have_count(9)
    expect(phone.page.locator(".masthead-title > *")).to_have_text(["Hole 1 of 3", "Zoë deals"])
    phone.press("Menu")
    phone.press("Home")
    phone.tap(f"[data-game='{before['id']}']")
    expect(phone.page.locator("[data-place]:not(.blank)")).to_have_text(["Q", "9"])


@pytest.mark.slow
def test_a_finished_game_is_never_taken_for_the_next_nor_an_old_one_for_tonights(phone):
    keyboard = phone.page.keyboard
    phone.start(["North", "East"], holes=1)
    keyboard.type("a23456kkkkka")
    phone.tap("[data-rematch]")
    keyboard.type("kkkkkaa23456")
    phone.press("Done")
    phone.tap("text=2 games")
    phone.tap("[data-game]:has-text('East won')")
    phone.sees("Rematch", "[data-rematch]")  # and not "Join the rematch", which is over
    phone.page.go_back()
    phone.tap("[data-new-game]")
    phone.press("Start game")
    phone.sees("North’s cards")
    phone.saved()
    assert (len(phone.api("GET", "games")["games"]), phone.page.locator(".toast").count()) == (3, 0)

    game = phone.page.url
    icon = phone.page.evaluate("fetch(document.querySelector('[rel=manifest]').href).then((it) => it.json())")
    phone.open("about:blank").open(icon["start_url"]).sees("Still playing")
    assert not phone.page.url.endswith(icon["start_url"])  # or Android's icon would reload the tab

    phone.context.route("**/api/**", lambda route: route.abort())  # the server would put the clock right
    phone.page.clock.set_fixed_time(datetime.now() + timedelta(days=7))
    phone.open("about:blank").open("/play").sees("No scores yet")
    phone.open(game).sees("This game is from")
    phone.tap("[data-new-game]")
    phone.sees("Who is playing?")
