import pytest

from scorekeeper.golf import Layout, Rules, score
from scorekeeper.golf.finder import Inquiry
from tests.support.tables import interview, random_table, score_alike

STANDARD = Rules.parse()


@pytest.mark.parametrize("rules", [
    {},
    {"square": -10},
    {"corners": -10},
    {"four_anywhere": 0},
    {"two_columns": -10, "three_columns": -20},
    {"two_columns": -16, "corners": -26},
    {"square": -20, "corners": -25},
    {"match": "rows", "negative_pairs": "keep"},
    {"match": "anywhere", "four_jacks": -7},
    {"three_anywhere": -9, "bonuses": "add"},
    {"joker": -2, "two": 2, "square": -20, "joker_pair": -9},
    {"joker": -5, "negative_pairs": "keep", "four_jokers": -33},
    {"joker": -2, "wild": "joker", "two_columns": -10},
    {"joker": 10, "wild": "joker", "joker_pair": -5, "two_columns": -35, "three_anywhere": -14},
    {"one_eyed_jack": 0, "match": "anywhere", "square": -37, "bonuses": "add"},
    {"joker": -5, "three": 18, "wild": "joker", "joker_pair": -15, "square": -50, "three_anywhere": 0},
    {"king": 13, "red_king": -1, "two": 2, "negative_pairs": "keep"},
], ids=str)  # fmt: skip
def test_a_table_is_told_its_own_rules(rules):
    inquiry = interview(Rules.parse(rules))
    assert (inquiry.rules.as_dict(), inquiry.is_sure) == (rules, True)


@pytest.mark.parametrize("seed", [*range(5), 301, 733, 823, 851, 872])
def test_the_rules_found_score_new_layouts_as_the_table_does(seed):
    table = random_table(seed)
    assert score_alike(interview(table).rules, table)


def with_column(*ranks, points):
    """A table that has its own score for a first column of these ranks."""

    def scorer(layout):
        own = {layout.cards[0], layout.cards[3]} == set(ranks)
        rest = Layout(("4", *layout.cards[1:3], "4", *layout.cards[4:]), 3)
        return score(rest, STANDARD).total + points if own else score(layout, STANDARD).total

    return scorer


@pytest.mark.parametrize(
    "scorer, title",
    [
        (with_column("J", "Q", points=0), "A jack over a queen"),
        (with_column("K", points=-10), "A pair of kings"),
    ],
)
def test_a_score_that_no_rule_gives_is_named(scorer, title):
    inquiry = interview(STANDARD, scorer)
    assert [each.title for each in inquiry.answers if each.is_unexplained] == [title]
    assert (inquiry.rules, inquiry.is_sure) == (STANDARD, False)


def test_a_slip_that_looks_like_a_bonus_is_caught_in_other_cards():
    square = interview(STANDARD).screens[2][1].layout
    inquiry = interview(STANDARD, lambda layout: score(layout, STANDARD).total - (layout == square))
    assert "Another square" in [each.title for each in inquiry.answers if each.is_unexplained]


def test_not_sure_leaves_the_rule_open():
    inquiry = interview(
        STANDARD, lambda layout: None if "2" in layout.cards else score(layout, STANDARD).total
    )
    assert (inquiry.rules, inquiry.unsettled, inquiry.is_sure) == (STANDARD, ["negative_pairs"], False)


def test_the_score_offered_follows_the_answers_so_far():
    table, given = Rules.parse({"square": -20}), {}
    while not (inquiry := Inquiry(STANDARD, given)).is_over:
        given |= {layout: score(layout, table).total for _, layout, _ in inquiry.screens[-1]}
    differing = [
        each.title for screen in inquiry.screens for each in screen if each.offered != given[each.layout]
    ]
    assert (differing, len(given)) == (["Four alike in a square"], 14)
