"""Each setting for hosting, without a server process. The addresses here are only ever header text."""

import logging
import sys

import pytest
from flask import request
from sqlalchemy import func, select

from scorekeeper import create_app, logs, settings
from scorekeeper.cli import main
from scorekeeper.golf import GolfError
from scorekeeper.services.access import limits
from scorekeeper.services.clubs import clubs
from scorekeeper.services.errors import TooMany
from scorekeeper.storage.db.session import add, db, writing
from scorekeeper.storage.models import Club, Device, Player
from scorekeeper.web import access
from tests.support.client import Client, text_of

FORWARDED = {
    "X-Forwarded-For": "198.51.100.1, 203.0.113.9",
    "X-Forwarded-Proto": "https",
    "X-Forwarded-Host": "elsewhere.test",
}
NEW_GAME = {"players": ["North"]}


@pytest.mark.parametrize(
    ("config", "seen"),
    [
        ({}, "127.0.0.1 http://localhost/"),
        ({"PROXIES": 1}, "203.0.113.9 https://localhost/"),
        ({"PROXIES": "2"}, "198.51.100.1 https://localhost/"),
    ],
)
def test_forwarded_headers_count_only_when_configured(tmp_path, config, seen):
    app = create_app({"DATA": tmp_path, **config})
    app.get("/seen")(access.anyone(lambda: f"{request.remote_addr} {request.host_url}"))
    assert app.test_client().get("/seen", headers=FORWARDED).text == seen


def test_cookies_are_secure_at_an_https_public_url_and_still_work_on_the_home_network(tmp_path):
    app = create_app({"DATA": tmp_path, "PUBLIC_URL": "https://Golf.test:443/"})
    for base, secure in (("http://golf.test", True), ("http://192.168.1.20:8000", False)):
        started = app.test_client().post("/api/v1/games", json=NEW_GAME, base_url=base)
        assert started.json["table_url"].startswith("https://golf.test/t/")
        for response in (started, app.test_client().get("/join", base_url=base)):
            assert ("Secure" in response.headers["Set-Cookie"]) is secure
            assert ("Strict-Transport-Security" in response.headers) is secure


def test_an_invite_only_server_takes_members_and_guests_and_no_founders(app, new_client, monkeypatch):
    monkeypatch.setitem(app.config, "INVITE_ONLY", True)
    stranger, member = Client(app), new_client()
    refused = stranger.post("/api/v1/games", json=NEW_GAME)
    assert refused.status_code == 403 and "by invitation" in refused.json["error"]
    for url in ("/games/new", "/history/paper", "/transfer"):
        assert "by invitation" in text_of(stranger.get(url))
    assert stranger.post("/api/v1/imports").status_code == 403
    with app.app_context():
        assert db.session.scalar(select(func.count(Device.id))) == len(clubs.every()) == 0
        invite = clubs.home_club().invite
    member.open_link(f"/i/{invite}")
    game_id = member.start()
    stranger.open_link(member.game(game_id)["table_url"])
    assert stranger.enter(game_id, 1, 1, 5).status_code == 200
    assert stranger.post("/api/v1/games", json=NEW_GAME).status_code == 403


def test_founding_clubs_is_limited_and_a_refusal_stores_nothing(app, new_client, monkeypatch):
    monkeypatch.setattr(limits, "NEW_CLUBS", limits.NEW_CLUBS._replace(most=2))
    founders = [new_client() for _ in range(3)]
    assert [each.post("/api/v1/games", json=NEW_GAME).status_code for each in founders] == [201, 201, 429]
    assert founders[0].post("/api/v1/games", json=NEW_GAME).status_code == 201
    with app.app_context():
        assert db.session.scalar(select(func.count(Device.id))) == 2


def test_a_limit_covers_an_ipv6_network_and_runs_out(context):
    once, past = limits.Limit("wrong codes", 1, 10), limits.Limit("new clubs", 1, -1)
    with writing():
        for limit, address in ((once, "2001:db8::1"), (once, "::ffff:203.0.113.1"), (past, "203.0.113.1")):
            limits.count(limit, address)
    for address in ("2001:db8::2", "203.0.113.1"):
        with pytest.raises(TooMany):
            limits.check(once, address)
    for limit, address in ((once, "2001:db8:0:1::1"), (once, "::ffff:203.0.113.2"), (past, "203.0.113.1")):
        limits.check(limit, address)


def test_a_clock_that_was_set_back_locks_nobody_out(context):
    limit = limits.Limit("wrong codes", 1, 10)
    with writing():
        limits.count(limit._replace(minutes=24 * 60), "203.0.113.1")  # as if counted tomorrow
    limits.check(limit, "203.0.113.1")
    with writing():
        limits.count(limit, "203.0.113.1")
    with pytest.raises(TooMany):
        limits.check(limit, "203.0.113.1")


@pytest.mark.parametrize(("name", "value"), [("PROXIES", "-1"), ("PROXIES", "all"), ("INVITE_ONLY", "ture")])
def test_a_mistyped_variable_stops_the_start(tmp_path, monkeypatch, name, value):
    monkeypatch.setenv(f"SCOREKEEPER_{name}", value)
    with pytest.raises(settings.SettingsError, match=value):
        create_app({"DATA": tmp_path})


@pytest.mark.parametrize(
    ("url", "message"),
    [
        ("hunter2", "must look like"),
        ("mysql://golf:hunter2@127.0.0.1/golf", "must look like"),
        ("postgres://golf:hunter2@127.0.0.1/golf", "extra called postgres"),
    ],
)
def test_an_unusable_database_is_one_line_without_its_password(monkeypatch, url, message):
    monkeypatch.setitem(sys.modules, "psycopg", None)
    with pytest.raises(SystemExit, match=message) as stop:
        main(["clubs", "--database", url])
    assert "hunter2" not in str(stop.value)


@pytest.mark.parametrize("row", [{"name": "\ud800", "colour": 1}, {"name": "North", "colour": 10**30}])
def test_a_value_that_cannot_be_stored_is_a_refusal(context, row):
    club = clubs.create()
    with pytest.raises(GolfError, match="to be stored"), writing():
        add(Player(club_id=club.id, name_key="north", **row))


def test_a_fault_is_logged_without_the_link_that_met_it(app, client, monkeypatch, caplog):
    with app.app_context():
        invite = clubs.create().invite
    monkeypatch.setitem(app.config, "PROPAGATE_EXCEPTIONS", False)
    monkeypatch.setattr(clubs, "admit", lambda *_: add(Club(name="Twin", invite=invite)))
    assert client.get(f"/i/{invite}").status_code == 500
    logging.getLogger("waitress").error("Exception while serving /i/%s?code=CDFHJK", invite)
    log = "\n".join(map(logs.Discreet().format, caplog.records))
    assert "GET /i/<invite>" in log and "IntegrityError" in log
    assert invite not in log and "CDFHJK" not in log
