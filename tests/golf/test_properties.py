from collections import Counter

from hypothesis import given
from hypothesis import strategies as st

from scorekeeper.golf import Layout, Rules, score
from scorekeeper.golf.rules import DEFINITIONS

SCORING = [
    rule for rule in DEFINITIONS.values() if rule.section in ("layout", "values", "matching", "bonuses")
]
GROUPS = [rule.key for rule in SCORING if rule.group]


@st.composite
def deals(draw):
    """Any rules, and a layout drawn from few ranks, so that matches and groups are common."""
    values = draw(
        st.fixed_dictionaries(
            {}, optional={rule.key: st.sampled_from(list(rule.choices)) for rule in SCORING}
        )
    )
    if values.get("match") == "all-lines":
        values["layout"] = "3x3"
    if values.get("wild") == "joker":
        values["joker"] = -2
    rules = Rules.parse(values)
    ranks = draw(st.lists(st.sampled_from(list(rules.card_values)), min_size=1, max_size=4))
    cards = draw(st.lists(st.sampled_from(ranks), min_size=rules.shape.size, max_size=rules.shape.size))
    return Layout(tuple(cards), rules.shape.width), rules


@given(deals())
def test_items_sum_to_the_total_and_cover_every_card(deal):
    layout, rules = deal
    result = score(layout, rules)
    assert sum(item.points for item in result.items) == result.total
    assert {place for item in result.items for place in item.places} == set(range(len(layout.cards)))


@given(deals())
def test_no_card_is_in_two_bonus_groups_unless_both_are_squares(deal):
    groups = [item for item in score(*deal).items if item.rule in GROUPS]
    used = Counter(place for item in groups if item.rule != "square" for place in item.places)
    used.update({place for item in groups if item.rule == "square" for place in item.places})
    assert set(used.values()) <= {1}


@given(deals())
def test_notation_round_trips(deal):
    layout, rules = deal
    assert Layout.parse(str(layout), rules) == Layout.parse(f" {layout}".lower(), rules) == layout


@given(deals())
def test_mirroring_changes_nothing(deal):
    layout, rules = deal
    for rows in ([row[::-1] for row in layout.rows], layout.rows[::-1]):
        assert score(Layout(sum(rows, ()), layout.width), rules).total == score(layout, rules).total


@given(deals(), st.sampled_from(GROUPS), st.integers(-100, 0))
def test_a_bonus_never_hurts(deal, key, points):
    layout, rules = deal
    assert score(layout, rules.but({key: points})).total <= score(layout, rules.but({key: "none"})).total


@given(deals())
def test_a_bonus_worth_nothing_changes_no_item(deal):
    layout, rules = deal
    plain = rules.but(dict.fromkeys([*GROUPS, "wild"], "none"))
    assert score(layout, plain.but({"corners": 0, "bonuses": "add"})) == score(layout, plain)
