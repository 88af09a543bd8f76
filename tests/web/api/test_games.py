import pytest


def test_a_game_as_json(client):
    response = client.post("/api/v1/games", json={"players": ["North", "South"], "preset": "jokers"})
    game_id = response.json["id"]
    assert (response.status_code, response.location) == (201, f"/api/v1/games/{game_id}")
    game = client.play(game_id, ["a2k/a7x", 15])
    assert (game["status"], game["rules"], game["winners"]) == ("playing", {"joker": -2, "two": 2}, [])
    assert [(s["seat"], s["name"], s["total"], s["place"]) for s in game["seats"]] == [
        (1, "North", 7, 1),
        (2, "South", 15, 2),
    ]
    [hole] = game["holes"]
    assert (hole["hole"], hole["went_out"]) == (1, None)
    assert hole["entries"][0] == {
        **{"seat": 1, "version": 1, "layout": "A 2 K / A 7 X", "points": 7, "final": 7},
        "why": "Pair of aces = 0 · 2 + 7 = 9 · King (0) + joker (−2) = −2",
    }
    assert hole["entries"][1] == {
        "seat": 2,
        "version": 1,
        "layout": None,
        "points": 15,
        "final": 15,
        "why": "",
    }


def test_nine_holes_end_in_a_winner_and_a_correction_can_change_who(client):
    game_id = client.start()
    assert client.play(game_id, *[[5, 6]] * 9)["winners"] == [1]
    corrected = client.enter(game_id, 3, 1, 40, replaces=1).json
    assert (corrected["status"], corrected["winners"]) == ("finished", [2])


def test_names_that_differ_in_case_or_spaces_are_one_player(client):
    client.start(["Mary Jo", "Zoë", "太郎", "🦊"])
    game = client.game(client.start([" maryjo ", "ZOË"]))
    assert [seat["name"] for seat in game["seats"]] == ["Mary Jo", "Zoë"]
    assert len(client.get("/api/v1/club").json["players"]) == 4


def test_starting_twice_with_one_key_starts_one_game(client):
    ids = {client.post("/api/v1/games", json={"players": ["North"], "key": "k"}).json["id"] for _ in range(2)}
    assert [game["id"] for game in client.get("/api/v1/games").json["games"]] == list(ids)


def test_games_are_listed_newest_first_in_pages(client):
    assert client.get("/api/v1/games").json == {"games": [], "next": None}
    started = [client.start() for _ in range(52)]
    first = client.get("/api/v1/games").json
    second = client.get(first["next"]).json
    assert [game["id"] for game in first["games"] + second["games"]] == started[::-1]
    assert second["next"] is None


def test_an_unchanged_game_is_a_304_and_says_when_to_ask_again(client):
    game_id = client.start()
    url = f"/api/v1/games/{game_id}"
    seen = {"If-None-Match": client.get(url).headers["ETag"]}
    quiet = client.get(url, headers=seen)
    assert (quiet.status_code, quiet.data) == (304, b"")
    client.enter(game_id, 1, 1, 5)
    busy = client.get(url, headers=seen)
    assert busy.status_code == 200
    assert int(busy.headers["Poll-After-Ms"]) < 500 < int(quiet.headers["Poll-After-Ms"])


def test_the_same_cards_twice_are_no_conflict(client):
    game_id = client.start()
    first, again = (client.enter(game_id, 1, 1, cards).json for cards in ("A 2 3 / 4 5 6", "a23456"))
    assert again == first


def test_different_cards_are_a_conflict_until_the_sender_has_seen_the_other(client):
    game_id = client.start()
    client.enter(game_id, 1, 1, "A 2 3 / 4 5 6")
    refused = client.enter(game_id, 1, 1, 9)
    assert (refused.status_code, refused.json["current"]["layout"]) == (409, "A 2 3 / 4 5 6")
    assert (
        client.enter(game_id, 1, 1, 9, replaces=refused.json["current"]["version"]).json["seats"][0]["total"]
        == 9
    )


def test_a_repeated_key_changes_nothing_even_after_a_correction(client):
    game_id = client.start()
    client.enter(game_id, 1, 1, 5, key="once")
    corrected = client.enter(game_id, 1, 1, 6, replaces=1).json
    retried = client.enter(game_id, 1, 1, 5, key="once")
    assert (retried.status_code, retried.json) == (200, corrected)


def test_a_phone_can_correct_its_own_unacknowledged_entry_and_nobody_elses(client):
    game_id = client.start()
    client.enter(game_id, 1, 1, 5, key="first")
    assert client.enter(game_id, 1, 1, 6, key="second", follows="first").status_code == 200
    client.enter(game_id, 1, 1, 7, replaces=2)
    assert client.enter(game_id, 1, 1, 8, follows="second").status_code == 409


def test_who_went_out_changes_the_final_scores(client):
    game_id = client.start(out_not_lowest=10)
    client.play(game_id, [12, 9])
    hole = client.patch(f"/api/v1/games/{game_id}/holes/1", json={"went_out": 1}).json["holes"][0]
    assert (hole["went_out"], [entry["final"] for entry in hole["entries"]]) == (1, [22, 9])
    cleared = client.patch(f"/api/v1/games/{game_id}/holes/1", json={"went_out": None})
    assert cleared.json["seats"][0]["total"] == 12


def test_new_rules_rescore_cards_and_leave_bare_points(client):
    game_id = client.start()
    client.play(game_id, ["2 K K / A K K", 5])
    game = client.patch(f"/api/v1/games/{game_id}", json={"rules": {"two": 2}}).json
    assert [seat["total"] for seat in game["seats"]] == [3, 5]


@pytest.mark.parametrize(
    "rules, named",
    [
        ({}, "East’s entry on hole 2 has a joker"),
        ({"joker": 0, "layout": "2x2"}, "East’s entry on hole 2"),
        ({"joker": 0, "holes": 1}, "North’s entry on hole 2"),
        ({"joker": 0, "limit": 2}, "North’s entry on hole 2"),
    ],
)
def test_rules_that_would_orphan_an_entry_are_refused_with_its_name(client, rules, named):
    game_id = client.start(joker=-2)
    before = client.play(game_id, [1, 2], [3, "X K K / A K K"])
    refused = client.patch(f"/api/v1/games/{game_id}", json={"rules": rules, "status": "abandoned"})
    assert (refused.status_code, client.game(game_id)) == (422, before)
    assert named in refused.json["error"]


def test_finishing_early_and_taking_it_back(client):
    game_id = client.start()
    url = f"/api/v1/games/{game_id}"
    assert "No hole is complete" in client.patch(url, json={"status": "finished"}).json["error"]
    client.play(game_id, [9, 4], [None, 30])
    assert client.patch(url, json={"status": "finished"}).json["winners"] == [2]
    assert client.patch(url, json={"status": "abandoned"}).json["winners"] == []
    assert client.patch(url, json={"status": "playing"}).json["status"] == "playing"


def test_a_playoff_takes_entries_from_the_tied_only(client):
    game_id = client.start(["North", "East", "South"], holes=1, tie="playoff")
    assert client.play(game_id, [5, 5, 9])["status"] == "playing"
    assert "South is not in the playoff" in client.enter(game_id, 2, 3, 0).json["error"]
    assert client.play(game_id, [8, 7], first=2)["winners"] == [2]


def test_too_many_of_a_card_is_a_warning_and_no_refusal(client):
    game = client.play(client.start(), ["7 7 7 / 7 7 K"])
    assert game["holes"][0]["warnings"] == ["That makes five 7s, and one deck holds four."]


ENTRY = "/{id}/holes/1/seats/1"


@pytest.mark.parametrize(
    "method, path, body, cause",
    [
        ("put", ENTRY, {"layout": "A 2 3 / 4 5"}, "That is 5 cards"),
        ("put", ENTRY, {"layout": "A 2 3 / 4 5 Z"}, "“Z” is not a card"),
        ("put", ENTRY, {"layout": "A 2 3 / 4 5 X"}, "no jokers"),
        ("put", ENTRY, {"points": 501}, "−200 to 500"),
        ("put", ENTRY, {"points": ""}, "points must be a whole number"),
        ("put", ENTRY, {"points": True}, "points must be a whole number"),
        ("put", ENTRY, {}, "exactly one"),
        ("put", ENTRY, [], "must be an object"),
        ("put", ENTRY, {"cards": "A"}, "no field “cards”"),
        ("put", "/{id}/holes/10/seats/1", {"points": 1}, "no hole 10: this game has holes 1 to 9"),
        ("put", "/{id}/holes/0/seats/1", {"points": 1}, "no hole 0"),
        ("put", "/{id}/holes/1/seats/3", {"points": 1}, "no seat 3"),
        ("patch", "/{id}/holes/1", {"went_out": 9}, "no seat 9"),
        ("patch", "/{id}", {"status": "won"}, "not “won”"),
        ("patch", "/{id}", {"rules": {"jokr": 1}}, "no rule called “jokr”"),
        ("post", "", {"players": ["x" * 10_000]}, "at most 40 characters"),
        ("post", "", {"players": []}, "1 to 16 players"),
        ("post", "", {"players": [str(each) for each in range(17)]}, "1 to 16 players"),
        ("post", "", {"players": ["North", "north"]}, "North is here twice"),
        ("post", "", {"players": [1]}, "list of names"),
        ("post", "", {"players": ["North"], "preset": "nope"}, "no preset called “nope”"),
    ],
)
def test_bad_input_gets_its_cause_and_changes_nothing(client, method, path, body, cause):
    game_id = client.start()
    before = client.get("/api/v1/games").json
    response = getattr(client, method)("/api/v1/games" + path.format(id=game_id), json=body)
    assert response.status_code == 422
    assert cause in response.json["error"]
    assert client.get("/api/v1/games").json == before


@pytest.mark.parametrize(
    "data, content_type, status, cause",
    [
        ('{"players": [', "application/json", 400, "not valid JSON"),
        ("[" * 50_000, "application/json", 400, "not valid JSON"),
        ("players=North", "text/plain", 415, "Content-Type"),
        (" " * 70_000, "application/json", 413, "64 kB"),
    ],
    ids=["cut short", "too deep", "not JSON", "too long"],
)
def test_a_body_that_cannot_be_read(client, data, content_type, status, cause):
    response = client.post("/api/v1/games", data=data, content_type=content_type)
    assert response.status_code == status
    assert cause in response.json["error"]
