"""Summaries, links, worked examples and rule cards, all of which come from the definitions."""

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from scorekeeper.golf import GolfError, Rules, score
from scorekeeper.golf.rulebook.examples import example
from scorekeeper.golf.rulebook.rule_card import rule_card
from scorekeeper.golf.rules import DEFINITIONS
from scorekeeper.golf.rules.summary import packed, summary, unpacked
from tests.golf.shorthand import words_of
from tests.support import rules_table

SCORING = [rule for rule in DEFINITIONS.values() if rule.section in ("matching", "bonuses")]
DECKS = 3


@st.composite
def any_rules(draw):
    def values(rule):
        usual = st.sampled_from(list(rule.choices))
        return usual | st.integers(*rule.span) if rule.span else usual

    chosen = draw(
        st.fixed_dictionaries({}, optional={key: values(rule) for key, rule in DEFINITIONS.items()})
    )
    if chosen.get("wild") == "joker" and chosen.get("joker", "none") == "none":
        chosen["joker"] = -2
    if isinstance(exact := chosen.get("exact_total"), int):
        chosen["exact_total_to"] = chosen.get("exact_total_to", 0) % exact
    return Rules.parse(chosen | ({"layout": "3x3"} if chosen.get("match") == "all-lines" else {}))


@pytest.mark.parametrize("rules, line", [
    ({}, "The standard rules."),
    ({"two": 2, "joker": -3, "two_columns": -10}, "Jokers −3, twos +2, four of a kind −10."),
    ({"layout": "3x3", "match": "all-lines"}, "Nine cards, rows and diagonals cancel too."),
    ({"queen": 12, "holes": 18, "tie": "playoff"}, "Queens 12, 18-hole game, a playoff for a tie."),
    ({"deck": "play-nine", "two": 2, "bonuses": "add"}, "Play Nine deck."),  # the others are idle
    ({"negative_pairs": "keep-jokers"}, "The standard rules."),  # there are no jokers
])  # fmt: skip
def test_summary(rules, line):
    assert summary(Rules.parse(rules)) == line


def test_a_long_summary_is_cut_short():
    rules = Rules.parse({rule.key: 20 for rule in DEFINITIONS.values() if rule.section == "values"})
    assert summary(rules).endswith("sixes 20, and 9 more.")


def test_eight_phrases_fit_and_the_whole_summary_can_be_had():
    keys = [rule.key for rule in DEFINITIONS.values() if rule.section == "values"]
    eight, nine = (Rules.parse(dict.fromkeys(keys[:count], 20)) for count in (8, 9))
    assert summary(eight).endswith("sixes 20, sevens 20.")
    assert summary(nine).endswith("sixes 20, and 2 more.")
    assert summary(nine, whole=True).endswith("sevens 20, eights 20.")


def test_links_keep_their_form():
    links = {"standard": {}, "joker:-3,two:2": {"two": 2, "joker": -3}}
    assert [packed(Rules.parse(rules)) for rules in links.values()] == list(links)


def test_a_value_is_answered_by_its_label_or_else_its_number():
    assert [DEFINITIONS["joker"].answer(value) for value in ("none", -7)] == ["No", "−7"]


def test_every_value_but_the_default_has_a_phrase():
    values = [(rule, value) for rule in DEFINITIONS.values() for value in list(rule.choices)[1:]]
    assert [(rule.key, value) for rule, value in values if not rule.said(value).phrase] == []


@settings(max_examples=50)
@given(any_rules())
def test_any_rules_can_be_linked_shown_and_taught(rules):
    assert unpacked(packed(rules)) == rules
    assert "{" not in summary(rules) + words_of(rule_card(rules, 4))
    for worked in filter(None, (example(rule, rules, DECKS) for rule in SCORING)):
        assert worked.total == score(worked.layout, rules).total == sum(item.points for item in worked.items)


@pytest.mark.parametrize(
    "text, named", [("joker:-3,tw", "tw"), ("jokr:1", "jokr"), ("two:99", "99"), ("x", "x")]
)
def test_a_damaged_link_says_what_is_wrong(text, named):
    with pytest.raises(GolfError, match=f"“{named}”"):
        unpacked(text)


@pytest.mark.parametrize("rule", SCORING, ids=lambda rule: rule.key)
def test_an_example_changes_with_the_choice(rule):
    setting = {
        "match": {"layout": "3x3"},
        "four_columns": {"layout": "2x4"},
        "bonuses": {"square": -20, "negative_pairs": "keep"},
    }
    base = Rules.parse({"joker": -3, **setting.get(rule.key, {})})
    values = [*rule.choices, *([37] if len(rule.choices) == 1 else [])]
    shown = [example(rule, base.but({rule.key: value}), DECKS) for value in values]
    assert len(set(shown)) == len(values)


@pytest.mark.parametrize("key, rules, cards, reasons", [
    ("match", {}, "7 7 7 / 7 4 4", ["Pair of 7s", "7 + 4", "7 + 4"]),
    ("match", {"layout": "3x3"}, "7 7 7 / 7 7 4 / 7 4 7", ["Three 7s in a line", "7 + 7 + 4", "7 + 4 + 7"]),
    ("negative_pairs", {"ace": -1}, "A 3 4 / A 5 8", ["Pair of aces", "The other cards"]),
    ("negative_pairs", {"joker": -1}, "2 X 3 / 2 X 4", ["Pair of 2s", "Pair of jokers", "The other cards"]),
    ("two_columns", {"two_columns": -9}, "6 3 6 / 6 4 6", ["Four 6s in two columns", "The other cards"]),
    ("three_anywhere", {"three_anywhere": 0}, "6 6 3 / 4 5 6", ["Three 6s", "The other cards"]),
    ("four_jacks", {"four_jacks": -9}, "J 3 J / J 4 J", ["Four jacks", "The other cards"]),
    ("bonuses", {"square": -9, "king": -3}, "K K 3 / K K 4", ["Four kings in a block", "The other cards"]),
])  # fmt: skip
def test_an_example_shows_its_rule_at_work_and_lumps_the_rest(key, rules, cards, reasons):
    worked = example(DEFINITIONS[key], Rules.parse(rules), DECKS)
    assert (str(worked.layout), [item.reason for item in worked.items]) == (cards, reasons)


def test_an_example_adds_up_where_its_bonuses_lie_over_other_cards():
    rules = Rules.parse({"joker": -2, "wild": "joker", "three_anywhere": -1, "bonuses": "add"})
    worked = example(DEFINITIONS["four_jokers"], rules, DECKS)
    assert sum(item.points for item in worked.items) == worked.total


def test_a_bonus_example_steers_clear_of_other_bonuses():
    for rival in ("square", "corners"):
        worked = example(DEFINITIONS["two_columns"], Rules.parse({"two_columns": -10, rival: -20}), DECKS)
        assert worked.items[0].rule == "two_columns"


def test_the_tables_in_the_docs_are_current():
    page = rules_table.PAGE.read_text(encoding="utf-8")
    assert page == rules_table.regenerated(page), "Run python -m tests.support.rules_table"
