"""House rules, set up in the editor and played through the screens."""

import re
from urllib.parse import urlencode

import pytest
from playwright.sync_api import expect

from scorekeeper.golf import Rules
from scorekeeper.golf.rule_card import rule_card
from scorekeeper.golf.rules import DEFINITIONS
from scorekeeper.golf.rules.summary import packed

pytestmark = pytest.mark.slow


def choose(phone, key, value):
    fold = phone.page.locator(f"details:not([open]):has(#{key}) > summary")
    if fold.count():
        phone.tap(fold)
    if (card := phone.page.locator(f"#pick-{key}:not(:checked) + label")).count():
        phone.tap(card)
    if (menu := phone.page.locator(f"select[name={key}]")).count():
        menu.select_option(value)
    else:
        phone.tap(f'[name={key}][value="{value}"]')


def type_other(phone, key, digits):
    choose(phone, key, "other")
    expect(phone.page.locator(f"[name={key}-typed]")).to_be_focused()
    phone.page.keyboard.type(digits)


def name_call(phone, nth, name, digits):
    if nth == 1:
        phone.tap("#calls-section summary")
    phone.page.get_by_label(f"Name of call {nth}").fill(name)
    phone.page.get_by_label(f"Points of call {nth}").fill(digits)


def save_and_deal(phone):
    phone.press("Save rules")
    phone.press("Play by these rules")
    phone.sees("Who is playing?")
    phone.page.get_by_label("Player 1", exact=True).fill("North")
    phone.page.get_by_label("Player 2", exact=True).fill("East")
    phone.press("Start game")
    phone.sees("North’s cards")


def test_a_set_is_saved_in_six_taps_from_the_home_page(phone):
    phone.open("/").press("Rules")
    phone.sees("What are twos worth?", ".worth")
    for key, value in (("joker", -3), ("two", 2), ("two_columns", -10)):
        choose(phone, key, value)
    phone.tap("#name")
    phone.page.keyboard.type("Fridays")
    phone.press("Save rules")
    phone.sees("Jokers −3, twos +2, four of a kind −10.", ".page")
    phone.sees("Your default rules")
    phone.sees("Fridays", "h1")
    assert phone.taps == 6


@pytest.mark.parametrize("answers, cards, points", [
    ({"joker": -5, "two": 2}, "X 2 K / 4 7 K", "8"),
    ({"square": -20}, "9 9 9 / 9 9 9", "−40"),
    ({"joker": -2, "four_jokers": -20}, "X X K / X X K", "−20"),
    ({"one_eyed_jack": 0}, "JH 3 J / 4 K 5", "22"),
    ({"joker": -2, "wild": "joker"}, "X 4 5 / 9 8 K", "17"),
    ({"layout": "3x3", "match": "all-lines"}, "7 A 3 / K 7 4 / 5 K 7", "13"),
], ids=["jokers", "block of six", "four jokers", "one-eyed jacks", "wild", "nine cards"])  # fmt: skip
def test_rules_are_set_up_and_played(phone, answers, cards, points):
    phone.open("/rules")
    for key, value in answers.items():
        choose(phone, key, value)
    save_and_deal(phone)
    assert phone.overflow() == (0, 0)
    phone.cards(cards)
    phone.saved()
    phone.press("Scorecard")
    expect(phone.page.locator('[data-slot="1:1"] b')).to_have_text(points)


def test_a_playoff_is_played_through_to_a_winner(phone):
    type_other(phone.open("/rules"), "holes", "1")
    choose(phone, "tie", "playoff")
    save_and_deal(phone)
    phone.cards("A 3 K / K K K")
    phone.cards("4 5 6 / K 5 6")
    phone.press("A tie! Play off")
    phone.sees("Playoff", "h1")
    phone.cards("9 3 K / K K K")
    phone.cards("A 5 6 / K 5 6")
    phone.sees("East wins")
    phone.sees("in a playoff")


def test_examples_follow_the_answers_and_survive_a_reload(phone):
    type_other(phone.open("/rules"), "joker", "7")
    phone.sees(re.compile(r"The joker\s+−7"), "#joker")
    phone.tap('[name=joker-sign][value="+"]')
    phone.sees(re.compile(r"Score\s+36"), "#joker")
    phone.page.reload()
    phone.sees(re.compile(r"Score\s+36"), "#joker")


def test_an_example_is_marked_stale_until_the_server_answers(phone):
    phone.open("/rules").context.set_offline(True)
    choose(phone, "two", 2)
    phone.sees("Offline")
    expect(phone.page.locator("[data-editor]")).to_have_attribute("aria-busy", "true")
    phone.context.set_offline(False)
    phone.sees(re.compile(r"Score\s+31"), "#two")


def test_a_layout_is_tried_under_unsaved_rules_and_each_preset(phone):
    choose(phone.open("/rules"), "two_columns", -20)
    phone.press("Try a layout")
    phone.cards("6 6 2 / 6 6 K")
    phone.sees("−22", ".verdict")
    phone.sees(re.compile(r"Four of a kind\s+−12"), "#try")
    choose(phone, "two", 2)
    phone.sees("−18", ".verdict")
    phone.tap("[data-starts] summary")
    phone.tap("[data-starts] a:has-text('Play Nine')")
    expect(phone.page.locator("[data-place].blank")).to_have_count(8)
    phone.cards("-5 0 12 1 / -5 3 12 1")
    phone.sees("−7", ".verdict")


def test_the_editor_works_without_javascript(new_phone):
    phone = new_phone(java_script_enabled=False).open("/rules")
    choose(phone, "joker", "other")
    phone.page.fill("[name=joker-typed]", "4")
    phone.press("Update examples")
    phone.sees("In short: Jokers −4.")
    choose(phone, "four_jokers", -20)
    choose(phone, "queen", 12)
    name_call(phone, 1, "Run of six", "20")
    phone.press("Save rules")
    phone.sees(re.compile("Jokers −4, queens 12, four jokers −20, .*Run of six"), ".aim")


def wordiest(**layout):
    """Every rule on, each with its longest sentence."""
    chosen = {
        key: max(list(rule.choices)[1:] or rule.choices, key=lambda value: len(rule.said(value).sentence))
        for key, rule in DEFINITIONS.items()
        if key not in ("calls", "note")
    }
    chosen["calls"] = [{"name": f"{nth} of a long suit in the last column", "points": 30} for nth in range(8)]
    chosen["note"] = "Loser pays. " * 41
    return Rules.parse(chosen | {"deck": "standard", "decks": "auto", "joker": -5, "two": -2} | layout)


def longest_in_large_type(rules):
    for key in reversed(DEFINITIONS):
        if DEFINITIONS[key].section in ("bonuses", "hole") and rule_card(rules).is_long:
            rules = rules.but({key: DEFINITIONS[key].default})
    return rules


@pytest.mark.parametrize("layout, match", [("3x3", "all-lines"), ("2x5", "anywhere")])
def test_the_longest_rule_cards_print_on_one_page(phone, layout, match):
    rules = wordiest(layout=layout, match=match)
    for each in (rules, longest_in_large_type(rules)):
        phone.open(f"/rules/card?rules={packed(each)}")
        assert phone.overflow()[0] == 0
        for paper in ("A4", "Letter"):
            assert len(re.findall(rb"/Type /Page\b", phone.page.pdf(format=paper))) == 1


def test_starting_from_a_preset_can_be_undone(phone):
    phone.open("/rules?rules=two:2,joker:-7")
    phone.tap("[data-starts] summary")
    phone.tap("[data-answers]:has-text('Nine-card')")
    phone.press("Undo")
    phone.press("Save rules")
    phone.sees("Jokers −7, twos +2.")


def test_a_card_shows_its_new_value_with_no_server(phone):
    phone.open("/rules").context.set_offline(True)
    type_other(phone, "nine", "4")
    expect(phone.page.locator("[data-changed] b")).to_have_text("4")


def test_calls_are_added_a_row_at_a_time_and_removed(phone):
    name_call(phone.open("/rules"), 1, "Queen of spades", "30")
    name_call(phone, 2, "Run of six", "20")
    phone.tap("[name=calls-2-to][value=instead]")
    expect(phone.page.locator(".calls li:visible")).to_have_count(3)
    phone.press("Remove call 1")
    expect(phone.page.locator(".calls li:visible")).to_have_count(2)
    phone.press("Save rules")
    expect(phone.page.locator(".aim")).to_have_text(re.compile("^.?Run of six.* −20 instead"))


def test_the_question_in_hand_stays_put_though_its_radio_has_no_focus(phone):
    phone.open("/rules?rules=joker:-2,four_jokers:-20,square:-20,corners:-20")
    phone.page.evaluate("""() => {
      document.documentElement.style.overflowAnchor = "none";
      for (const fold of document.querySelectorAll("details")) fold.open = true;
      addEventListener("click", () => document.activeElement.blur(), true);
    }""")
    question = phone.page.locator("#deck")
    question.evaluate("node => node.scrollIntoView({block: 'center'})")
    before = question.bounding_box()["y"]
    choose(phone, "deck", "play-nine")
    expect(phone.page.locator(".worth")).to_be_hidden()
    assert question.bounding_box()["y"] == pytest.approx(before, abs=1)


def test_unfolded_it_is_under_5900_pixels_tall(phone):
    phone.open("/rules").page.evaluate(
        "for (const fold of document.querySelectorAll('details')) fold.open = true"
    )
    expect(phone.page.locator("[data-pad]")).to_be_visible()
    wider, taller = phone.overflow()
    assert wider == 0 and 640 + taller < 5900


def test_a_change_left_without_saving_does_not_come_back(phone):
    phone.open("/rules").press("Save rules")
    phone.tap("a:has-text('Change them')")
    choose(phone, "square", -20)
    phone.page.reload()
    expect(phone.page.locator("[name=square][value='-20']")).to_be_visible()
    phone.press("Back, without saving")
    phone.tap("a:has-text('Change them')")
    choose(phone, "queen", 12)
    phone.press("Save rules")
    expect(phone.page.locator(".aim")).to_have_text("Queens 12.")


def test_starting_from_a_set_fills_in_every_kind_of_field(phone):
    call = {"name": "Run", "points": -9, "to": "instead"}
    given = {"joker": -7, "wild": "joker", "tie": "playoff", "calls": [call], "note": "Tea"}
    phone.open(f"/rules?{urlencode({'rules': packed(Rules.parse(given))})}").press("Save rules")
    game = phone.start()
    phone.open(f"/games/{game['id']}/rules").tap("[data-starts] summary")
    phone.tap("[data-answers]:has-text('are wild')")
    phone.press("See the effect")
    phone.press("Rescore the game")
    assert Rules.parse(phone.api("GET", f"games/{game['id']}")["rules"]) == Rules.parse(given)
