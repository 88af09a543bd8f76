"""A database at revision 0003 opens whole."""

import pytest

from scorekeeper import create_app
from tests.released.stored import facts, lost, lost_from_archive, put_database, recorded
from tests.released.surface import run
from tests.support import changes
from tests.support.ageing import let_pass
from tests.support.client import Client, soup

pytestmark = pytest.mark.sqlite

ANSWERS = recorded("answers-0003.json")
GAMES, LINKS = ANSWERS["games"], ANSWERS["links"]
LISTED = [game for game in GAMES.values() if game["id"] in ANSWERS["listed"]]


@pytest.fixture
def opened(tmp_path):
    put_database(tmp_path)
    return create_app({"DATA": tmp_path, "TESTING": True})


@pytest.fixture
def member(opened):
    return device(opened, "member")


def device(app, name):
    client = Client(app)
    client.http.set_cookie("scorekeeper", ANSWERS["cookies"][name])
    return client


def test_every_fact_is_still_stored(tmp_path):
    file = put_database(tmp_path)
    before = facts(file)
    assert all(before.values())
    create_app({"DATA": tmp_path})
    assert lost(before, facts(file)) == []


@pytest.mark.parametrize("recount", [False, True], ids=["as opened", "recounted"])
def test_the_api_answers_as_it_did(opened, member, tmp_path, recount):
    if recount:
        run("recount", "--data", tmp_path)
    assert [game["id"] for game in member.get("/api/v1/games").json["games"]] == ANSWERS["listed"]
    assert lost(ANSWERS["club"], member.get("/api/v1/club").json) == []
    stats = member.get("/api/v1/stats").json
    assert lost(by_name(ANSWERS["stats"]), by_name(stats)) == []
    assert all("rating" in player for player in stats["players"])

    binned = GAMES["binned"]["id"]
    assert member.get(f"/api/v1/games/{binned}").status_code == 404
    member.submit(f"/history/bin/{binned}/restore")
    for name, game in GAMES.items():
        now = (device(opened, name) if name == "other_club" else member).game(game["id"])
        assert now["revision"] >= game["revision"]
        assert lost(game | {"revision": now["revision"]}, now, name) == []


def by_name(stats):
    return {player["name"]: player for player in stats["players"]}


def test_it_exports_all_that_it_did(member):
    assert lost_from_archive(member) == []


def test_it_can_be_restored_as_a_backup(tmp_path):
    run("restore", put_database(tmp_path / "old"), "--data", tmp_path / "new")
    member = device(create_app({"DATA": tmp_path / "new"}), "member")
    assert [game["id"] for game in member.get("/api/v1/games").json["games"]] == ANSWERS["listed"]


def test_its_pages_open(member):
    urls = [
        "/",
        "/club",
        "/club/changes",
        "/games/new",
        "/history",
        "/history/bin",
        "/rules",
        "/stats",
        "/transfer",
    ]
    urls += LINKS.values()
    for player in ANSWERS["club"]["players"]:
        urls += [f"/club/players/{player['id']}", f"/stats/players/{player['id']}"]
    for game in LISTED:
        parts = ("", "/play", "/changes", "/card", "/screen", "/share", "/holes/1/seats/1", "/export.csv")
        urls += [f"/history/nights/{game['played_on']}", *(f"/games/{game['id']}{part}" for part in parts)]
    assert [url for url in urls if member.get(url, follow_redirects=True).status_code != 200] == []
    night = member.page(LINKS["night"]).text
    assert all(words in night for words in ("Pi day", "The lake", "Zoë’s cake."))


def test_each_cookie_opens_what_it_did_and_no_more(opened):
    def seen_by(name):
        client = device(opened, name)
        return {key for key, game in GAMES.items() if "error" not in client.game(game["id"])}

    assert seen_by("member") == GAMES.keys() - {"binned", "other_club"}
    assert seen_by("guest") == {"rematch"}
    assert seen_by("other_club") == {"other_club"}
    assert seen_by("signed_out") == set()


def test_its_links_work(opened):
    invited, guest, game = Client(opened), Client(opened), GAMES["unplayed"]
    invited.open_link(ANSWERS["club"]["invite_url"])
    assert invited.get("/api/v1/club").json["name"] == ANSWERS["club"]["name"]
    guest.open_link(game["table_url"])
    assert guest.enter(game["id"], 1, 1, 7).status_code == 200
    assert "Zoë" in Client(opened).text(LINKS["share"])


def test_its_members_are_organisers_and_its_table_links_end(opened, member):
    assert member.get("/club/delete").status_code == 200
    player = Client(opened)
    player.open_link(member.get("/api/v1/club").json["players_url"])
    assert player.get("/api/v1/club").json["invite_url"] is None
    let_pass(opened, days=2)
    for game in LISTED:
        assert Client(opened).get(game["table_url"]).status_code == (
            303 if game["status"] == "playing" else 404
        )


def test_a_request_that_it_has_seen_changes_nothing(member):
    game = GAMES["corrected"]["id"]
    before = member.game(game)
    assert member.enter(game, 1, 2, 99, replaces=2, key="first-correction").status_code == 200
    assert member.game(game) == before


def test_a_swap_is_still_a_swap(member):
    game = GAMES["corrected"]["id"]
    lines = [line.get_text() for line in soup(member.page(f"/games/{game}/changes")).select("li")]
    swaps = [line for line in lines if "swap" in line.lower()]
    assert swaps
    assert all("North" in line and "East" in line and "ole 2" in line for line in swaps)

    member.submit(f"/games/{game}/holes/2/seats/1/undo/2")  # undoing one half undoes both
    north, east, _ = member.game(game)["holes"][1]["entries"]
    assert (north["layout"], north["points"], east["layout"]) == (None, 9, "K K K / 2 3 4")


def test_its_corrections_are_in_the_clubs_list_and_can_be_undone(member):
    assert changes.undo(member, "were swapped") == "Undone."
    assert member.game(GAMES["corrected"]["id"])["holes"][1]["entries"][0]["points"] == 9
    assert any("was changed to" in line for line in changes.lines(member))
