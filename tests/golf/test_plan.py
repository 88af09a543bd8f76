"""The phone's scorer, which runs the plan, against Python's."""

from tests.support import scorers


def test_both_scorers_agree_on_random_layouts():
    for rules, layout, server, phone in scorers.layout_disagreements(seed=1, tables=100, each=10):
        assert phone == server, (rules, layout)


def test_both_scorers_agree_on_random_games():
    for facts, server, phone in scorers.game_disagreements(seed=2, count=100):
        assert phone == server, facts
