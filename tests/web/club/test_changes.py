"""The club's list of changes, and names that are changed, merged or dropped."""

import io
import json
from datetime import timedelta

import pytest

from scorekeeper.services.changes import lines as list_of_changes
from scorekeeper.services.games import transaction
from tests.support.changes import joined, lines, press_undo, rows, undo
from tests.support.client import soup, text_of
from tests.support.everything import form_values
from tests.support.history import finished, player_url, stats, texts


@pytest.fixture
def game(client):
    return finished(client, [1, 2])


@pytest.fixture
def player(client, new_client, game):
    return joined(client, new_client(), "Attic")


def names(client, game):
    return [seat["name"] for seat in client.game(game)["seats"]]


def id_of(client, name):
    return player_url(client, name).rpartition("/")[2]


def merge(client, name, into):
    client.submit(f"/club/players/{id_of(client, name)}", {"into": id_of(client, into)})


def test_a_player_sees_the_list_and_only_an_organiser_undoes(client, player):
    player.submit("/club", {"name": "Mine"})
    assert lines(player)[0].startswith("The club was renamed from Our table to Mine")
    assert lines(player)[0].endswith("Attic")
    assert not any(row.form for row in rows(player))
    assert player.submit(rows(client)[0].form["action"]).status_code == 404
    assert undo(client, "renamed") == "Undone."
    assert lines(client)[0].startswith("The club was renamed from Mine to Our table")
    assert "Undone" in rows(client)[1].text and not rows(client)[1].form


def test_a_later_change_stands_in_the_way_until_it_is_undone(client, game):
    for name in ("Two", "Three"):
        client.submit("/club", {"name": name})
    assert undo(client, "to Two").endswith("first: The club was renamed from Two to Three")
    assert (undo(client, "to Three"), undo(client, "Our table to Two")) == ("Undone.", "Undone.")
    assert client.get("/api/v1/club").json["name"] == "Our table"


def test_corrections_are_undone_one_after_another(client, game):
    for version, points in ((1, 5), (2, 9)):
        client.enter(game, 1, 1, points, replaces=version)
    assert "changed again since" in undo(client, "changed to 5 points")
    undo(client, "changed to 9 points")
    first = [row for row in rows(client) if "Was 1 point" in row.text]
    assert press_undo(client, *first) == "Undone."
    assert client.game(game)["seats"][0]["total"] == 1


def test_an_undo_from_a_stale_page_happens_once(client, game):
    client.submit("/club", {"name": "Two"})
    first, second = rows(client)[0], rows(client)[0]
    press_undo(client, first)
    client.submit("/club", {"name": "Two"})
    press_undo(client, second)
    assert client.get("/api/v1/club").json["name"] == "Two"


def test_first_scores_make_one_line_for_each_phone_and_sitting(client, player, monkeypatch):
    game = client.start()
    client.play(game, [1, 2], [3, None])
    player.play(game, [None, 4], [5, 6], first=2)
    assert [line.split()[0] for line in lines(client)[:3]] == ["Scores", "Scores", "A"]
    assert "Attic" in lines(client)[0]
    monkeypatch.setattr(transaction, "_SITTING", timedelta(0))
    client.enter(game, 4, 1, 7)
    assert [line.split()[0] for line in lines(client)[:4]] == ["Scores", "Scores", "Scores", "A"]


def test_a_page_follows_on_from_the_last_line_shown(client, game, monkeypatch):
    every = lines(client)
    monkeypatch.setattr(list_of_changes, "LINES_A_PAGE", 2)
    older = soup(client.page("/club/changes")).select_one("[rel=next]")["href"]
    client.submit("/club", {"name": "Meanwhile"})
    assert texts(soup(client.page(older)), ".changes li > span") == every[2:4]
    assert client.get(f"/club/changes?before={10**30}").status_code == 200


def test_the_list_shows_no_key(client, player, game):
    old = client.get("/api/v1/club").json["invite_url"]
    client.submit("/club/invite")
    new = client.get("/api/v1/club").json["invite_url"]
    assert not any(link.rpartition("/")[2] in player.page("/club/changes").text for link in (old, new))


def test_undoing_gives_a_table_its_old_link_and_a_guest_their_place(client, new_client):
    game, guest = client.start(), new_client()
    guest.open_link(link := client.game(game)["table_url"])
    guest.submit(f"/games/{game}/seat", {"seat": 1})
    client.submit(f"/games/{game}/invite")
    client.press(client.page(f"/games/{game}/invite"), "Remove")
    assert (guest.get(f"/games/{game}").status_code, new_client().get(link).status_code) == (404, 404)
    undo(client, "North’s phone was removed as a guest")
    undo(client, "link and code were replaced")
    assert (guest.get(f"/games/{game}").status_code, new_client().get(link).status_code) == (200, 303)


def test_binning_names_its_phone(client, player, game):
    client.enter(game, 1, 1, 0, replaces=1)
    player.submit(f"/games/{game}/delete")
    assert "Attic" in client.text("/history/bin")
    assert undo(client, "changed to 0") == "That game is in the bin. Restore it first."
    undo(client, "put in the bin")
    assert "The game was put in the bin" in client.text(f"/games/{game}/changes")


def test_return_in_a_game_never_renames_everywhere(client, player, game):
    tonight = client.start()
    form = soup(player.page(f"/games/{tonight}/players/1")).select_one("form:has([name=name])")
    player.submit(f"/games/{tonight}/players/1", form_values(form) | {"name": "South"})
    assert (names(client, tonight), names(client, game)) == (["South", "East"], ["North", "East"])


def test_a_seat_given_away_keeps_who_scored_and_comes_back_after_a_rename(client, player, game):
    client.start()
    player.submit(f"/games/{game}/players/1", {"name": "West", "someone_else": "y"})
    history = client.text(f"/games/{game}/changes")
    assert "Hole 1, North: 1 point" in history and "North’s seat and scores went to West" in history
    assert "North had won, and now West wins" in lines(client)[0]
    client.submit(f"/club/players/{id_of(client, 'North')}", {"name": "Nord"})
    undo(client, "went to West")
    assert stats(client, "wins") == {"Nord": (1,), "East": (0,)}


def test_a_player_whom_a_respelling_erased_comes_back_whole(client, player, game):
    client.start(["South"])
    client.submit(f"{player_url(client, 'North')}/badge", {"colour": 9, "chosen_badge": "🦊"})
    address, before = player_url(client, "North"), client.get("/api/v1/archive").json["players"]
    player.submit(f"/games/{game}/players/1", {"name": "South"})
    undo(client, "went to South")
    assert (player_url(client, "North"), client.get("/api/v1/archive").json["players"]) == (address, before)


def test_a_removed_players_scores_stay_in_the_list_and_can_come_back(client, player, game):
    player.submit(f"/games/{game}/holes/1/seats/1/take-back/1")
    player.submit(f"/games/{game}/players/1/remove")
    assert any(line.startswith("North’s score on hole 1 was taken back Was 1") for line in lines(client))
    assert undo(client, "taken back") == "That player has been removed from the game. Undo that first."
    assert (undo(client, "North was removed"), undo(client, "taken back")) == ("Undone.", "Undone.")
    assert stats(client, "wins") == {"North": (1,), "East": (0,)}


@pytest.fixture
def merged(client, game):
    """Nroth's old address."""
    finished(client, [3, 4], players=["Nroth", "East"])
    address = player_url(client, "Nroth")
    merge(client, "Nroth", "North")
    return address


def test_a_merged_name_finds_its_player(client, merged):
    assert names(client, client.start(["nroth", "East"])) == ["North", "East"]
    late = client.start(["East"])
    client.submit(f"/games/{late}/players", {"name": "Nroth", "hole": 1})
    assert names(client, late) == ["East", "North"]
    sheet = io.BytesIO(b"Hole,Nroth,East\n1,7,8\n2,3,4\n"), "Old.csv"
    assert client.post("/api/v1/imports", data={"file": sheet}).json["added"] == 1
    assert stats(client, "games") == {"North": (3,), "East": (3,)}


def test_both_names_at_one_table_are_two_people(client, merged):
    assert names(client, client.start(["Nroth", "North"])) == ["Nroth", "North"]


@pytest.mark.parametrize("page", ["/stats/players/{}", "/stats/players/{}/badge", "/club/players/{}"])
def test_a_merged_players_address_leads_on(client, merged, page):
    response = client.get(page.format(merged.rpartition("/")[2]))
    assert response.location == page.format(id_of(client, "North"))


def test_an_archive_keeps_merged_names_and_the_new_kinds_of_change(client, new_client, game, merged):
    client.submit(f"/games/{game}/players/2", {"name": "West", "someone_else": "y"})
    client.submit(f"/games/{game}/delete")
    archive, other = client.get("/api/v1/archive").data, new_client()
    other.post("/api/v1/imports", data={"file": (io.BytesIO(archive), "Club.json")})
    assert json.loads(archive)["version"] == 3 and other.get("/api/v1/archive").data == archive
    assert names(other, other.start(["Nroth"])) == ["North"]


def test_a_name_that_no_game_holds_is_not_offered(client, game):
    client.submit(f"/games/{client.start(['Typo'])}/delete")
    offered = client.get("/api/v1/phone").json["club"]["players"]
    assert [each["name"] for each in offered] == ["East", "North"]


def test_someone_who_began_alone_is_told_where_their_games_are(client, new_client, game):
    alone = new_client()
    alone.start(["West"])
    alone.submit("/club", {"name": "Caravan"})
    told = text_of(alone.open_link(client.get("/api/v1/club").json["players_url"]))
    assert "Your earlier games are still in Caravan" in told and "Caravan1 game" in told


def test_a_preview_that_keeps_cookies_is_not_a_phone(client, new_client, game):
    preview, playing, before = new_client(), client.start(), len(lines(client))
    for link in (client.get("/api/v1/club").json["players_url"], client.game(playing)["table_url"]) * 2:
        preview.open_link(link)
    assert len(soup(client.page("/club")).select(".phones bdi")) == 1 and len(lines(client)) == before
    preview.page("/history")
    assert len(soup(client.page("/club")).select(".phones bdi")) == 2
