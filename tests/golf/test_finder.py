from statistics import median

import pytest

from scorekeeper.golf import Layout, Rules, score
from scorekeeper.golf.finder import Answer, Inquiry
from tests.support.tables import interview, random_table, score_alike

STANDARD = Rules.parse()


def answered(table, count=30, wild=None):
    inquiry = Inquiry(STANDARD, wild)
    while inquiry.question and len(inquiry.answers) < count:
        layout = inquiry.question.layout
        inquiry = Inquiry(STANDARD, wild, [*inquiry.answers, Answer(layout, score(layout, table).total)])
    return inquiry


def said(*answers):
    return Inquiry(STANDARD, None, [Answer(Layout.parse(cards), points) for cards, points in answers])


@pytest.mark.parametrize("rules", [
    {"jack": 11, "queen": 12},
    {"joker": -2, "joker_pair": -5, "negative_pairs": "keep"},
    {"king": -2, "jack": 0, "match": "columns-and-rows"},
    {"match": "rows", "four_anywhere": -10},
    {"joker": -2, "two": 2, "wild": "joker"},
    {"square": -33},
], ids=str)  # fmt: skip
def test_it_finds_a_tables_rules(rules):
    finding = interview(Rules.parse(rules)).finding
    assert (finding.rules.as_dict(), finding.is_sure) == (rules, True)


def test_a_sample_of_the_benchmarks_tables():
    outcomes = {table: interview(table) for table in map(random_table, range(1, 5))}
    assert [table for table, (finding, _) in outcomes.items() if not score_alike(finding.rules, table)] == []
    assert median(screens for _, screens in outcomes.values()) <= 10


def test_naming_the_wild_card_saves_layouts():
    table = Rules.parse({"wild": "queen"})
    named, unnamed = answered(table, wild="queen"), answered(table)
    assert named.rules == unnamed.rules == table
    assert len(named.answers) < len(unnamed.answers)


def test_the_check_is_on_new_layouts_and_tries_every_rule_that_was_found():
    table = Rules.parse({"square": -20, "three_anywhere": 0, "negative_pairs": "keep"})
    inquiry = answered(table)
    checked = dict(inquiry.check)
    assert len(checked) >= 3 and not checked.keys() & dict(inquiry.answers)
    for key in table.as_dict():
        lesser = table.but({key: STANDARD[key]})
        assert any(score(layout, lesser).total != points for layout, points in checked.items()), key


def test_a_rule_that_rests_on_one_layout_is_left_out_and_named():
    finding = said(("7 7 3 / 7 7 4", -26)).finding(checked=False)
    assert (finding.rules, finding.is_sure) == (STANDARD, False)
    assert [value for _, value in finding.unconfirmed] == [-33]


def test_a_second_layout_confirms_it():
    finding = said(("7 7 3 / 7 7 4", -26), ("7 3 7 / 7 4 7", 7), ("5 9 9 / 3 9 9", -25)).finding(
        checked=False
    )
    assert (finding.rules.as_dict(), finding.is_sure) == ({"square": -33}, True)


def test_a_score_that_no_rule_explains_is_kept_as_a_warning():
    inquiry = said(("3 4 5 / 6 7 8", -20))
    assert inquiry.last_is_unexplained
    finding = inquiry.finding(checked=True)
    assert (finding.rules, [each.points for each in finding.unexplained]) == (STANDARD, [-20])


def test_it_gives_up_on_a_table_that_it_cannot_explain():
    inquiry = said(("3 4 5 / 6 7 8", 99), ("3 4 5 / 6 7 9", 99), ("3 4 5 / 6 7 10", 99))
    assert inquiry.question is None and not inquiry.finding(checked=False).is_sure


def test_what_was_skipped_is_not_asked_for_ever_and_is_said_to_be_open():
    inquiry = Inquiry(STANDARD)
    while inquiry.question:
        inquiry = Inquiry(STANDARD, None, [*inquiry.answers, Answer(inquiry.question.layout, None)])
    finding = inquiry.finding(checked=True)
    assert len(inquiry.answers) < 10
    assert finding.rules == STANDARD and {"match", "two_columns"} <= set(finding.unsettled)
