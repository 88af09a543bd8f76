"""Every route, tried by everyone who is not a member."""

import io
import zipfile

import pytest

from scorekeeper import create_app
from scorekeeper.web import access
from tests.support.everything import Everything, send

# Spelled out, so that a view given too generous a decorator fails here.
OPEN_TO_GUESTS = {
    *("api.read_game", "api.save_entry", "api.set_went_out", "api.turn_jokers_on"),
    *("games.scorecard", "games.play", "games.play_typed", "games.more", "games.list_changes"),
    *("games.entry", "games.take_back", "games.swap", "games.went_out", "games.undo_entry", "games.claim"),
    *("games.choose_seat", "games.invite", "games.screen", "rules.game_card"),
}
NOT_THE_CLUBS = {"fingerprint", "name", "kind", "day", "night"}  # arguments that anyone could have


@pytest.fixture
def club(app):
    return Everything(app, lambda what: f"Private {what}")


def test_every_view_says_who_may_open_it(app):
    assert [name for name, view in app.view_functions.items() if not access.policy(view)] == []


def test_a_view_that_does_not_is_never_served(tmp_path):
    app = create_app({"DATA": tmp_path})
    app.get("/forgotten")(lambda: "Private")
    assert app.test_client().get("/forgotten").status_code == 404


def test_the_owner_finds_every_page_that_the_others_are_refused(club):
    pages = [request for request in club.requests() if request.method == "GET"]
    assert [each.url for each in pages if club.owner.get(each.url).status_code >= 400] == []


@pytest.mark.parametrize("who", ["stranger", "guest", "reader of a link", "member of another club"])
def test_nobody_else_sees_or_changes_anything(club, new_client, who):
    before, visitor = club.rows(), new_client()
    if who == "guest":
        visitor.open_link(f"/t/{club.keys['t']}")
    elif who == "reader of a link":
        assert "Private one" in visitor.text(f"/s/{club.keys['s']}")
    elif who == "member of another club":
        visitor.play(visitor.start(holes=1), [1, 2])
    token, faults = visitor.token(), []
    # An id is not a key, so ids stand where the links' tokens go.
    for request in club.requests(token=[club.finished], invite=club.values["other_id"]):
        at_own_table = who == "guest" and request.arguments.get("game_id") == club.finished
        if at_own_table and request.endpoint in OPEN_TO_GUESTS and request.method != "GET":
            continue
        response = send(visitor, request, token)
        shown = _everything_in(response)
        if who == "guest" and (request.url == "/" or (at_own_table and request.endpoint in OPEN_TO_GUESTS)):
            shown = shown.replace("Private one", "").replace("Private two", "").replace(club.keys["t"], "")
            expected = {200}
        elif request.arguments.keys() - NOT_THE_CLUBS:
            expected = {403} if at_own_table and request.endpoint == "api.amend_game" else {404}
        else:
            expected = range(500)
        secrets = ["Private", *club.keys.values(), *([] if club.playing in request.url else [club.playing])]
        if response.status_code not in expected or any(secret in shown for secret in secrets):
            faults.append((request.method, request.url, response.status_code))
    assert faults == []
    after = club.rows()
    assert [row for table, rows in before.items() for row in rows if row not in after[table]] == []


def test_each_key_opens_only_its_own_door(club, new_client):
    for door in club.keys:
        for kind, key in club.keys.items():
            assert (new_client().get(f"/{door}/{key}").status_code < 400) is (door == kind)


def _everything_in(response):
    body = response.data
    if zipfile.is_zipfile(io.BytesIO(body)):
        with zipfile.ZipFile(io.BytesIO(body)) as book:
            body = b"".join(map(book.read, book.namelist()))
    return f"{response.headers}{body.decode(errors='replace')}"
