import pytest
from hypothesis import given
from hypothesis import strategies as st

from scorekeeper.golf.language import speaking
from scorekeeper.golf.words import t
from scorekeeper.storage.authors import Author, author, from_archive, read, to_archive

PIECES = st.sampled_from(["North", "’s phone", "Computer", " 2", " 02", "\t", "owner", "\n", "{name}"])


@pytest.mark.parametrize(
    "english, facts",
    [
        ("North’s phone", Author("owner", "North")),
        ("Player 2’s phone 3", Author("owner", "Player 2", "3")),
        ("Android phone 2", Author("android", number="2")),
        ("A phone’s file", Author("file")),
        ("The command line", Author("command")),
        ("Simulated", Author("simulated")),
        ("Kitchen tablet 2", Author("name", "Kitchen tablet 2")),
        ("", Author("name")),
    ],
)
def test_what_an_earlier_release_stored_is_read_as_facts(english, facts):
    assert read(english) == read(facts.stored) == facts
    assert author(english) == author(facts.stored) == english


def test_a_typed_name_stays_as_typed_even_if_it_looks_made(made_up_language):
    with speaking(made_up_language):
        assert author(Author("name", "Mum’s phone").stored) == "Mum’s phone"
        assert author(Author("owner", "Mum").stored) == t("{name}’s phone", name="Mum") != "Mum’s phone"


@given(st.lists(PIECES).map("".join))
def test_any_author_comes_out_of_an_archive_as_it_went_in(text):
    assert to_archive(from_archive(text)) == text
