"""A second tap never lands on what the first one brought there."""

import pytest
from playwright.sync_api import expect


@pytest.fixture
def phone(phone):
    phone.page.clock.install()
    return phone


def double_tap(phone, name):
    """With the clock stopped, so that the second tap is in time however slow the machine."""
    button = phone.page.get_by_role("button", name=name, exact=True)
    button.tap(trial=True)
    box = button.bounding_box()
    phone.page.clock.pause_at(phone.page.evaluate("Date.now()") / 1000 + 60)
    phone.tap(button)
    phone.page.touchscreen.tap(box["x"] + box["width"] / 2, box["y"] + box["height"] / 2)
    phone.page.clock.resume()


def test_on_the_keypad(phone):
    phone.start(["North"], calls=[{"name": "Run", "points": -9}])
    phone.cards("K K 4 K K 5")
    double_tap(phone, "Run")
    phone.sees("0", "[data-total-of]")
    double_tap(phone, "Next hole")
    phone.cards("7 7")
    expect(phone.page.locator("[data-place]:not(.blank)")).to_have_text(["7", "7"])


def test_two_taps_on_a_key_are_two_cards_of_one_layout_only(phone):
    phone.start(["North", "East"])
    double_tap(phone, "7")
    phone.cards("4 K K")
    double_tap(phone, "9")
    phone.sees("27", "[data-total-of='1']")
    expect(phone.page.locator("[data-place]:not(.blank)")).to_have_count(0)


def test_on_a_list_that_the_first_tap_reorders(phone):
    game = phone.start()
    phone.menu("Players")
    double_tap(phone, "Move South up")
    phone.saved()
    seats = phone.api("GET", f"games/{game['id']}")["seats"]
    assert [seat["name"] for seat in seats] == ["North", "South", "East", "West"]
