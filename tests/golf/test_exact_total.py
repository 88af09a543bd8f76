from dataclasses import replace

import pytest

from scorekeeper.exchange.written import rules_for_points
from scorekeeper.golf import GolfError, Rules
from scorekeeper.golf.game.facts import Adjust, Entry
from scorekeeper.golf.game.standings import tally
from scorekeeper.golf.history.figures import figures
from tests.golf.shorthand import game

HALVED = {"exact_total": 100, "exact_total_to": 50}


def totals(facts):
    return [each.total for each in tally(facts).standings.values()]


def test_the_drop_comes_before_the_limit_and_shows_on_its_hole():
    card = tally(game([60, 1], [40, 1], [7, 1], rules=HALVED | {"limit": 100, "holes": 9}))
    assert (card.status, card.standings[1].total) == ("playing", 57)
    cell = card.hole(2).cells[1]
    assert (cell.points, cell.final, cell.why) == (40, -10, "Total of exactly 100 −50")


def test_it_drops_each_time_and_only_on_landing():
    assert totals(game([100, 99], [50, 2], [1, -1], rules=HALVED)) == [51, 50]
    assert totals(game([100, 101], rules={"exact_total": 100})) == [0, 101]


def test_an_adjustment_counts_first():
    facts = game([1, 1], rules=HALVED)
    entries = {(1, 1): Entry(None, 95, (), Adjust(5)), (1, 2): Entry(None, 100, (), Adjust(5))}
    assert totals(replace(facts, entries=entries)) == [50, 105]


def test_it_waits_for_this_hole_and_those_before():
    assert totals(game([100, None], rules=HALVED)) == [100, None]
    assert totals(game([None, 1], [100, 1], rules=HALVED)) == [100, 2]


def test_a_playoff_and_final_totals_have_none():
    playoffs = {(2, 1): Entry(None, 40), (2, 2): Entry(None, 30)}
    assert tally(game([60, 60], rules=HALVED | {"tie": "playoff"}, playoffs=playoffs)).winners == [2]
    assert totals(game([100, 70], rules=HALVED, totals_only=True)) == [100, 70]


def test_written_scores_are_not_dropped_again():
    assert rules_for_points(Rules.parse(HALVED), 9) == Rules.parse()


def test_the_drop_is_in_no_statistic_about_holes():
    facts = game([60, 30], [40, 35], rules=HALVED)
    whole, seats = figures(facts, tally(facts))
    assert (whole.best_total, whole.best_hole, whole.worst_hole) == (50, 30, 60)
    assert (seats[1].scores, seats[1].hole_sum) == ("60 40", 100)


def test_a_drop_goes_down():
    with pytest.raises(GolfError, match="exactly 50 must drop to less than 50"):
        Rules.parse({"exact_total": 50, "exact_total_to": 50})
