"""Two phones at one table may speak different languages, and neither sees the other's."""

from tests.support.client import soup, text_of

MADE_UP = {"Accept-Language": "el"}


def test_a_list_of_changes_is_in_its_readers_language(client, made_up_language):
    game_id = client.start()
    client.play(game_id, [5, 6])
    client.enter(game_id, 1, 1, 1, replaces=1)
    changes = f"/games/{game_id}/changes"
    assert "Hole" not in text_of(client.get(changes, headers=MADE_UP))
    assert "Hole 1, North: 1 point Was 5 points" in client.text(changes)


def test_a_warning_is_not_kept_in_the_first_readers_language(client, made_up_language):
    game_id = client.start()
    client.play(game_id, ["9 9 9 / 9 9 3", 6])
    score = f"/games/{game_id}/holes/1/seats/1"
    client.get(score, headers=MADE_UP)
    assert "That makes five" in client.text(score)


def test_the_rules_form_is_made_for_each_reader(client, made_up_language):
    def other(headers):
        return soup(client.get("/rules", headers=headers)).select_one("option[value=other]").text

    assert (other(MADE_UP), other({})) == (made_up_language.messages.gettext("Other"), "Other")


def test_a_phone_is_told_why_in_the_language_that_it_asks_for(client, made_up_language):
    game_id = client.start()
    step = {"key": "late", "edits": [["score:12:north", None, {"points": 7}]]}
    sent = {"games": [{"ref": "own", "id": game_id, "mark": "", "steps": [step]}]}

    def why(headers):
        [answer] = client.post("/api/v1/phone/steps", json=sent, headers=headers).json["games"]
        return answer["conflicts"][-1]["why"]

    assert "hole" not in why({"Scorekeeper-Language": "el"})
    assert why(MADE_UP) == "There is no hole 12: this game has holes 1 to 9."
