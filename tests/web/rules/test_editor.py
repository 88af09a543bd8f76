import pytest
from bs4 import BeautifulSoup

from scorekeeper.golf.rules import DEFINITIONS
from scorekeeper.golf.rules.presets import PRESETS
from tests.support.client import soup, text_of
from tests.support.everything import form_values


def sent(page):
    """What a browser would send for the editor as it stands."""
    return form_values(soup(page).select_one("[data-editor]"))


def live(client, **answers):
    return BeautifulSoup(client.get("/rules/examples", query_string=answers).json["html"], "html.parser")


def words(node):
    return " ".join(node.get_text(" ").split())


def test_every_rule_is_asked_once_and_the_common_ones_first(client):
    asked = [each["id"] for each in soup(client.page("/rules")).select(".question")]
    assert asked[13:17] == ["one_eyed_jack", "joker", "match", "two_columns"]
    assert sorted(asked) == sorted(DEFINITIONS)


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
    answers = answers | {"name": "Fridays", "queen": "12", "limit": "other", "limit-typed": "75"}
    page = client.submit("/rules", answers)
    assert page.status_code == 422
    question = soup(page).select_one(f"#{key}")
    assert message in question.select_one(".error").text
    assert not question.has_attr("hidden")
    assert all(fold.has_attr("open") for fold in question.find_parents("details"))
    assert sent(page).items() >= answers.items()
    assert "Your rules" not in client.text("/rules")


@pytest.mark.parametrize("part, shown_by", [
    ("match=all-lines", {"layout": "3x3"}),
    ("joker_pair", {"joker": "-2"}),
    ("four_columns", {"layout": "2x4"}),
    ("bonuses", {"square": "-20"}),
    ("out_tie", {"out_lowest": "-5"}),
])  # fmt: skip
def test_a_rule_is_hidden_until_it_can_apply(client, part, shown_by):
    assert live(client).select_one(f'[data-shown="{part}"]').has_attr("hidden")
    assert not live(client, **shown_by).select_one(f'[data-shown="{part}"]').has_attr("hidden")


def test_an_answer_that_was_never_offered_is_named(client):
    assert "“toss” is not one of the answers" in live(client, tie="toss").select_one("#tie .error").text


def test_a_fold_says_what_differs_inside_it(client):
    page = live(client, square="-20", corners="-25", two_columns="-10")
    assert [each.text for each in page.select("summary mark")] == ["a block of four −20, four corners −25"]


def test_other_is_no_error_until_something_is_typed(client):
    assert not live(client, joker="other").select(".error")
    assert live(client, joker="other", **{"joker-typed": "99"}).select("#joker .error")


def test_trying_a_layout_without_a_script_saves_nothing(client):
    page = client.submit("/rules", {"two": "2", "cards": "2 7 7 / k 7 7", "refresh": ""})
    assert page.status_code == 200
    assert "Score 2 The same cards under each preset Standard −2 Jokers 2 Four of a kind −12" in words(
        soup(page).select_one("#try[open]")
    )
    assert "Your rules" not in client.text("/rules")


def test_trying_a_joker_without_jokers_still_shows_the_presets(client):
    said = words(live(client, cards="X 3 4 / 5 6 7").select_one("#try"))
    assert "These rules have no jokers" in said
    assert "Jokers 23 Wild night 20" in said


@pytest.mark.parametrize("url", ["/rules?rules=jokr:1", "/rules/card?rules=two:"])
def test_a_damaged_address_is_refused_politely(client, url):
    assert client.get(url).status_code == 422


def test_another_value_starts_with_the_likelier_sign(client):
    page = soup(client.page("/rules"))
    signs = [page.select_one(f"[name={key}-sign][checked]")["value"] for key in ("king", "joker", "queen")]
    assert signs == ["+", "-", "+"]


def test_the_grid_shows_each_value_and_opens_the_card_that_needs_a_look(client):
    page = soup(client.submit("/rules", {"queen": "12", "nine": "other", "nine-typed": "99", "pick": "ace"}))
    assert [words(each) for each in page.select("[data-changed]")] == ["Q queen 12"]
    assert page.select_one("[name=pick][checked]")["value"] == "nine"


def test_a_rare_rule_gets_its_example_once_it_is_on(client):
    assert not live(client).select("#square .example")
    assert "Four 6s in a block −20" in words(live(client, square="-20").select_one("#square .example"))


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
