"""What the play page sends. tests/phones plays whole phones against it."""

from tests.support.client import soup

START = [
    ["order", None, ["n"]],
    ["who:n", None, {"name": "North", "player": None}],
    ["seat:n", None, {"joined": 1, "left": None}],
    ["dealer", None, "n"],
]


def send_first_game(client):
    steps = [
        {"key": "start", "kind": "start", "edits": START},
        {"key": "score", "edits": [["score:1:n", None, {"points": 7}]]},
    ]
    began = {"night": "2024-01-05", "started_at": "2024-01-05T20:00:00.000Z", "name": "Standard"}
    message = {"ref": "first", "uid": "first", **began, "steps": steps}
    return client.post("/api/v1/phone/steps", json={"games": [message]})


def test_a_phone_with_no_club_founds_one_with_its_first_game_however_often_it_is_sent(client):
    assert client.get("/api/v1/phone").json["club"] is None
    first, again = (send_first_game(client).json["games"][0]["game"] for _ in range(2))
    belonging = client.get("/api/v1/phone").json
    assert (belonging["club"]["id"], belonging["games"]) == (first["club"], [again["id"]])
    assert [(seat["name"], seat["total"]) for seat in client.game(first["id"])["seats"]] == [("North", 7)]
    assert soup(client.page("/club/changes")).select(f".changes a[href*='{first['id']}']")


def test_it_founds_none_on_a_server_that_is_by_invitation(app, client, monkeypatch):
    monkeypatch.setitem(app.config, "INVITE_ONLY", True)
    assert send_first_game(client).status_code == 403
    assert client.get("/api/v1/phone").json["club"] is None
