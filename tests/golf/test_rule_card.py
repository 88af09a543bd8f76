import pytest

from scorekeeper.golf import Rules
from scorekeeper.golf.layouts.decks import surplus
from scorekeeper.golf.rulebook.rule_card import rule_card
from scorekeeper.golf.rules import DEFINITIONS
from tests.golf.shorthand import words_of


def card_of(**rules):
    return rule_card(Rules.parse(rules))


def card_text(players=4, **rules):
    return words_of(rule_card(Rules.parse(rules), players))


@pytest.mark.parametrize("players, rules, sentence", [
    (4, {}, "Shuffle one deck for four players. Take the jokers out."),
    (5, {"joker": 0}, "Shuffle two decks for five players. Leave two jokers in each deck."),
    (1, {}, "Shuffle one deck for one player. Take"),
    (2, {"decks": 3}, "Shuffle three decks for two players."),
    (None, {}, "one deck for up to four players, two decks for up to eight players or three decks for more."),
    (None, {"decks": 2}, "Shuffle two decks."),
    (6, {"deck": "play-nine"}, "Shuffle one Play Nine deck for six players. Deal"),
    (4, {"layout": "3x3"}, "nine cards face down, in three rows of three."),
    (4, {"opening": "peek"}, "No card is turned up."),
    (4, {"joker": -3}, "A joker (★) is worth −3"),
    (2, {"joker": -2, "four_jokers": -20}, "Shuffle two decks for two players."),
    (None, {"three_columns": -20}, "Shuffle two decks for up to eight players"),
    (2, {"joker": -2, "four_jokers": -20, "decks": 1}, "That scores −20. It takes two decks."),
    (4, {"knock": "yes"}, "Put it face down in place"),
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


@pytest.mark.parametrize(
    "key", ["opening", "after_discard", "flip_as_turn", "last_turn", "reveal_all", "knock"]
)
def test_every_way_of_playing_is_taught(key):
    texts = {card_text(**{key: value}) for value in DEFINITIONS[key].choices}
    assert len(texts) == len(DEFINITIONS[key].choices)


def test_each_rule_is_told_once_under_its_own_heading():
    card = card_of(two=2, square=-20, exact_21="zero")
    assert list(card.playing) == ["The deal", "The opening", "Your turn", "Ending a hole"]
    assert card.about_values == "Add up your cards. Each scores the points shown under it."
    assert {heading: [point.text for point in points] for heading, points in card.scoring.items()} == {
        "Matching": ["A column that is all of one rank cancels, and scores 0."],
        "Bonuses": [
            "A 2×2 block of one rank (a block of six holds two, and counts twice). That scores −20.",
            "A bonus takes the place of its cards’ points. A bonus never makes a score worse. "
            "Where two compete for a card, the lower counts.",
        ],
        "After each hole": ["A score of exactly 21 becomes 0."],
        "Winning": ["The lowest total after hole 9 wins. Equal lowest totals share the win."],
    }


def test_a_bonus_comes_with_an_example_of_it():
    assert card_of(square=-20).scoring["Bonuses"][0].example.items[0].rule == "square"


def test_the_one_eyed_jack_is_shown_once_and_only_where_it_is_special():
    usual = card_of().values
    assert (len(usual), usual["2"], usual["J"]) == (13, -2, 10)
    assert card_of(one_eyed_jack=0).values == usual | {"JH": 0}


def test_the_order_of_hole_rules_is_stressed_from_three_on():
    two = {"exact_21": "zero", "lowest_bonus": -3}
    assert "In this order" not in card_text(**two)
    assert "In this order: A score of exactly 21" in card_text(**two, tie_penalty=5)


def test_only_a_card_with_many_examples_is_long():
    many = dict.fromkeys(("two_columns", "three_columns", "square", "corners"), -20)
    assert (card_of(square=-20).is_long, card_of(**many).is_long) == (False, True)


def test_with_knocking_nothing_is_said_of_cards_going_face_up():
    assert "face up" not in card_text(knock="yes", opening="peek")


def test_a_wild_card_is_taught_with_an_example_and_matches_more_than_its_own_kind():
    wild = {"joker": -2, "wild": "joker"}
    assert "matches only" not in card_text(**wild)
    assert any("wild" in point.text and point.example for point in card_of(**wild).scoring["Matching"])


def test_calls_and_the_note_are_in_the_tables_own_words():
    card = card_of(calls=[{"name": "Run of six", "points": -20, "to": "instead"}], note="Loser deals")
    assert "Run of six" in card.scoring["Calls"][0].text and card.note == "Loser deals"


@pytest.mark.parametrize("decks", ["auto", 1])
@pytest.mark.parametrize("layout", DEFINITIONS["layout"].choices)
def test_every_example_could_be_dealt(layout, decks):
    bonuses = {key: -20 for key, rule in DEFINITIONS.items() if rule.group}
    for match in DEFINITIONS["match"].choices.keys() - ({"all-lines"} if layout != "3x3" else set()):
        for more in ({}, {"joker_pair": -5, "wild": "joker", **bonuses}):
            rules = Rules.parse({"layout": layout, "match": match, "joker": -2, "decks": decks, **more})
            scoring = rule_card(rules).scoring
            examples = [point.example for points in scoring.values() for point in points if point.example]
            assert [surplus([each.layout], rules, 2) for each in examples] == [[]] * len(examples)
            assert scoring["Matching"][0].example or (layout, match) == ("2x5", "rows")
