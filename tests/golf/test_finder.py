from itertools import product

import pytest

from scorekeeper.golf import GolfError, Rules, score
from scorekeeper.golf.finder import follow
from scorekeeper.golf.rules.presets import PRESETS

SIX_CARD = [name for name in PRESETS if Rules.preset(name)["layout"] == "2x3"]


def found_by(table):
    """Answer as a table with these rules would."""
    answers = []
    while True:
        rules, question = follow(answers)
        if question is None:
            assert len(answers) <= 8
            return rules
        dealt = set(question.layout.cards) <= table.card_values.keys()
        answers.append(score(question.layout, table).total if dealt else None)


@pytest.mark.parametrize("name", SIX_CARD)
def test_it_finds_each_six_card_preset(name):
    table = Rules.preset(name)
    assert found_by(table) == table.but({"decks": "auto"})


def test_it_tells_the_common_choices_apart():
    keys = ("two", "joker", "negative_pairs", "match", "two_columns", "three_columns", "square")
    choices = (
        (-2, 2),
        ("none", -2, -5),
        ("cancel", "keep"),
        ("columns", "anywhere"),
        ("none", -10),
        ("none", -50),
        ("none", -20),
    )
    for values in product(*choices):
        table = Rules.parse(dict(zip(keys, values, strict=True)))
        if min(table.card_values.values()) >= 0:  # with no minus cards there is nothing to keep
            table = table.but({"negative_pairs": "cancel"})
        assert found_by(table) == table


@pytest.mark.parametrize("rules", [
    {"two": 0, "joker": -7, "square": -33},
    {"joker": -2, "negative_pairs": "keep-jokers"},
    {"joker": -2, "joker_pair": -10},
    {"match": "none"},
])  # fmt: skip
def test_it_finds_unusual_rules(rules):
    assert found_by(Rules.parse(rules)) == Rules.parse(rules)


def test_skipping_everything_leaves_the_defaults():
    assert follow([None] * 8) == (Rules.parse(), None)


def test_an_answer_that_no_rule_explains_is_refused():
    with pytest.raises(GolfError, match="no rule makes that 400"):
        follow([400])


@pytest.mark.parametrize("two", [-50, 50])
def test_it_finds_a_value_at_either_end_of_what_a_rule_allows(two):
    assert found_by(Rules.parse({"two": two}))["two"] == two


@pytest.mark.parametrize("two", [-51, 51])
def test_an_answer_just_beyond_what_a_rule_allows_is_refused(two):
    _, question = follow([])
    without_the_two = score(question.layout, Rules.parse({"two": 0})).total
    with pytest.raises(GolfError, match="no rule makes that"):
        follow([without_the_two + two])


def test_questions_keep_their_number_when_one_does_not_apply():
    _, first = follow([])
    no_minus_cards = [score(first.layout, Rules.parse({"two": 2})).total, None, None, None]
    _, later = follow(no_minus_cards)
    assert [(each.number, each.probe.key) for each in (first, later)] == [(1, "two"), (6, "two_columns")]


def test_a_usual_answer_means_the_first_choice_that_gives_it():
    _, question = follow([None] * 3)
    assert {total: rules["match"] for total, rules in question.usual.items()} == {
        16: "columns",
        8: "anywhere",
        32: "none",
    }
