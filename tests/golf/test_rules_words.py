"""Summaries, links, worked examples and rule cards, all of which come from the definitions."""

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from scorekeeper.golf import GolfError, Rules, score
from scorekeeper.golf.cards import RANK_KEYS
from scorekeeper.golf.examples import by_preset, example, hole_example
from scorekeeper.golf.rule_card import rule_card
from scorekeeper.golf.rules import DEFINITIONS
from scorekeeper.golf.rules.presets import PRESETS
from scorekeeper.golf.rules.summary import packed, summary, unpacked
from tests.golf.shorthand import words_of
from tests.support import rules_table

SCORING = [rule for rule in DEFINITIONS.values() if rule.section in ("values", "matching", "bonuses", "hole")]


@st.composite
def any_rules(draw):
    def values(rule):
        usual = st.sampled_from(list(rule.choices))
        return usual | st.integers(*rule.span) if rule.span else usual

    chosen = draw(
        st.fixed_dictionaries({}, optional={key: values(rule) for key, rule in DEFINITIONS.items()})
    )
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
    for worked in filter(None, (example(rule, rules) for rule in SCORING)):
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
        "out_tie": {"out_not_lowest": 10},
    }
    base = Rules.parse({"joker": -3, **setting.get(rule.key, {})})
    values = [*rule.choices, *([37] if len(rule.choices) == 1 else [])]
    shown = [
        (example(rule, each), *hole_example(rule, each))
        for each in (base.but({rule.key: value}) for value in values)
    ]
    assert len(set(shown)) == len(values)


def test_a_value_example_points_at_its_card():
    worked = example(DEFINITIONS["two"], Rules.parse())
    assert [(item.reason, item.points) for item in worked.items] == [("The 2", -2), ("The other cards", 29)]


def test_an_examples_other_cards_match_nothing():
    assert str(example(DEFINITIONS["four"], Rules.parse()).layout) == "4 3 5 / 8 9 7"


def test_a_value_example_marks_its_card_or_says_that_there_is_none():
    joker = DEFINITIONS["joker"]
    assert example(joker, Rules.parse({"joker": -3})).items == (
        (("X",), -3, "The joker", "joker", (0,)),
        ((), 29, "The other cards", None, ()),
    )
    worked = example(joker, Rules.parse())
    assert worked.items == ((worked.layout.cards, 36, "With no jokers", None, ()),)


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
    worked = example(DEFINITIONS[key], Rules.parse(rules))
    assert (str(worked.layout), [item.reason for item in worked.items]) == (cards, reasons)


@pytest.mark.parametrize("key, rules, scores", [
    ("out_always", {}, [("North", True, 12, 12), ("East", False, 9, 9)]),
    ("lowest_bonus", {"lowest_bonus": -3}, [("North", False, 12, 12), ("East", False, 9, 6)]),
    ("lowest_bonus", {"out_always": -5}, [("North", True, 12, 7), ("East", False, 9, 9)]),
    ("two", {}, []),
])  # fmt: skip
def test_a_hole_example_says_who_went_out_only_where_that_matters(key, rules, scores):
    assert [each[:4] for each in hole_example(DEFINITIONS[key], Rules.parse(rules))] == scores


def test_a_hole_example_accounts_for_the_other_hole_rules_too():
    shown = hole_example(DEFINITIONS["exact_21"], Rules.parse({"exact_21": "zero", "lowest_bonus": -5}))
    assert [[change[1:3] for change in each.adjustments] for each in shown] == [
        [(-21, "Exactly 21"), (-5, "Lowest of the hole")],
        [],
    ]


@pytest.mark.parametrize("preset", PRESETS)
def test_a_hole_example_gives_each_player_their_own_cards_worth_their_points(preset):
    rules = Rules.preset(preset)
    for rule in DEFINITIONS.values():
        shown = hole_example(rule, rules)
        assert [score(each.layout, rules).total for each in shown] == list(rule.scores)
        assert len({each.layout for each in shown}) == len(shown)


def test_a_hole_example_has_no_cards_where_none_could_score_its_points():
    rules = Rules.parse(dict.fromkeys(RANK_KEYS, 10))
    assert [each.layout for each in hole_example(DEFINITIONS["exact_21"], rules)] == [None, None]


def test_a_bonus_example_steers_clear_of_other_bonuses():
    for rival in ("square", "corners"):
        worked = example(DEFINITIONS["two_columns"], Rules.parse({"two_columns": -10, rival: -20}))
        assert worked.items[0].rule == "two_columns"


def test_play_nine_cards_are_not_read_as_ordinary_ones():
    totals = by_preset("11 3 4 5 / 12 3 4 5", "play-nine")
    assert {title: total for title, total in totals.items() if total is not None} == {"Play Nine": 23}


def test_presets_score_the_same_cards():
    totals = {
        title: total for title, total in by_preset("6 6 2 / 6 6 K", "standard").items() if total is not None
    }
    assert totals == {
        "Standard": -2,
        "Jokers": 2,
        "Four of a kind": -12,
        "Blocks": -22,
        "Pairs anywhere": -2,
        "Wild night": -8,
    }


def test_the_tables_in_the_docs_are_current():
    page = rules_table.PAGE.read_text(encoding="utf-8")
    assert page == rules_table.regenerated(page), "Run python -m tests.support.rules_table"
