import pytest

from scorekeeper.exchange.reading import MEGABYTE, Unreadable
from tests.support.transfer import bg_stats, read, totals

NAMES = ["Zoë", "Œ", "O’Neil", "Łukasz", "Νίκος", "Dũng", "李明", "🦊"]


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "cp1252"])
def test_a_name_survives_in_the_tiniest_file(encoding):
    for name in NAMES[:3] if encoding == "cp1252" else NAMES:
        for text in (f"{name};Hole\n-4;1\n", f"Hole,{name},Notes\n1,(4),“!!!” … – #?!\n"):
            assert totals(read(text.encode(encoding))) == [{name: -4}]


def test_text_that_is_no_prose():
    assert totals(read("Hole;Dũng\n1;−4\n2;17\n")) == [{"Dũng": 13}]
    assert totals(read("Hole,North\n1,A♠ 2♥ K♦ / A♣ 7♠ 9♥\n")) == [{"North": 14}]
    assert totals(read(bg_stats((0, ["4"])).encode("utf-16"))) == [{"North": 4}]


def test_a_large_file_that_turns_out_not_to_be_text_is_refused():
    with pytest.raises(Unreadable, match="saved as UTF-8"):
        read(b'{"a":"\xc3\xa9",' + b" " * 17 * MEGABYTE + b"\xff")


@pytest.mark.parametrize("name, encoding", [("José", "mac-roman"), ("Łukasz", "cp1250"), ("Оля", "cp1251")])
def test_text_that_is_not_unicode_is_shown_in_each_encoding(name, encoding):
    data = f"Hole,{name}\n1,4\n".encode(encoding)
    assert (read(data).encoding, read(data).spellings[encoding]) == ("cp1252", name)
    assert totals(read(data, encoding=encoding)) == [{name: 4}]
    assert read(f"Hole,{name}\n1,4\n").encoding is None


def test_a_letter_that_windows_lacks_is_a_question():
    data = "Hole,Åsa\n1,4\n".encode("mac-roman")
    assert next(iter(read(data).question.answers.items())) == ("mac-roman", "Åsa")
    with pytest.raises(Unreadable, match="cp1252, mac-roman"):
        read(data, encoding="rot13")
