"""The static site's saved copy, in a club's importer."""

import json

import pytest

from scorekeeper.services.clubs.rule_sets import MOST_SETS
from scorekeeper.services.transfer import waiting
from scorekeeper.storage import rule_sets
from scorekeeper.storage.db import session
from tests.support.alone import club_totals
from tests.support.client import soup, text_of
from tests.support.transfer import TODAY, as_file, send

OURS = {"name": "Ours", "rules": {"joker": -2}}


def saved_copy(count=1, sets=(OURS,)):
    places = {"order": ["n"], "who:n": {"player": "north", "name": "North"}, "rule:holes": 1}
    edits = [[place, None, to] for place, to in (places | {"score:1:n": {"points": 4}}).items()]
    about = {"night": "2026-03-14", "started_at": "2026-03-14T19:00:00Z", "name": "Standard"}
    games = [
        {"ref": f"r{at}", "uid": f"u{at}", "steps": [{"key": f"k{at}", "edits": edits}], **about}
        for at in range(count)
    ]
    return json.dumps({"scorekeeper_waiting": 2, "games": games, "sets": sets})


def sets_of(client):
    club = client.get("/api/v1/phone").json["club"]["id"]
    with client.http.application.app_context():
        return [{"name": each.name, "rules": each.rules} for each in rule_sets.of_club(club)]


def confirm(client, preview, label):
    assert soup(preview).select_one("button[name=import]").text == label
    return client.submit(preview.request.path, {"import": ""})


def test_its_rules_arrive_once_and_undo_takes_them_back(client):
    preview = client.submit("/transfer", {"file": as_file(saved_copy(), "golf.json")})
    assert "The rules called Ours" in text_of(preview)
    done = confirm(client, preview, "Import 1 game")
    assert "1 rule set added" in text_of(done)
    again = client.submit("/transfer", {"file": as_file(saved_copy(sets=[OURS | {"name": "Renamed"}]))})
    assert "1 already here" in text_of(again) and "Renamed" not in text_of(again)
    send(client, saved_copy())
    assert sets_of(client) == [OURS]
    client.press(done, "Undo")
    assert (sets_of(client), club_totals(client)) == ([], [])


def test_rules_alone_can_be_imported_and_never_replace_the_clubs_own(client):
    send(client, saved_copy(0))
    other = {"name": "Ours", "rules": {"two": 2}}
    confirm(client, client.submit("/transfer", {"file": as_file(saved_copy(0, [other]))}), "Import the rules")
    assert sorted(sets_of(client), key=lambda each: each["name"]) == [OURS, other | {"name": "Ours (2)"}]


def test_rules_past_the_clubs_limit_are_named(client):
    answer = send(client, saved_copy(0, [OURS | {"name": f"Set {at}"} for at in range(MOST_SETS + 1)])).json
    assert answer["warnings"] == [f"Set {MOST_SETS} was left out. A club can keep {MOST_SETS} rule sets."]


@pytest.mark.parametrize("sets", [3, [3], [{"name": "Ours"}], [{"name": "Ours", "rules": {"comet": 1}}]])
def test_rules_that_cannot_be_read_refuse_the_file(client, sets):
    client.start()
    assert "cannot be read" in send(client, saved_copy(sets=sets)).json["error"]
    assert len(club_totals(client)) == 1


def test_it_can_be_pasted_as_text(client):
    confirm(client, client.submit("/transfer", {"text": f" \r\n{saved_copy()}\r\n"}), "Import 1 game")
    assert (club_totals(client), sets_of(client)) == ([{"North": 4}], [OURS])


@pytest.mark.slow
def test_a_preview_of_2000_games_is_short(client):
    preview = client.submit("/transfer", {"text": saved_copy(2000)})
    assert "2,000 new" in text_of(preview) and "And 1,990 earlier games" in text_of(preview)
    assert len(soup(preview).select(".remarks li")) == 12


@pytest.mark.sqlite
def test_a_preview_of_games_and_rules_takes_no_lock(app, client, monkeypatch):
    send(client, saved_copy(1, []))
    club = client.get("/api/v1/phone").json["club"]["id"]
    monkeypatch.setattr(session, "LOCK_WAIT_SECONDS", 0)
    with app.app_context(), app.extensions["write_lock"]:
        outcome = waiting.look(club, waiting.read(saved_copy(3).encode()), TODAY)
    assert (outcome.added, outcome.skipped, len(outcome.sets)) == (2, 1, 1)
