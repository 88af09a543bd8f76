"""The server's own pages of house rules: the plain form, a saved set and the printed card."""

import re

import pytest

from scorekeeper.golf import Rules
from scorekeeper.golf.rulebook.rule_card import rule_card
from scorekeeper.golf.rules import DEFINITIONS
from scorekeeper.golf.rules.summary import packed

pytestmark = pytest.mark.slow


def test_the_plain_form_works_without_javascript(new_phone):
    phone = new_phone(java_script_enabled=False).open("/rules")
    phone.page.select_option("[name=joker]", "other")
    phone.page.fill("[name=joker-typed]", "4")
    phone.page.select_option("[name=four_jokers]", "-20")
    phone.tap("#calls summary:text-is('Call 1')")
    phone.page.get_by_label("Name of call 1").fill("Run of six")
    phone.page.fill("[name=calls-1-typed]", "20")
    phone.press("Save rules")
    phone.sees(re.compile("Jokers −4, four jokers −20, .*Run of six"), ".aim")


def test_saved_sets_push_no_button_behind_the_tabs(new_phone):
    phone = new_phone(java_script_enabled=False)
    for nth in range(1, 9):
        phone.open("/rules")
        button, tabs = (phone.page.locator(each).bounding_box() for each in (".actions .primary", ".tabbar"))
        assert button["y"] + button["height"] <= tabs["y"], nth
        phone.page.fill("#name", f"Set {nth}")
        phone.press("Save rules")
        phone.sees(f"Set {nth}", "h1")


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
