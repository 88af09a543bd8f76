from tests.support.client import soup, text_of


def rows(client, game_id):
    table = soup(client.page(f"/games/{game_id}")).select_one(".scorecard")
    for unseen in table.select(".unseen"):
        unseen.decompose()
    return [" ".join(row.get_text(" ").split()) for row in table.select("tr")]


def test_totals_the_leader_running_totals_and_the_dealer(client):
    game_id = client.start()
    client.play(game_id, [5, -2], [10, 3])
    assert rows(client, game_id)[:5] == [
        "Hole North East",
        "Total 15 +14 1 leads",
        "1 5 −2",
        "2 10 15 3 1",
        "3 deals –",
    ]


def test_eighteen_holes_have_a_subtotal_for_each_nine(client):
    game_id = client.start(holes=18)
    client.play(game_id, *[[1, 2]] * 11)
    assert {"1–9 9 18", "10–18 2 4"} <= set(rows(client, game_id))


def test_mid_hole_no_place_contradicts_the_totals(client):
    game_id = client.start()
    client.play(game_id, [1, 9], [30, None])
    assert rows(client, game_id)[1] == "Total 31 9"
    screen = soup(client.page(f"/games/{game_id}/screen"))
    assert {each.text for each in screen.select(".ranking .place, .ranking small")} == {""}


def test_a_games_page_changes_nothing_in_the_game_and_leads_to_the_rest(client):
    game_id = client.start(holes=1, out_always=5)
    client.play(game_id, [1, 9])
    page, game = soup(client.page(f"/games/{game_id}")), f"/games/{game_id}"
    assert [form["action"] for form in page.select("form")] == [f"{game}/delete"]
    parts = ("changes", "invite", "screen", "share", "print", "date", "play", "holes/1/seats/2")
    assert {f"{game}/{part}" for part in parts} <= {link["href"] for link in page.select("a")}


def test_a_rematch_that_is_over_is_not_offered(client):
    game_id = client.start(holes=1)
    client.play(game_id, [1, 9])
    client.press(client.page(f"/games/{game_id}/play"), "Rematch")
    assert "Join the rematch" in client.text(f"/games/{game_id}")
    client.play(client.game(game_id)["rematch"], [1, 9])
    assert "Join the rematch" not in client.text(f"/games/{game_id}")


def test_a_tie_shares_the_win_and_the_place(client):
    game_id = client.start(["North", "East", "South"], holes=1)
    client.play(game_id, [4, 4, 9])
    page = client.page(f"/games/{game_id}")
    assert "North and East share the win" in text_of(page)
    assert [place.text for place in soup(page).select(".winner .place")] == ["1st", "1st", "3rd"]


def test_who_went_out_is_asked_only_when_a_rule_needs_it_and_the_adjustment_is_explained(client):
    plain, strict = client.start(), client.start(out_not_lowest=10)
    for game_id in (plain, strict):
        client.play(game_id, [12, 9])
    assert "went out" not in client.text(f"/games/{plain}/play")
    answered = client.press(client.page(f"/games/{strict}/play"), "North went out on hole 1")
    assert "Hole 1, North: Went out, but not lowest, +10." in text_of(answered)
    assert "went out" not in client.text(f"/games/{strict}/play")


def test_a_score_shows_its_reasons_and_can_be_corrected_after_the_game_with_undo(client):
    game_id = client.start(holes=1)
    client.play(game_id, ["7 K 4 / 7 2 A", 5])
    url = f"/games/{game_id}/holes/1/seats/1"
    assert "North scores 3 on hole 1. Pair of 7s" in client.text(url)
    corrected = client.submit(url, {"cards": "7 K 4 / 8 2 A", "replaces": 1})
    assert "East wins" in text_of(corrected)
    assert "North wins" in text_of(client.press(corrected, "Undo"))


def test_a_typed_entry_that_is_refused_is_kept(client):
    game_id = client.start()
    for cards, cause in (("7 K 4 / 7 2", "That is 5 cards"), ("", "Type the cards or the points")):
        refused = client.submit(f"/games/{game_id}/play/1/1", {"cards": cards})
        assert soup(refused).select_one("#cards").get("value", "") == cards
        assert cause in soup(refused).select_one("#cards-error").text
    client.submit(f"/games/{game_id}/play/1/1", {"cards": "0"})
    assert client.game(game_id)["holes"][0]["entries"][0]["points"] == 0


def test_a_typed_entry_shows_another_phones_before_replacing_it(client):
    game_id = client.start()
    client.enter(game_id, 1, 1, 9)
    refused = client.submit(f"/games/{game_id}/play/1/1", {"cards": "−3", "replaces": 0})
    assert "Theirs is 9 points" in text_of(refused)
    again = {each["name"]: each["value"] for each in soup(refused).select("#cards, #replaces")}
    client.submit(f"/games/{game_id}/play/1/1", again)
    assert client.game(game_id)["seats"][0]["total"] == -3


def test_finish_early_abandon_and_extend_can_each_be_undone(client):
    game_id = client.start()
    client.play(game_id, [5, 9])
    for label, news in (
        ("Finish after 1 hole", "North wins"),
        ("Abandon it, with no winner", "Abandoned"),
        ("Play on to 18 holes", "Hole 2 of 18"),
    ):
        done = client.press(client.page(f"/games/{game_id}/more"), label)
        assert news in text_of(done)
        assert "Hole 2 of 9" in text_of(client.press(done, "Undo"))


def test_an_error_page_is_styled_and_leads_home(client):
    response = client.get("/games/nothing")
    assert response.status_code == 404
    assert soup(response).select_one("a.primary")["href"] == "/"
    assert client.get(soup(response).select_one("link[rel=stylesheet]")["href"]).mimetype == "text/css"


def test_a_needless_playoff_never_comes_back_as_an_ordinary_hole(client):
    game_id = client.start(holes=1, tie="playoff")
    client.play(game_id, [5, 5], [1, 9])
    assert "Play on to 18" not in client.text(f"/games/{game_id}/more")
    client.enter(game_id, 1, 2, 4, replaces=1)
    client.press(client.page(f"/games/{game_id}/more"), "Play on to 18 holes")
    assert [seat["total"] for seat in client.game(game_id)["seats"]] == [5, 4]


def test_a_game_that_reached_its_limit_says_so_and_cannot_be_extended(client):
    game_id = client.start(limit=50)
    client.play(game_id, [50, 5])
    assert "It ended when a total reached 50." in client.text(f"/games/{game_id}")
    assert client.submit(f"/games/{game_id}/extend").status_code == 422


def test_changed_rules_keep_the_name_that_they_came_from(client):
    game_id = client.start(preset="blocks")
    for king in (1, 2):
        game = client.patch(f"/api/v1/games/{game_id}", json={"rules": {"square": -20, "king": king}}).json
    assert game["rules_name"] == "Blocks, changed"


CALLS = [
    {"name": "Run of six", "points": -20, "to": "instead"},
    {"name": "Queen", "points": 30, "to": "self"},
]


def test_a_call_and_an_adjustment_are_made_on_a_scores_page_and_outlast_a_correction(client):
    game_id = client.start(calls=CALLS)
    client.play(game_id, ["A 2 3 / 4 5 6", 9])
    url = f"/games/{game_id}/holes/1/seats/1"

    def entry():
        return client.game(game_id)["holes"][0]["entries"][0]

    client.press(client.press(client.page(url), "Claim Queen"), "Undo")
    client.press(client.page(url), "Claim Run of six")
    scorecard = client.submit(url, {"sign": "-", "points": "5", "reason": "Best joke"})
    assert "−25*" in text_of(scorecard) and "Hole 1, North: Best joke, −5." in text_of(scorecard)
    client.submit(url, {"cards": "2 3 4 / 5 6 7", "replaces": entry()["version"]})
    assert (entry()["calls"], entry()["adjust"], entry()["final"]) == (
        ["Run of six"],
        {"points": -5, "reason": "Best joke"},
        -25,
    )
    assert "2 3 4 / 5 6 7, Run of six, Best joke −5" in client.text(f"/games/{game_id}/changes")
    assert "from −500 to 500" in text_of(client.submit(url, {"points": "lots"}))

    refused = client.patch(f"/api/v1/games/{game_id}", json={"rules": {"calls": CALLS[1:]}})
    assert "North’s entry on hole 1 claims “Run of six”" in refused.json["error"]
    client.press(client.page(url), "Take off Run of six")
    client.submit(url, {"points": "0"})
    assert entry().keys().isdisjoint({"calls", "adjust"})
