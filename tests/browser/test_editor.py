"""The house rules editor, on the phone."""

import pytest
from playwright.sync_api import expect

TWO = ("North", "East")


def stored_rules(phone):
    phone.saved()
    return phone.api("GET", "games")["games"][0]["rules"]


def own_sets(phone):
    return [
        (each["name"], each["rules"])
        for each in phone.api("GET", "phone")["club"]["offers"]
        if each.get("own")
    ]


def test_jokers_and_a_square_are_a_few_taps_and_can_be_kept_with_no_server(phone):
    phone.open("/").page.keyboard.type("North\nEast\n")
    phone.context.set_offline(True)
    phone.press("Change the rules")
    for rule in ("joker", "joker", "square"):
        phone.tap(f"[data-rule={rule}]")
    expect(phone.page.locator("[data-rule=negative_pairs] [data-face=X]")).to_have_count(2)
    expect(phone.page.locator("[data-rule=negative_pairs]")).to_be_in_viewport()
    phone.sees("scores −13", "[data-rule=square]")
    phone.press("Use these rules")
    phone.press("Keep these as our rules")
    phone.tap("[data-start]")
    assert phone.taps == 7
    phone.cards("X 7 7 X 7 7")
    expect(phone.page.locator("[data-turns] bdi")).to_have_text(TWO)
    phone.sees("−20", "[data-total-of='1']")
    phone.context.set_offline(False)
    assert stored_rules(phone) == {"joker": -2, "square": -20}
    phone.page.wait_for_function("() => localStorage['v3:sets'] === '[]'")
    assert own_sets(phone) == [("House rules", {"joker": -2, "square": -20})]


@pytest.mark.slow
def test_a_change_in_a_game_shows_its_effect_and_is_refused_where_scores_would_not_fit(phone):
    calls = [{"name": "Run", "points": -9}]
    game = phone.start(TWO, joker=-5, calls=calls)
    phone.enter(game, ["X 2 3 / 4 5 6", 20], [1, 1])
    phone.sees("21", "[data-total-of='2']")
    phone.context.set_offline(True)
    phone.press("Menu")
    phone.press("Change the rules")
    for change, refusal in (
        (lambda: phone.tap("[data-rule=joker]"), "North’s cards on hole 1 would not fit"),
        (lambda: set_number(phone, "How many holes?", 1), "score on hole 2 would be left out"),
        (lambda: set_number(phone, "Is there a score limit?", 15), "hole 2 would be left out"),
    ):
        change()
        phone.press("See what would change")
        phone.sees(refusal, "[role=alert]")
        phone.tap(".actions button")
        phone.press("Back, without the changes")
        phone.press("Menu")
        phone.press("Change the rules")
    phone.tap("[data-rule=two]")
    phone.press("See what would change")
    expect(phone.page.locator(".rescored mark")).to_have_text(["+4"])
    phone.sees("3 scores were typed as points")
    phone.press("Rescore the game")
    phone.context.set_offline(False)
    assert stored_rules(phone) == {"joker": -5, "two": 2, "calls": [calls[0] | {"to": "self"}]}


def set_number(phone, question, number):
    phone.tap(".picture.more")
    field = phone.page.get_by_role("spinbutton", name=question)
    field.fill(str(number))
    field.blur()


@pytest.mark.slow
def test_a_links_rules_take_a_call_and_a_wild_card_outlast_a_reload_and_are_saved(phone):
    phone.start(TWO)
    phone.open("/rules?rules=two:2&name=Fridays").tap(".picture.more")
    phone.tap("[data-question=wild] >> text=Jokers")
    phone.page.get_by_label("The call’s name").fill("Moon")
    phone.page.get_by_label("Points", exact=True).fill("-20")
    phone.page.get_by_label("How it counts").select_option("instead")
    phone.press("Add this call")
    phone.page.reload()
    phone.sees("Jokers −2, twos +2, jokers are wild, Moon −20 instead.", "[data-summary]")
    phone.tap("text=Try a layout")
    phone.cards("X 4 5 9 8 K")
    expect(phone.page.locator(".trial .lit")).to_have_text(["★", "9"])
    phone.sees("17", ".trial .sum")
    phone.press("Save rules")
    phone.page.wait_for_function("() => localStorage['v3:sets'] === '[]'")
    moon = {"name": "Moon", "points": -20, "to": "instead"}
    assert own_sets(phone) == [("Fridays", {"joker": -2, "two": 2, "wild": "joker", "calls": [moon]})]
