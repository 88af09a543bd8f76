"""The phone's scorer, which runs the plan, against Python's."""

import re
from dataclasses import replace
from itertools import product
from random import Random

import pytest

from scorekeeper.golf import GolfError, Layout, Rules
from scorekeeper.golf.game.facts import Entry, Seating
from scorekeeper.golf.layouts.cards import JOKER
from scorekeeper.golf.rulebook.plan import facts_data, plan
from scorekeeper.golf.rules import DEFINITIONS
from tests.golf.shorthand import game
from tests.support import scorers
from tests.support.node import SCRIPTS, run_js

OF_A_LAYOUT = ("layout", "values", "matching", "bonuses")


def agree(disagreements):
    for case, server, phone in disagreements:
        assert phone == server, case


def test_both_scorers_agree_on_random_layouts():
    agree(scorers.layout_disagreements(scorers.random_deals(Random(1), tables=250, each=12)))


def test_both_scorers_agree_on_random_games():
    chance = Random(2)
    agree(scorers.game_disagreements([scorers.random_game(chance) for _ in range(300)]))


def test_both_scorers_agree_where_wild_cards_pair_anywhere():
    """The odd card out may not be a wild one in disguise, which is rare under random rules."""
    layouts = [Layout((*cards, "K", "K"), 3) for cards in product(("X", "2", "A"), repeat=4)]
    wild = Rules.parse({"match": "anywhere", "wild": "joker", "joker": -2})
    agree(scorers.layout_disagreements([(wild.but({"joker_pair": pair}), layouts) for pair in ("none", 9)]))


def test_both_scorers_agree_where_hole_rules_change_who_is_lowest():
    rules = {"exact_21": "zero", "out_not_lowest": -10, "out_lowest": -5, "lowest_bonus": 7, "tie_penalty": 1}
    holes = list(product((0, 4, 9, 21), repeat=2))
    facts = game(*holes, rules=rules, went_out=dict.fromkeys(range(1, len(holes) + 1), 1))
    agree(scorers.game_disagreements([facts]))


def test_the_phone_follows_every_value_of_every_rule():
    """Each is tried where it makes a difference in Python, so a new one cannot slip through by chance."""
    deals, games = [], []
    for rule in DEFINITIONS.values():
        chance = Random(rule.key)
        if rule.section != "table":  # which changes no score
            for value in [*rule.choices][1:] or [scorers.random_value(chance, rule, usual=False)]:
                find, found = (
                    (telling_layout, deals) if rule.section in OF_A_LAYOUT else (telling_game, games)
                )
                case = next(filter(None, (find(chance, rule, value) for _ in range(2000))), None)
                assert case, (
                    f"{rule.key}={value} never mattered: teach tests/support/scorers.py to deal for it"
                )
                found.append(case)
    agree(scorers.layout_disagreements(deals) + scorers.game_disagreements(games))


def telling_layout(chance, rule, value):
    rules = scorers.random_rules(chance, **{rule.key: value})
    layout = scorers.random_layout(chance, rules)
    try:
        alike = scorers.score_data(layout, rules.but({rule.key: rule.default})) == scorers.score_data(
            layout, rules
        )
    except GolfError:  # by default it cannot even be scored
        alike = False
    return None if alike else (rules, [layout])


def telling_game(chance, rule, value):
    facts = scorers.random_game(chance, **{rule.key: value})
    usual = replace(facts, rules=facts.rules.but({rule.key: rule.default}))
    return None if scorers.card_data(facts) == scorers.card_data(usual) else facts


def test_the_script_names_no_rule():
    code = " ".join(re.sub("//.*", "", file.read_text("utf-8")) for file in (SCRIPTS / "golf").glob("*.js"))
    assert set(re.findall(r'"([^"\n]*)"', code)) & DEFINITIONS.keys() == set()


def test_a_cached_play_page_of_the_last_release_is_given_what_it_needs_to_turn_jokers_on():
    chance = Random(4)
    every = [scorers.random_rules(chance, joker="none", deck="standard") for _ in range(30)]
    every.append(Rules.parse({"four_jokers": -20}))  # which then needs a second deck
    for rules in every:
        before, after = plan(rules), plan(rules.but({"joker": -3}))
        assert before["decks_with_jokers"] == after["decks"]
        assert before["cards"][JOKER] == after["cards"][JOKER] | {"value": None}


def test_cards_light_up_before_the_layout_is_whole():
    wild = {"joker": -2, "wild": "joker"}
    cases = [
        ("? ? ? ? ? ?", {}, []),
        ("7 J 3 7 JH ?", {}, [0, 1, 3, 4]),
        ("7 7 7 7 ? ?", {"match": "rows"}, [0, 1, 2]),
        ("X 3 ? X ? ?", {}, [0, 3]),  # before jokers are on
        ("9 X 3 X ? ?", wild, [0, 3]),
        ("9 Q X ? ? ?", wild | {"match": "anywhere"}, [1, 2]),
        ("9 9 X ? ? ?", wild | {"three_anywhere": 0}, [0, 1, 2]),
        ("5 5 ? 5 5 ?", {"square": -20, "bonuses": "add"}, [0, 1, 3, 4]),
    ]
    lit = run_js(
        """const { litPlaces } = await load("golf/score.js");
        return data.map((given) => litPlaces(...given));""",
        [
            ([card.strip("?") or None for card in cards.split()], plan(Rules.parse(rules)))
            for cards, rules, _ in cases
        ],
    )
    assert lit == [places for _, _, places in cases]


def test_an_entry_made_under_other_rules_is_missing_and_not_nought():
    facts = game(["A 2 / 3 4", "X 2 3 / 4 5 6", "11 2 3 / 4 5 6", 0, None])
    facts = replace(facts, entries={**facts.entries, (1, 5): Entry(None, 3, ("Gone",))})
    card = run_js(
        'return (await load("golf/tally.js")).tally(...data);', [facts_data(facts), plan(facts.rules)]
    )
    assert (card["status"], [each["total"] for each in card["standings"]]) == (
        "playing",
        [None, None, None, 0, 3],
    )


def test_the_deal_passes_on_in_a_rematch():
    leaver = (Seating(1, left=1), Seating(2), Seating(3))
    cases = [
        (game([None, None]), 1),
        (game([1, 2, 3]), 2),
        (game([1, 2, 3], first_dealer=3), 1),
        (game([1, 2, 3], [1, None, 3]), 2),
        (game([1, 2, 3], [None, 2, 3], seats=leaver), 2),
        (
            game(
                [1, 1, 3], rules={"tie": "playoff"}, playoffs={(2, 1): Entry(None, 1), (2, 2): Entry(None, 2)}
            ),
            2,
        ),
    ]
    dealers = run_js(
        """const { tally, rematchDealer } = await load("golf/tally.js");
        return data.map(([facts, plan]) => rematchDealer(facts, tally(facts, plan)));""",
        [(facts_data(facts), plan(facts.rules)) for facts, _ in cases],
    )
    assert dealers == [dealer for _, dealer in cases]


@pytest.mark.parametrize(
    "rules, last_keys",
    [
        ({}, ["K", "X"]),
        ({"one_eyed_jack": 0, "joker": 0}, ["JH", "X"]),
        ({"red_king": 0}, ["KH", "X"]),
        ({"red_king": 0, "deck": "play-nine"}, ["12", "-5"]),
        ({"deck": "play-nine"}, ["12", "-5"]),
    ],
)
def test_the_keypad_has_a_key_for_each_card_that_differs(rules, last_keys):
    assert plan(Rules.parse(rules))["keys"][-2:] == last_keys
