"""Every route, tried by everyone who is not an organiser."""

import io
import zipfile

import pytest

from scorekeeper import create_app
from scorekeeper.web import access
from tests.support.ageing import let_pass
from tests.support.client import soup, text_of
from tests.support.everything import Everything, send

# Spelled out, so that a view given too generous a decorator fails here.
OPEN_TO_GUESTS = {
    *("api.read_game", "api.save_entry", "api.set_went_out", "api.turn_jokers_on"),
    *("games.scorecard", "games.play", "games.play_typed", "games.more", "games.list_changes"),
    *("games.entry", "games.take_back", "games.swap", "games.went_out", "games.undo_entry", "games.claim"),
    *("games.choose_seat", "games.this_phone", "games.invite", "games.screen", "rules.game_card"),
}
ONLY_FOR_ORGANISERS = {
    *("club.delete_club", "club.bring", "club.undo_merge", "games.empty_bin", "club.undo_change"),
    *("club.replace_invite", "club.set_role", "club.sign_out"),
    *("transfer.preview", "transfer.progress", "transfer.undo", "transfer.discard", "api.create_import"),
}
READ_ALONE = ("", "/changes", "/invite", "/holes/1/seats/1")
# Arguments that anyone could have.
NOT_THE_CLUBS = {"fingerprint", "name", "kind", "day", "night", "year", "move"}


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
@pytest.mark.slow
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
            for theirs in ("Private one", "Private two", "Private game note", club.keys["t"]):
                shown = shown.replace(theirs, "")
            expected = {200}
        elif request.arguments.keys() - NOT_THE_CLUBS:
            expected = {403} if at_own_table and request.endpoint == "api.amend_game" else {404}
        else:
            expected = range(500)
        secrets = ["Private", *club.keys.values(), *([] if club.playing in request.url else [club.playing])]
        if response.status_code not in expected or any(secret in shown for secret in secrets):
            faults.append((request.method, request.url, response.status_code))
    assert faults == []
    assert _lost(before, club.rows()) == []


def test_a_player_is_refused_what_only_organisers_may_do_and_is_never_offered_it(app, club, new_client):
    player = new_client()
    player.open_link(club.owner.get("/api/v1/club").json["players_url"])
    player.page("/history")  # more than a link's preview does
    token, before, faults = player.token(), club.rows(), []
    requests = [each for each in club.requests() if each.endpoint != "club.accept_invite"]
    assert {
        each.endpoint for each in requests if each.policy in ("organiser", "importer")
    } <= ONLY_FOR_ORGANISERS
    barred = [each for each in requests if each.endpoint in ONLY_FOR_ORGANISERS]
    assert [each.url for each in barred if send(player, each, token).status_code != 404] == []
    for url, fields in (
        (f"/club/players/{club.values['player_id'][0]}", {"into": "anyone"}),
        ("/transfer", {"text": "Hole,North\n1,5"}),
    ):
        assert "Only an organiser" in text_of(player.submit(url, fields))
    assert _lost(before, club.rows()) == []

    hidden = [club.keys["i"], 'name="into"', 'type="file"', *(f'"{each.url}"' for each in barred)]
    for request in requests:
        if request.method == "GET" and request not in barred:
            response = player.get(request.url)
            shown = _everything_in(response)
            if response.status_code >= 400 or any(each in shown for each in hidden):
                faults.append((request.url, response.status_code))
    assert faults == []


def test_a_table_link_that_has_ended_only_reads_and_admits_nobody(app, club, new_client):
    guest, link = new_client(), f"/t/{club.keys['t']}"
    guest.open_link(link)
    let_pass(app, days=1, seconds=1)
    token = guest.token()
    guest.page(link)
    guest.page(f"/games/{club.finished}")
    before = club.rows()
    for request in club.requests(game_id=[club.finished]):
        if "game_id" in request.arguments:
            response, reading = send(guest, request, token), request.method == "GET"
            if request.endpoint in OPEN_TO_GUESTS and reading:
                assert response.status_code == 200, request
            else:
                assert response.status_code in ({403} if request.policy == "at_table" else {404}), request
    assert not any(soup(guest.page(f"/games/{club.finished}{part}")).select("form") for part in READ_ALONE)
    assert "lets no new phone in" in text_of(new_client().get(link))
    assert club.rows() == before


def test_each_key_opens_only_its_own_door(club, new_client):
    for door in club.keys:
        for kind, key in club.keys.items():
            assert (new_client().get(f"/{door}/{key}").status_code < 400) is (door == kind)


def _lost(before, after):
    return [row for table, rows in before.items() for row in rows if row not in after[table]]


def _everything_in(response):
    body = response.data
    if zipfile.is_zipfile(io.BytesIO(body)):
        with zipfile.ZipFile(io.BytesIO(body)) as book:
            body = b"".join(map(book.read, book.namelist()))
    return f"{response.headers}{body.decode(errors='replace')}"
