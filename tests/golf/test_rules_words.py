"""Summaries, links, worked examples and rule cards, all of which come from the definitions."""

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from scorekeeper.golf import GolfError, Rules, score
from scorekeeper.golf.examples import by_preset, example, hole_example
from scorekeeper.golf.rule_card import rule_card
from scorekeeper.golf.rules import DEFINITIONS
from scorekeeper.golf.rules.summary import packed, summary, unpacked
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


def card_text(players=4, **rules):
    card = rule_card(Rules.parse(rules), players)
    points = [point.text for points in card.scoring.values() for point in points]
    return " ".join([*card.playing.values(), card.about_values, *points])


@pytest.mark.parametrize("rules, line", [
    ({}, "The standard rules."),
    ({"two": 2, "joker": -3, "two_columns": -10}, "Jokers −3, twos +2, four of a kind −10."),
    ({"layout": "3x3", "match": "all-lines"}, "Nine cards, rows and diagonals cancel too."),
    ({"queen": 12, "holes": 18, "tie": "playoff"}, "Queens 12, 18-hole game, a playoff for a tie."),
    ({"deck": "play-nine", "two": 2, "bonuses": "add"}, "Play Nine deck."),  # the others are idle
])  # fmt: skip
def test_summary(rules, line):
    assert summary(Rules.parse(rules)) == line


def test_a_long_summary_is_cut_short():
    rules = Rules.parse({rule.key: 20 for rule in DEFINITIONS.values() if rule.section == "values"})
    assert summary(rules).endswith("sixes 20, and 8 more.")


def test_every_value_but_the_default_has_a_phrase():
    values = [(rule, value) for rule in DEFINITIONS.values() for value in list(rule.choices)[1:]]
    assert [(rule.key, value) for rule, value in values if not rule.said(value).phrase] == []


@settings(max_examples=50)
@given(any_rules())
def test_any_rules_can_be_linked_shown_and_taught(rules):
    assert unpacked(packed(rules)) == rules
    assert "{" not in summary(rules) + card_text(**rules.as_dict())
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


@pytest.mark.parametrize("players, rules, sentence", [
    (4, {}, "Shuffle one deck for four players. Take the jokers out."),
    (5, {"joker": 0}, "Shuffle two decks for five players. Leave two jokers in each deck."),
    (2, {"decks": 3}, "Shuffle three decks for two players."),
    (None, {}, "one deck for up to four players, two decks for up to eight players or three decks for more."),
    (None, {"decks": 2}, "Shuffle two decks."),
    (6, {"deck": "play-nine"}, "Shuffle one Play Nine deck for six players. Deal"),
    (4, {"layout": "3x3"}, "nine cards face down, in three rows of three."),
    (4, {"opening": "peek"}, "No card is turned up."),
    (4, {"last_turn": "yes"}, "Everyone else then gets one more turn."),
    (4, {"out_not_lowest": 10}, "If you go out and are not lowest, you take +10."),
    (4, {"holes": 18, "limit": 100}, "after hole 18 wins. The game ends sooner if a total reaches 100"),
])  # fmt: skip
def test_rule_card(players, rules, sentence):
    assert sentence in card_text(players, **rules)


def test_the_rule_card_leaves_out_what_does_not_apply():
    assert list(rule_card(Rules.parse({"four_jokers": -20, "out_tie": "not-lowest"})).scoring) == [
        "Matching",
        "Winning",
    ]
    assert "Minus cards" not in card_text(two=2)


def test_the_tables_in_the_docs_are_current():
    page = rules_table.PAGE.read_text(encoding="utf-8")
    assert page == rules_table.regenerated(page), "Run python -m tests.support.rules_table"
