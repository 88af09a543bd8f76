from scorekeeper.golf.game.outcome import outcome
from scorekeeper.golf.game.standings import tally
from tests.golf.shorthand import game


def outcome_of(*holes, **options):
    facts = game(*holes, **options)
    return outcome(facts, tally(facts))


def test_a_finished_game_stores_its_totals_places_and_figures():
    result = outcome_of([4, 11], [12, -1])
    assert result.stored == {
        **{
            "status": "finished",
            "holes_played": 2,
            "next_hole": None,
            "mid_hole": False,
            "kind": "2x3-standard",
        },
        **{"table_size": 2, "best_total": 10, "best_hole": -1, "worst_hole": 12, "margin": 6, "comeback": 7},
    }
    assert result.seats[0].stored == {
        **{"total": 16, "place": 2, "holes": 2, "hole_sum": 16},
        **{"scores": "4 12", "layouts": 0, "paired": 0},
    }


def test_a_game_between_holes_is_not_mid_hole_and_has_no_figures():
    result = outcome_of([4, 11], [None, None])
    assert (result.status, result.mid_hole, result.figures.kind) == ("playing", False, None)


def test_finals_follow_the_hole_rules_and_leave_out_a_playoff():
    result = outcome_of([21, 0], [3, 5], rules={"holes": 1, "tie": "playoff", "exact_21": "zero"})
    assert [(seat.finals, seat.place) for seat in result.seats] == [((0,), 1), ((0,), 2)]


def test_final_totals_from_paper_stand_for_every_hole():
    assert outcome_of([40, 52], rules={"holes": 9}, totals_only=True).holes_played == 9
    assert outcome_of([40, None], rules={"holes": 9}, totals_only=True).holes_played == 0
