"""Importing a file again, and undoing an import."""

import pytest

from tests.support.client import text_of
from tests.support.transfer import DOWN, many_games, send, sheet
from tests.web.transfer.test_imports import accept, games, upload

BY_HOLE = "Golf on 14 March 2025\n" + sheet(DOWN)
SEASON = "Date,North,East\n2025-01-20,40,50\n2025-02-20,17,29\n"
CORRECTIONS = {
    "a hole": (BY_HOLE, "5,20,0", "5,21,0"),
    "a date": (BY_HOLE, "14 March", "15 March"),
    "a name": (BY_HOLE, "Zoë", "Zoe"),
    "a total": (SEASON, "40", "41"),
    "a total’s date": (SEASON, "01-20", "01-21"),
}


def totals(client):
    return sorted([seat["total"] for seat in game["seats"]] for game in games(client))


def archive(client):
    return client.get("/api/v1/archive").json


def binned(client):
    return [game for game in archive(client)["games"] if game.get("deleted_at")]


@pytest.mark.parametrize("name", CORRECTIONS)
def test_a_corrected_game_is_skipped_unless_told_otherwise(client, name):
    text, before, after = CORRECTIONS[name]
    send(client, text)
    answer = send(client, text.replace(before, after)).json
    assert answer["added"] == 0 and "corrected copy" in answer["warnings"][-1]
    assert [send(client, text.replace(before, after), corrected="add").json["added"] for _ in "ab"] == [1, 0]


def test_an_undated_sheet_is_known_on_another_day(client):
    send(client, sheet(DOWN), date="2025-03-14")
    assert send(client, sheet(DOWN).replace("5,20", "5,21")).json["added"] == 0


def test_another_game_of_the_same_night_is_no_correction(client):
    send(client, BY_HOLE)
    backwards = [[10 - hole, a, b] for hole, a, b in DOWN[:0:-1]]
    assert send(client, sheet([["14 March 2025"], DOWN[0], *backwards])).json["added"] == 1
    send(client, SEASON)
    assert send(client, SEASON + "2025-01-20,40,33\n").json["added"] == 1


def test_a_correction_can_replace_its_game_and_be_undone(client):
    send(client, SEASON)
    preview = upload(client, SEASON.replace("40", "41"))
    assert "Take the file’s" in text_of(preview)
    done = accept(client, preview, corrected="replace")
    assert (totals(client), len(binned(client))) == ([[17, 29], [41, 50]], 1)
    client.press(done, "Undo this import")
    assert totals(client) == [[17, 29], [40, 50]]


def test_an_edited_export_can_replace_its_game_once(client):
    client.play(client.start(holes=1), [20, 3])
    edited = client.get("/transfer/all.csv").text.replace("North,20,20", "North,2,2")
    added = [send(client, edited, corrected=each).json["added"] for each in ("skip", "replace", "replace")]
    assert (added, totals(client)) == ([0, 1, 0], [[2, 3]])


def test_a_name_is_remembered(client):
    client.start(["North", "South"])
    send(client, SEASON, player="east=South")
    answer = send(client, SEASON + "2025-03-20,31,22\n").json
    assert answer["added"] == 1 and "East is taken to be South" in answer["warnings"][0]
    assert [each["name"] for each in archive(client)["players"]] == ["North", "South"]


def test_undo_sends_games_to_the_bin_and_a_second_tap_is_no_failure(client, new_client):
    other = new_client()
    send(other, SEASON.replace("East", "Guest"))
    client.start()
    done = accept(client, upload(client, other.get("/api/v1/archive").data))
    again = client.page(done.request.path)
    for page in (done, again):
        assert "2 games taken out" in text_of(client.press(page, "Undo this import"))
    assert (len(games(client)), len(binned(client))) == (1, 2)
    assert [each["name"] for each in archive(client)["players"] if each["retired"]] == ["Guest"]


def test_importing_again_takes_the_place_of_the_bins_copies_but_for_corrected_ones(client):
    done = accept(client, upload(client, many_games(3)))
    client.enter(games(client)[0]["id"], 1, 1, 77, replaces=1)
    client.press(done, "Undo this import")
    assert send(client, many_games(3)).json == {"added": 3, "skipped": 0, "warnings": []}
    [kept] = binned(client)
    assert kept["entries"][1][3] == 77
    assert not any(each["retired"] for each in archive(client)["players"])


def test_a_player_who_came_by_mistake_goes_with_the_next_import(client):
    client.start(["North", "South"])
    client.press(accept(client, upload(client, SEASON)), "Undo this import")
    accept(client, upload(client, SEASON), **{"who:east": "South"})
    assert [each["name"] for each in archive(client)["players"]] == ["North", "South"]


def test_an_import_that_a_later_one_leans_on_is_undone_after_it(client):
    first, second = (accept(client, upload(client, each)) for each in (SEASON, SEASON + "2025-03-20,7,9\n"))
    assert "Undo the later import" in text_of(client.press(first, "Undo this import"))
    assert len(games(client)) == 3
    for done in (second, client.page(first.request.path)):
        client.press(done, "Undo this import")
    assert games(client) == []


def test_a_corrected_copy_is_announced_with_both_results(client):
    send(client, SEASON)
    said = text_of(upload(client, SEASON.replace("40", "41")))
    assert "1 game to check" in said
    assert "“North 41, East 50” looks like a corrected copy of “North 40, East 50”" in said


def test_two_spellings_of_a_new_player_can_be_joined(client):
    preview = upload(client, "Date,GP,East\n2025-01-20,40,50\n\nDate,G.P.,East\n2025-02-20,17,29\n")
    assert "Is GP" in text_of(preview)
    accept(client, preview, **{"who:g.p.": "GP"})
    assert sorted(each["name"] for each in client.get("/api/v1/club").json["players"]) == ["East", "GP"]
