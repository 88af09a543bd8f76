"""Rule sets that a phone kept while it was away."""

import pytest

from tests.support import changes

JOKERS, BLOCKS = {"joker": -2, "square": -20}, {"square": -10}


def send(client, rules=JOKERS, **fields):
    body = {"id": None, "name": "", "rules": rules, "club": None} | fields
    return client.post("/api/v1/phone/rules", json=body)


def keep(client, rules=JOKERS, **fields):
    """Sent twice, as when the first answer is lost."""
    first, second = (send(client, rules, **fields) for _ in range(2))
    assert (first.status_code, first.json) == (200, second.json)
    return first.json["id"]


def club_of(client):
    return client.get("/api/v1/phone").json["club"]


def own(client):
    return {each["id"]: (each["name"], each["rules"]) for each in club_of(client)["offers"] if "own" in each}


def test_a_first_set_founds_a_club_and_is_its_default(client):
    first, second = keep(client, name=" Fridays "), keep(client, BLOCKS, name=" ")
    assert own(client) == {first: ("Fridays", JOKERS), second: ("House rules", BLOCKS)}
    marks = [(each.get("own"), each.get("default")) for each in club_of(client)["offers"]]
    assert marks[:2] == [(True, True), (True, None)]
    assert set(marks[2:]) == {(None, None)}


@pytest.mark.parametrize("name, numbered", [("Fridays", "Fridays 2"), ("F" * 40, "F" * 36 + " 2")])
def test_a_taken_name_gets_a_number(client, name, numbered):
    first, second = keep(client, name=name), keep(client, BLOCKS, name=name)
    assert own(client) == {first: (name, JOKERS), second: (numbered, BLOCKS)}
    client.submit(f"/rules/sets/{first}/delete")
    assert keep(client, BLOCKS, name=name) == second


@pytest.mark.parametrize("name, kept", [("Mondays", "Mondays"), ("", "Sundays"), ("fridays", "fridays 2")])
def test_an_id_updates_that_set(client, name, kept):
    first, second = keep(client, name="Fridays"), keep(client, {}, name="Sundays")
    assert keep(client, BLOCKS, id=second, name=name) == second
    assert own(client) == {first: ("Fridays", JOKERS), second: (kept, BLOCKS)}


def test_a_set_that_was_deleted_is_made_anew(client):
    old = keep(client, name="Fridays")
    client.submit(f"/rules/sets/{old}/delete")
    new = keep(client, BLOCKS, id=old, name="Fridays")
    assert new != old and own(client) == {new: ("Fridays", BLOCKS)}


def test_another_club_is_out_of_reach(client, new_client):
    theirs, stranger = keep(client, name="Fridays"), new_client()
    club = club_of(client)["id"]
    assert send(stranger, BLOCKS, id=theirs, club=club).status_code == 403
    assert club_of(stranger) is None
    assert keep(stranger, BLOCKS, id=theirs) != theirs
    assert send(stranger, BLOCKS, id=theirs, club=club).status_code == 403
    assert own(client) == {theirs: ("Fridays", JOKERS)}


def test_a_set_goes_to_the_club_that_it_was_kept_in(client, new_client):
    first, other = keep(client), new_client()
    kept_in = club_of(client)["id"]
    other.start()
    changes.joined(other, client)
    assert club_of(client)["id"] != kept_in
    assert keep(client, BLOCKS, id=first, club=kept_in) == first
    assert own(other) == {}


@pytest.mark.parametrize("fields, named", [
    ({"rules": {"jokr": 1}}, "Did you mean joker?"),
    ({"rules": {"wild": "joker"}}, "need jokers"),
    ({"rules": None}, "Send the rules"),
    ({"name": "n" * 41}, "at most 40"),
    ({"id": 7}, "must be text"),
])  # fmt: skip
def test_a_refusal_names_its_cause_and_founds_no_club(client, fields, named):
    answer = send(client, **fields)
    assert answer.status_code == 422 and named in answer.json["error"]
    assert club_of(client) is None
