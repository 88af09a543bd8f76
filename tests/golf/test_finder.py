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
