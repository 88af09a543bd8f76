from urllib.parse import urlsplit

import pytest

from scorekeeper.services.clubs import rule_sets
from tests.support.client import soup, text_of
from tests.support.everything import form_values


def save(client, name, **answers):
    page = client.submit("/rules", {"name": name, **answers})
    assert page.status_code == 200, text_of(page)
    return page


def listed(client):
    rows = soup(client.page("/rules")).select('a[href^="/rules/sets/"]')
    return [row.b.text + ("*" if "default" in row.small.text else "") for row in rows]  # * marks the default


def test_the_first_set_is_the_default_until_another_is_chosen(client):
    save(client, "Fridays", two="2")
    second = save(client, "Sundays", joker="-5")
    assert listed(client) == ["Fridays*", "Sundays"]
    chosen = client.press(second, "Use as default")
    assert listed(client) == ["Sundays*", "Fridays"]
    assert soup(client.page("/games/new")).select_one("[name=rules][checked]").parent.b.text == "Sundays"
    client.press(chosen, "Drop as default")
    assert listed(client) == ["Fridays", "Sundays"]


def test_saving_twice_makes_one_set_and_a_blank_name_is_made_up(client):
    for name, two in (("Ours", "2"), ("ours", "2"), ("", "2"), ("", "-2"), (" ", "3")):
        save(client, name, two=two)
    assert listed(client) == ["Ours*", "House rules", "House rules 2"]


@pytest.mark.parametrize(
    "name, message", [("FRIDAYS", "already have rules called"), ("n" * 41, "at most 40")]
)
def test_a_bad_name_is_refused_and_kept(client, name, message):
    save(client, "Fridays")
    other = save(client, "Sundays", two="2").request.path
    for url in ("/rules", other, f"{other}/edit"):
        page = client.submit(url, {"name": name, "joker": "0"})
        assert page.status_code == 422
        assert message in soup(page).select_one("#name-error").text
        assert soup(page).select_one("#name")["value"] == name
    assert listed(client) == ["Fridays*", "Sundays"]


def test_copy_and_rename(client):
    copy = client.press(save(client, "F" * 40, two="2"), "Make a copy")
    assert listed(client) == ["F" * 40 + "*", "F" * 36 + " 2"]
    assert "Twos +2." in text_of(client.submit(copy.request.path, {"name": "<b>Ours"}))
    assert listed(client)[1] == "<b>Ours"


def test_delete_with_undo(client):
    page = save(client, "Fridays", two="2")
    deleted = client.press(page, "Delete these rules")
    assert listed(client) == []
    assert client.get(page.request.path).status_code == 404
    client.press(deleted, "Undo")
    assert listed(client) == ["Fridays*"]


def test_undo_gives_way_to_a_newer_set(client):
    deleted = client.press(save(client, "Fridays", two="2"), "Delete these rules")
    save(client, "Fridays", joker="0")
    client.press(deleted, "Undo")
    client.press(deleted, "Undo")
    assert listed(client) == ["Fridays*", "Fridays 2"]


def test_changing_or_deleting_a_set_leaves_its_games_alone(client):
    page = save(client, "Fridays", two="2")
    start = {"names-0": "North", "rules": page.request.path.split("/")[-1], "holes": 9}
    game_id = client.submit("/games/new", start).request.path.split("/")[2]
    before = client.play(game_id, ["2 3 4 / 5 6 7"])
    assert before["rules"] == {"two": 2}
    assert "Twos +5." in text_of(client.submit(f"{page.request.path}/edit", {"name": "Fridays", "two": "5"}))
    client.press(page, "Delete these rules")
    assert client.game(game_id) == before


def test_a_game_starts_by_the_rules_in_its_link(client):
    save(client, "Fridays", two="2")
    link = "/games/new?rules=joker:-2,square:-20,holes:6"
    form = form_values(soup(client.page(link)).select_one("form.stack"))
    game_id = client.submit(link, form | {"names-0": "North"}).request.path.split("/")[2]
    assert client.game(game_id)["rules"] == {"joker": -2, "square": -20, "holes": 6}


def test_a_set_is_passed_on_as_a_link(client, new_client):
    link = urlsplit(
        soup(save(client, "Zoë & co", joker="-3", two="2")).select_one(".copyable [readonly]")["value"]
    )
    friend = new_client()
    card = friend.page(f"{link.path}?{link.query}")
    assert "A joker (★) is worth −3" in text_of(card)
    form = soup(card).select_one("form.actions")
    assert "Jokers −3, twos +2." in text_of(
        friend.submit(form["action"], {"name": form.select_one("[name=name]")["value"]})
    )
    assert listed(friend) == ["Zoë & co*"]
    assert "Save these rules" not in friend.text(f"{link.path}?{link.query}")


def test_another_club_cannot_reach_a_set(client, new_client):
    path, stranger = save(client, "Fridays").request.path, new_client()
    save(stranger, "Theirs")
    assert {stranger.get(path + end).status_code for end in ("", "/edit")} == {404}
    ends = ("", "/edit", "/copy", "/default", "/delete", "/restore")
    assert {stranger.submit(path + end, {"name": "Taken"}).status_code for end in ends} == {404}
    assert listed(client) == ["Fridays*"]


def test_the_number_of_sets_is_limited(client, monkeypatch):
    monkeypatch.setattr(rule_sets, "MOST_SETS", 1)
    save(client, "One")
    assert "A club can keep 1 rule sets" in text_of(client.submit("/rules", {"name": "Two"}))
