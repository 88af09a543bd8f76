import pytest

from scorekeeper.golf import GolfError, Layout, Rules
from scorekeeper.golf.errors import NotationError
from scorekeeper.golf.layouts.layout import canonical

JOKERS = Rules.preset("jokers")
PLAY_NINE = Rules.preset("play-nine")


@pytest.mark.parametrize(
    "typed",
    [
        "A 10 K / A 7 X",
        "a 10 k / a 7 x",
        "A,10,K|A,7,X",
        "A 10 K\r\nA 7 X\n",
        "A 10 K A 7 X",
        "1 T K / 1 7 joker",
        "AS 10h K♦ / A♥️ 7c *",
        "atk/a7x",
        "110k17x",
        "A 10 K / A 7 X".ljust(200),
        "  A 10 K / A 7 X /",
    ],
)
def test_every_way_of_typing_gives_the_canonical_form(typed):
    assert str(Layout.parse(typed, JOKERS)) == canonical(typed, JOKERS) == "A 10 K / A 7 X"


@pytest.mark.parametrize("typed, cards", [
    ("2 V D / 2 R 7", "2 J Q / 2 K 7"),
    ("2 B D / 2 K 7", "2 J Q / 2 K 7"),
    ("2vd/2r7", "2 J Q / 2 K 7"),
    ("2vd2r7", "2 J Q / 2 K 7"),
    ("ddd/kdb", "Q Q Q / K Q J"),
    ("bh v♠ dd / 7d d r♣", "JH JS Q / 7 Q K"),
    ("2d♦7/2r7", "2 Q 7 / 2 K 7"),
    ("2djd3d/4d5d6d", "2 J 3 / 4 5 6"),  # diamonds, wherever that gives a layout
    ("2d 3d 4d / 2vd", "2 3 4 / 2 J Q"),
])  # fmt: skip
def test_german_and_french_letters(typed, cards):
    assert str(Layout.parse(typed)) == cards


def test_kd_is_a_red_king_unless_the_row_needs_a_queen():
    assert str(Layout.parse("kd 2 rd / kd2", Rules.parse({"red_king": 0}))) == "KD 2 KD / K Q 2"


def test_only_one_eyed_jacks_keep_their_suit():
    assert str(Layout.parse("jh js jd / J♥ J♠ JC")) == "JH JS J / JH JS J"


@pytest.mark.parametrize(
    "typed",
    [
        "-5 0 12 3 / 4 5 6 7",
        "−5,0,12,3|4,5,6,7",
        "-5 0 12 3 4 5 6 7",
        "-50123/4567",
        "-50 123 / 4567",
        "-501234567",
    ],
)
def test_play_nine_cards(typed):
    assert str(Layout.parse(typed, PLAY_NINE)) == "-5 0 12 3 / 4 5 6 7"


@pytest.mark.parametrize(
    "typed, rules, message",
    [
        ("A 2 3 / 4 5 Z", JOKERS, "“Z” is not a card"),
        ("A 2 3 / 4 5 0", JOKERS, "“0” is not a card"),
        ("A 2 3 / 4 5 7z", JOKERS, "“7Z” is not a card"),
        ("a23z56", JOKERS, "“Z” is not a card"),
        ("a23z/567", JOKERS, "“Z” is not a card"),
        ("A" * 201, JOKERS, "limit is 200"),
        (None, JOKERS, "A layout is text"),
        ("1 2 3 13 / 4 5 6 7", PLAY_NINE, "“13” is not a Play Nine card"),
        ("111 34 / 4 5 6 7", PLAY_NINE, "“111 34” can be read in two ways"),
        ("11134 / 4 5 6 7", PLAY_NINE, "“11134” can be read in two ways"),
    ],
)
def test_text_that_is_not_cards(typed, rules, message):
    with pytest.raises(NotationError, match=message):
        Layout.parse(typed, rules)


@pytest.mark.parametrize(
    "typed, rules, message",
    [
        ("A 2 3 / 4 5", JOKERS, "That is 5 cards, but a layout has 6: two rows of three"),
        ("2d 3d / 4 5 6", JOKERS, "That is 5 cards"),
        ("", JOKERS, "That is 0 cards"),
        ("A 2 3 4 / 5 6", JOKERS, r"The rows hold 4 \+ 2 cards, but a layout has 6"),
        ("A 2 / 3 4 / 5 6", JOKERS, r"The rows hold 2 \+ 2 \+ 2"),
        ("A 2 3 / 4 5 X", Rules.parse({}), "no jokers"),
        ("1 2 12 / 4 5 6 7", PLAY_NINE, "That is 7 cards"),
        ("12 / 4 5 6 7", PLAY_NINE, "That is 5 cards"),
        ("10 12 / 4 5 6 7", PLAY_NINE, "That is 6 cards"),
    ],
)
def test_cards_that_these_rules_do_not_allow(typed, rules, message):
    with pytest.raises(GolfError, match=message) as refusal:
        Layout.parse(typed, rules)
    assert not isinstance(refusal.value, NotationError)
