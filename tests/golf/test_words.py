import pytest

from scorekeeper.golf import GolfError, words
from scorekeeper.golf.names import clean_name, name_key


def test_numbers_as_a_player_reads_them():
    assert [words.signed(each) for each in (-2, 0, 1)] == ["−2", "0", "+1"]
    assert [words.tn("{count} game", "{count} games", each) for each in (1, 1000)] == [
        "1 game",
        "1,000 games",
    ]
    places = (1, 2, 3, 4, 10, 11, 12, 13, 14, 21, 111)
    assert " ".join(map(words.ordinal, places)) == "1st 2nd 3rd 4th 10th 11th 12th 13th 14th 21st 111th"


def test_lists_and_quotations():
    assert [words.listed(each) for each in ("", "a", "ab", "abc")] == ["", "a", "a and b", "a, b and c"]
    assert [words.quoted(each) for each in ("a\nb", "x" * 40, "x" * 41)] == [
        "“a b”",
        f"“{'x' * 40}”",
        f"“{'x' * 40}…”",
    ]


@pytest.mark.parametrize(
    "typed, name",
    [
        ("  Mary \t Jo\n", "Mary Jo"),
        ("Zoe\u0308", "Zoë"),
        ("太郎", "太郎"),
        ("👩\u200d🌾", "👩\u200d🌾"),
        ("No\0r\u202eth\ud800", "North"),
        ("x" * 40, "x" * 40),
    ],
)
def test_names_are_tidied(typed, name):
    assert clean_name(typed) == name


@pytest.mark.parametrize(
    "typed, message", [(" \u200d\u0301 ", "A name cannot be blank"), ("x" * 41, "at most 40 .* has 41")]
)
def test_names_that_are_refused(typed, message):
    with pytest.raises(GolfError, match=message):
        clean_name(typed)


def test_case_and_spaces_make_no_difference_but_accents_do():
    assert name_key("Mary Jo") == name_key("MARYJO")
    assert name_key("Zoë") != name_key("Zoe")
