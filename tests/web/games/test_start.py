from tests.support.client import soup, text_of
from tests.support.everything import form_values


def start(client, *names, **fields):
    typed = {f"names-{row}": name for row, name in enumerate(names)}
    return client.submit("/games/new", {"rules": "standard", "holes": "9", **typed, **fields})


def games(client):
    return [client.game(each["id"]) for each in client.get("/api/v1/games").json["games"]]


def test_the_form_starts_the_game_that_was_asked_for(client):
    start(client, "North", " ", "East", "South", dealer="2", rules="jokers", holes="18")
    [game] = games(client)
    assert [seat["name"] for seat in game["seats"]] == ["North", "East", "South"]
    assert (game["rules"], game["rules_name"]) == ({"two": 2, "joker": -2, "holes": 18}, "Jokers")
    assert [hole["dealer"] for hole in game["schedule"][:3]] == [2, 3, 1]


def test_an_error_stands_beside_its_name_and_keeps_what_was_typed(client):
    response = start(client, "North", "north", "East", rules="blocks")
    page = soup(response)
    assert (response.status_code, games(client)) == (422, [])
    assert "North is here twice" in page.select_one("#names-1-error").text
    assert page.select_one("#names-2")["value"] == "East"
    assert page.select_one("[name=rules][checked]")["value"] == "blocks"


def test_nobody_cannot_play(client):
    assert "Type a name" in text_of(start(client))


def test_a_double_tap_starts_one_game(client):
    client.start()
    for _ in range(2):
        start(client, "North", key="shown once")
    assert len(games(client)) == 2


def test_the_same_form_starts_a_new_game_once_its_first_is_in_the_bin(client):
    start(client, "North", key="shown once")
    [first] = games(client)
    client.submit(f"/games/{first['id']}/delete")
    assert [start(client, "North", key="shown once").status_code for _ in range(2)] == [200, 200]
    [second] = games(client)
    assert second["id"] != first["id"]


def test_the_last_games_players_and_rules_are_offered(client):
    client.start(["West"])
    client.start(["South", "East"], king=-7, holes=6)
    page = soup(client.page("/games/new"))
    assert [page.select_one(f"#names-{row}").get("value") for row in range(3)] == ["South", "East", ""]
    offered = {name: page.select_one(f"[name={name}][checked]")["value"] for name in ("rules", "holes")}
    start(client, "South", **offered)
    assert games(client)[0]["rules"] == {"king": -7, "holes": 6}


def test_a_rematch_has_the_same_table_with_the_deal_passed_on_and_happens_once(client):
    first = client.start(["North", "East", "South"], "blocks", holes=2)
    client.play(first, [1, 2, 3], [1, 2, 3])
    for _ in range(2):
        client.submit(f"/games/{first}/rematch")
    rematch, old = games(client)
    assert (old["rematch"], rematch["rules"], rematch["schedule"][0]["dealer"]) == (
        rematch["id"],
        old["rules"],
        3,
    )
    assert [seat["name"] for seat in rematch["seats"]] == ["North", "East", "South"]


def test_with_no_scripts_a_game_is_started_scored_and_corrected(client):
    def send(page, **typed):
        form = soup(page).select_one("form.sheet")
        url = form.get("action", page.request.path)
        return client.post(url, data=form_values(form) | typed, follow_redirects=True)

    page = send(client.page("/games/new"), **{"names-0": "North", "names-1": "East"})
    page = send(send(page, cards="7 K 4 / 7 2 A"), cards="12")
    page = send(client.page(soup(page).select_one("[data-slot='1:2'] a")["href"]), cards="−2")
    assert [seat["total"] for seat in games(client)[0]["seats"]] == [3, -2]
    assert "Score hole 2" in text_of(page)


def test_an_invite_only_server_says_so_and_offers_no_new_game(app, client, monkeypatch):
    monkeypatch.setitem(app.config, "INVITE_ONLY", True)
    assert "by invitation" in client.text("/")
    assert "New game" not in client.text("/")
