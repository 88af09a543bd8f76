import csv
import io
import json
from datetime import date

import pytest
from openpyxl import load_workbook

from scorekeeper.storage.db.session import add, db, writing
from scorekeeper.storage.models import Club, Device, Game, Night, Player, RuleSet, Setting
from scorekeeper.storage.models.columns import now
from tests.support.client import text_of
from tests.support.transfer import play_a_bit_of_everything, send


@pytest.fixture
def game_id(client):
    return play_a_bit_of_everything(client)


def scorecards(client):
    games = [client.game(each["id"]) for each in client.get("/api/v1/games").json["games"]]
    entries = ((game, hole, entry) for game in games for hole in game["holes"] for entry in hole["entries"])
    for _, _, entry in entries:
        del entry["version"]
    return [
        [game[part] for part in ("status", "played_on", "rules", "seats", "holes", "winners")]
        for game in games
    ]


def test_an_archive_comes_back_the_same_and_only_once(app, client, new_client, game_id):
    with app.app_context(), writing():
        club = db.session.query(Club).one()
        club.name, db.session.get(Game, game_id).deleted_at = "Lake club", now()
        add(
            RuleSet(club_id=club.id, name="Ours", rules={"joker": -5}, is_default=True),
            Night(club_id=club.id, played_on=date(2025, 3, 14), title="Pi day", note="Two\nlines"),
            Player(club_id=club.id, name="Resting", name_key="resting", colour=11, retired=True),
        )
    archive, other = client.get("/api/v1/archive").data, new_client()
    assert send(other, archive).json == {"added": 5, "skipped": 0, "warnings": []}
    assert other.get("/api/v1/archive").data == archive
    assert scorecards(other) == scorecards(client)
    assert send(other, archive).json == {"added": 0, "skipped": 5, "warnings": []}
    assert other.get("/api/v1/archive").data == archive
    assert all(word in archive for word in (b"Lake club", b"Pi day", b"Resting", b"Ours", b"[1,3,2,13,"))


def test_an_archive_holds_nothing_that_opens_anything(app, client, game_id):
    archive = client.get("/api/v1/archive").text
    columns = (Club.id, Club.invite, Game.id, Game.table_token, Game.code, Device.cookie_hash, Setting.value)
    with app.app_context():
        keys = [key for column in columns for key in db.session.scalars(db.select(column))]
    assert keys and not [key for key in keys if key in archive]


@pytest.mark.parametrize("kind", ["csv", "xlsx"])
def test_a_spreadsheet_imports_again_with_its_cards_and_rules(client, new_client, game_id, kind):
    file, other = client.get(f"/transfer/all.{kind}").data, new_client()
    assert send(other, file).json == {"added": 5, "skipped": 0, "warnings": []}
    assert other.get("/transfer/all.csv").data == client.get("/transfer/all.csv").data
    assert send(client, file).json["added"] == 0


def test_points_edited_in_a_spreadsheet_win_over_its_cards(client, new_client, game_id):
    text = client.get(f"/games/{game_id}/export.csv").text.replace("=1+1,17,", "=1+1,18,")
    other = new_client()
    assert "The points count" in send(other, text).json["warnings"][0]
    assert other.get("/api/v1/games").json["games"][0]["seats"][0]["total"] == 18 + 14


def test_rows_can_be_added_to_an_exported_sheet_by_hand(client, game_id):
    added = "2025-03-14,1,North,5,6\n,,East,7,8\n2025-03-14,2,North,1,2\nTotal,,,13,16\n"
    answer = send(client, client.get("/transfer/all.csv").text + added).json
    assert (answer["added"], answer["skipped"]) == (2, 5)


def test_names_stay_text_and_points_stay_numbers(client, game_id):
    rows = list(load_workbook(io.BytesIO(client.get(f"/games/{game_id}/export.xlsx").data)).active)
    assert (rows[1][2].value, rows[1][2].data_type, rows[1][0].is_date) == ("=1+1", "s", True)
    assert (rows[2][2].value, rows[2][3].value) == ("Zoë", -4)
    content = client.get(f"/games/{game_id}/export.csv").data
    assert content.startswith(b"\xef\xbb\xbf")
    lines = list(csv.reader(io.StringIO(content.decode("utf-8-sig"))))
    assert [line[2:4] for line in lines[1:3]] == [["'=1+1", "17"], ["Zoë", "-4"]]


def test_a_night_for_bg_stats(client, new_client, game_id):
    night = client.game(game_id)["played_on"]
    assert "5 games" in client.text(f"/transfer/nights/{night}")
    file = client.get(f"/transfer/nights/{night}/games.bgsplay").data
    content = json.loads(file)
    assert content["games"][0]["highestWins"] is False
    assert [play["ignored"] for play in content["plays"]] == [False, False, False, True, True]
    assert [(each["score"], each["winner"]) for each in content["plays"][0]["playerScores"]] == [
        (str(seat["total"]), seat["place"] == 1) for seat in client.game(game_id)["seats"]
    ]
    assert send(client, file).json["added"] == 0
    assert send(new_client(), file).json["added"] == 4


def test_only_members_export(client, new_client, game_id):
    guest = new_client()
    guest.open_link(client.game(game_id)["table_url"])
    for path in ("/api/v1/archive", "/transfer/all.csv", f"/games/{game_id}/export.csv", "/club/delete"):
        assert (client.get(path).status_code, guest.get(path).status_code) == (200, 404)
    for path in ("/transfer/nights/2001-01-01", "/transfer/nights/soon/games.csv", "/transfer/all.pdf"):
        assert client.get(path).status_code == 404


def test_a_club_deletes_itself_and_nothing_else(app, client, new_client, game_id):
    other = new_client()
    send(other, client.get("/api/v1/archive").data)
    assert "The club’s archive" in client.text("/club/delete")
    refused = client.submit("/club/delete", {"name": "yes"})
    assert refused.status_code == 422 and "type its name" in text_of(refused)
    assert "has been deleted" in text_of(client.submit("/club/delete", {"name": "our table"}))
    assert client.get(f"/api/v1/games/{game_id}").status_code == 404
    assert len(other.get("/api/v1/games").json["games"]) == 5
    other.submit("/club/delete", {"name": "Our table"})
    with app.app_context():
        left = {
            table.name for table in db.metadata.sorted_tables if db.session.execute(table.select()).first()
        }
    assert left <= {"devices", "attempts", "settings"}


AWKWARD = 'a=b "c"; d|e, \\ _x0041_ 🦊'


@pytest.mark.parametrize("kind", ["csv", "xlsx"])
def test_calls_adjustments_and_a_playoff_after_a_limit_come_back(client, new_client, kind):
    calls = [{"name": AWKWARD, "points": 30, "to": "self"}, {"name": "Corners", "points": 5, "to": "others"}]
    rules = {"wild": "joker", "calls": calls, "note": f"={AWKWARD}\nand more", "limit": 40, "tie": "playoff"}
    game = client.start(["North", "East", "South"], "jokers", **rules)
    for hole, seat, given in (
        (1, 1, {"layout": "X 4 5 / 9 8 K", "calls": ["Corners"]}),
        (1, 2, {"points": 20, "adjust": {"points": -8, "reason": AWKWARD}}),
        (1, 3, {"points": 9, "calls": [AWKWARD]}),
        (2, 1, {"points": 3, "adjust": {"points": 1}}),
        (2, 2, {"layout": "A 2 3 / 4 5 6"}),
    ):
        assert client.put(f"/api/v1/games/{game}/holes/{hole}/seats/{seat}", json=given).status_code == 200
    other = new_client()
    assert send(other, client.get(f"/transfer/all.{kind}").data).json["warnings"] == []
    assert scorecards(other) == scorecards(client)
    [entries] = [each["entries"] for each in other.get("/api/v1/archive").json["games"]]
    assert other.get("/transfer/all.csv").text.count("Playoff 1") == 1 and len(entries) == 5
