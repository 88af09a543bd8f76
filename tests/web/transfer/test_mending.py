"""Questions, bad cells and encodings, on the page and through the API."""

import pytest

from tests.support.client import soup, text_of
from tests.support.transfer import DOWN, send, sheet
from tests.web.transfer.test_imports import accept, games, upload

ZEROS = "Date,North,East,South\n2025-03-14,61,48,0\n2025-03-21,0,70,55\n"
SLIP = "Date,North,East\n2025-03-14,61,48\n2025-03-21,5o,70\n"
POLISH = "Date,Łukasz,East\n2025-03-14,61,48\n".encode("cp1250")


def test_the_preview_opens_with_the_sheet_beside_its_first_game(client):
    rows, game = soup(upload(client, sheet(DOWN))).select(".as-read tbody")
    assert list(rows.tr.stripped_strings) == ["1", "Hole", "North", "Zoë"]
    assert list(game.tr.stripped_strings)[:4] == ["North", "63", "7", "−4"]


def test_a_question_has_its_likely_answer_ready(client):
    assert "zeros=absent" in send(client, ZEROS).json["error"]
    preview = accept(client, upload(client, ZEROS))
    assert "2 of the 6 totals are exactly 0" in text_of(preview)
    assert soup(preview).select_one("[name=zeros][checked]")["value"] == "absent"
    assert "2 games to add" in text_of(accept(client, preview, zeros="absent"))  # shown before it is stored
    assert "2 games added" in text_of(accept(client, preview))
    assert send(client, ZEROS, zeros="absent").json["skipped"] == 2


@pytest.mark.parametrize("fields, added", [({"cell:B3": "50"}, 2), ({"cell:B3": "5o", "skip": "B3"}, 1)])
def test_a_bad_cell_is_corrected_or_its_game_left_out(client, fields, added):
    preview = upload(client, SLIP)
    assert soup(preview).find(attrs={"name": "cell:B3"})["value"] == "5o"
    assert "“5x” for North is not a score" in text_of(accept(client, preview, **{"cell:B3": "5x"}))
    accept(client, preview, **fields)
    assert games(client) == []
    accept(client, preview, **fields)
    assert len(games(client)) == added


def test_the_api_names_the_options_for_a_bad_cell(client):
    assert "cell=B3=TEXT to correct a cell, or skip=B3" in send(client, SLIP).json["error"]
    assert "no score at “B9”" in send(client, SLIP, skip="B9").json["error"]
    assert send(client, SLIP, skip="b3").json["added"] == 1
    assert send(client, SLIP, cell="B3=50").json == {"added": 1, "skipped": 1, "warnings": []}


def test_other_encodings_are_offered(client, new_client):
    assert "read as Windows-1252: “£ukasz”" in send(new_client(), POLISH).json["warnings"][0]
    preview = upload(client, POLISH)
    assert "Łukasz" in soup(preview).select_one("#encoding [value=cp1250]").text
    changed = accept(client, preview, encoding="cp1250", **{"column:£ukasz": "player"})
    assert "Łukasz 61" in text_of(changed)


def test_a_player_of_the_club_is_never_taken_for_a_label(client):
    text = "Date,Name,Score\n2025-03-14,North,61\n2025-03-14,Best,48\n"
    assert soup(upload(client, text)).select_one("[name='who:best'] [selected]").text == "Not a player"
    client.start(["Best", "North"])
    assert "Best 48" in text_of(upload(client, text))
