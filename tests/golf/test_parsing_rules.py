import pytest

from scorekeeper.golf import GolfError, Rules
from scorekeeper.golf.errors import RuleError


@pytest.mark.parametrize(
    "given, stored",
    [
        (None, {}),
        ({"two": -2, "joker": None, "match": "columns"}, {}),  # defaults are never stored
        ({"two": "+2", "king": " −50 ", "ace": 50.0}, {"ace": 50, "two": 2, "king": -50}),
        (
            {"match": "Anywhere", "last_turn": True, "reveal_all": False},
            {"match": "anywhere", "last_turn": "yes"},
        ),
        ({"layout": "3x3", "match": "all-lines"}, {"layout": "3x3", "match": "all-lines"}),
    ],
)
def test_values_are_stored_in_one_form(given, stored):
    assert Rules.parse(given).as_dict() == stored


@pytest.mark.parametrize(
    "key, value, message",
    [
        ("jokr", 0, "There is no rule called “jokr”. Did you mean joker?"),
        ("zzz", 0, "There is no rule called “zzz”."),
        ("two", 51, "The rule two cannot be “51”. It takes a whole number from −50 to 50."),
        ("two", 1.5, "The rule two cannot be “1.5”. It takes a whole number from −50 to 50."),
        ("two", True, "The rule two cannot be “True”. It takes a whole number from −50 to 50."),
        ("square", 1, "The rule square cannot be “1”. It takes none or a whole number from −100 to 0."),
        ("holes", 0, "The rule holes cannot be “0”. It takes a whole number from 1 to 36."),
        ("tie", "coin", "The rule tie cannot be “coin”. It takes shared, last-hole or playoff."),
    ],
)
def test_an_unknown_key_or_value_is_refused_by_name(key, value, message):
    with pytest.raises(RuleError) as refusal:
        Rules.parse({key: value})
    assert (refusal.value.key, str(refusal.value)) == (key, message)


def test_diagonals_need_a_square_layout():
    with pytest.raises(RuleError, match="nine-card") as refusal:
        Rules.parse({"match": "all-lines"})
    assert refusal.value.key == "match"


def test_rules_are_a_mapping():
    with pytest.raises(GolfError, match="names with values"):
        Rules.parse(["joker"])


def test_a_preset_can_be_changed():
    assert Rules.preset("jokers").but({"two": -2, "holes": 18}).as_dict() == {"joker": -2, "holes": 18}


def test_an_unknown_preset_lists_the_others():
    with pytest.raises(
        GolfError, match=r"no preset called “golf”\. Choose standard, jokers, .* or play-nine"
    ):
        Rules.preset("golf")
