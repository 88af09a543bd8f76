"""The plain form under the play page's editor, and what released programs post to it."""

import json

import pytest
from bs4 import BeautifulSoup

from scorekeeper.golf.rules import DEFINITIONS
from scorekeeper.golf.rules.presets import PRESETS
from tests.support.client import soup, text_of
from tests.support.everything import form_values


def sent(page):
    """What a browser would send for the editor as it stands."""
    return form_values(soup(page).select_one("form.stack"))


def served(page):
    return json.loads(soup(page).select_one("[data-served]").text)


def test_every_rule_is_asked_once(client):
    assert [each["id"] for each in soup(client.page("/rules")).select("fieldset")] == list(DEFINITIONS)


def test_each_form_is_served_under_the_play_page(client):
    game_id, edit = client.start(), client.submit("/rules").request.path + "/edit"
    belonging = client.get("/api/v1/phone?as=copy").json
    for url in ("/rules", edit):
        assert served(client.page(url)) == {"belonging": belonging}
    of_game = served(client.page(f"/games/{game_id}/rules"))
    assert (of_game["belonging"], of_game["game"]["id"]) == (belonging, game_id)


def test_a_refused_form_is_not_hidden_by_the_play_page(client):
    assert not soup(client.submit("/rules", {"joker": "many"})).select("[data-served], .unscripted")


@pytest.mark.parametrize("rules", [*PRESETS, "joker:7,ace:-9,holes:12,limit:250,out_lowest:-1"])
def test_what_is_shown_is_what_is_saved(client, rules):
    shown = sent(client.page(f"/rules?rules={rules}"))
    saved = client.submit("/rules", shown | {"name": "Ours"})
    assert saved.status_code == 200
    assert (
        sent(client.page(f"{saved.request.path}/edit")).items()
        >= {key: value for key, value in shown.items() if key not in ("name", "csrf_token", "once")}.items()
    )


@pytest.mark.parametrize(
    "sign, typed, said", [("-", "7", "−7"), ("+", "7", "+7"), ("+", "−7", "−7"), ("-", " 0 ", "0")]
)
def test_any_value_can_be_typed_without_a_minus_key(client, sign, typed, said):
    saved = client.submit("/rules", {"joker": "other", "joker-sign": sign, "joker-typed": typed})
    assert f"Jokers {said}." in text_of(saved)


@pytest.mark.parametrize("answers, key, message", [
    ({"joker": "other", "joker-sign": "-", "joker-typed": "51"}, "joker", "−51 is out of range"),
    ({"joker": "other", "joker-typed": "1.5"}, "joker", "Type a whole number from −50 to 50."),
    ({"holes": "other", "holes-typed": ""}, "holes", "Type a whole number from 1 to 36."),
    ({"tie": "toss"}, "tie", "“toss” is not one of the answers"),
    ({"match": "all-lines"}, "match", "Only nine cards have diagonals"),
    ({"wild": "joker"}, "wild", "jokers"),
    ({"calls-1-name": "Run"}, "calls", "Type the points for “Run”"),
    ({"calls-2-typed": "5"}, "calls", "has points and no name"),
    ({"calls-1-name": "Run", "calls-1-typed": "101"}, "calls", "100"),
    ({"calls-1-name": "A", "calls-1-typed": "1", "calls-4-name": "a", "calls-4-typed": "2"}, "calls", "Two"),
    ({"note": "x" * 501}, "note", "500"),
    ({"joker_pair": "-5"}, "joker_pair", "There are no jokers"),
    ({"joker": "0", "joker_pair": "-5", "match": "none"}, "joker_pair", "jokers never pair up"),
    ({"negative_pairs": "keep-jokers"}, "negative_pairs", "There are no jokers"),
    ({"four_jokers": "-20"}, "four_jokers", "There are no jokers"),
    ({"deck": "play-nine", "four_jacks": "-20"}, "four_jacks", "There are no jacks"),
    ({"layout": "2x2", "three_columns": "-20"}, "three_columns", "no room for six of a kind"),
    ({"layout": "2x2", "opening": "outer-and-centre"}, "opening", "Four cards have no centre"),
])  # fmt: skip
def test_nonsense_is_refused_beside_its_field_with_all_else_kept(client, answers, key, message):
    answers = answers | {"name": "Fridays", "queen": "12", "ace": "-7", "limit": "other", "limit-typed": "75"}
    page = client.submit("/rules", answers)
    assert page.status_code == 422
    question = soup(page).select_one(f"#{key}")
    assert message in question.select_one(".error").text
    assert sent(page).items() >= answers.items()
    assert "Your rules" not in client.text("/rules")


def test_the_questions_are_still_given_as_json(client):
    html = client.get("/rules/examples?two=2&joker=other&joker-typed=99").json["html"]
    questions = BeautifulSoup(html, "html.parser")
    assert form_values(questions)["two"] == "2"
    assert "−99 is out of range" in questions.select_one("#joker .error").text


def test_a_refresh_shows_the_form_again_and_saves_nothing(client):
    page = client.submit("/rules", {"two": "2", "cards": "2 7 7 / k 7 7", "pick": "ace", "refresh": ""})
    assert (page.status_code, sent(page)["two"]) == (200, "2")
    assert "Your rules" not in client.text("/rules")


@pytest.mark.parametrize("path", ["/rules", "/rules/card", "{set}/edit", "/games/{game}/rules", "/games/new"])
@pytest.mark.parametrize("rules, named", [("jokr:1", "no rule called “jokr”"), ("two:", "stop short")])
def test_a_damaged_address_says_what_is_wrong(client, path, rules, named):
    path = path.format(game=client.start(), set=client.submit("/rules").request.path)
    page = client.get(f"{path}?rules={rules}")
    assert page.status_code == 422 and named in text_of(page)


@pytest.mark.parametrize("key, said", [("king", "Kings +7."), ("joker", "Jokers −7."), ("holes", "7-hole")])
def test_digits_sent_alone_take_the_likelier_sign(client, key, said):
    assert said in text_of(client.submit("/rules", {key: "other", f"{key}-typed": "7"}))


def test_calls_a_wild_card_and_a_note_are_saved_and_shown_again(client):
    own = {
        "calls-1-name": "Run, <of> 6: 100%",
        "calls-1-sign": "-",
        "calls-1-typed": "20",
        "calls-1-to": "instead",
    }
    own |= {"wild": "two", "note": "Loser: washes up, & dries"}
    saved = client.submit("/rules", own)
    assert sent(client.page(f"{saved.request.path}/edit")).items() >= own.items()
    card = client.text(soup(saved).find("b", string="Rule card").find_parent("a")["href"])
    assert own["note"] in card and own["calls-1-name"] in card


@pytest.mark.parametrize("theirs, kept", [
    ({"king": "-2"}, "kings −2"),
    ({"calls-1-name": "Run", "calls-1-typed": "20"}, "Run"),
])  # fmt: skip
def test_a_stale_editor_keeps_what_another_phone_changed(client, theirs, kept):
    edit = client.submit("/rules", {"two": "2"}).request.path + "/edit"
    one, other = sent(client.page(edit)), sent(client.page(edit))
    client.post(edit, data=one | theirs)
    saved = (
        soup(client.post(edit, data=other | {"queen": "12"}, follow_redirects=True)).select_one(".aim").text
    )
    assert kept in saved and "queens 12" in saved


def test_a_stale_editor_asks_before_replacing_what_another_phone_changed(client):
    edit = client.submit("/rules", {"two": "2"}).request.path + "/edit"
    one, other = sent(client.page(edit)), sent(client.page(edit))
    client.post(edit, data=one | {"king": "-2"})
    refused = client.post(edit, data=other | {"king": "10"})
    assert "changed this to “−2”" in soup(refused).select_one("#king .error").text
    assert "kings +10" in text_of(client.post(edit, data=sent(refused), follow_redirects=True))


def test_a_stale_editor_of_a_game_keeps_what_another_phone_changed(client):
    game_id = client.start()
    stale = sent(client.page(f"/games/{game_id}/rules"))
    client.patch(f"/api/v1/games/{game_id}", json={"rules": {"king": -2}})
    preview = client.post(f"/games/{game_id}/rules", data=stale | {"two": "2"}, follow_redirects=True)
    client.post(preview.request.full_path, data=form_values(soup(preview).select_one("form.actions")))
    assert client.game(game_id)["rules"] == {"two": 2, "king": -2}
