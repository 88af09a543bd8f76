from urllib.parse import parse_qs, urlsplit

import pytest

from scorekeeper.golf import Layout, Rules, score
from scorekeeper.golf.rules.summary import unpacked
from tests.support.client import soup, text_of

FIRST = "/rules/find?rules=standard"


def link(page, label):
    return (soup(page).find("a", string=label) or soup(page).find("a", {"aria-label": label}))["href"]


def led_to(page, label):
    address = urlsplit(link(page, label))
    return address.path, unpacked(parse_qs(address.query)["rules"][0])


def sent(client, page, typed=lambda cards: ""):
    """As a browser would, with the offered scores left chosen."""
    fields = soup(page).select("main form :is([type=hidden], [checked], [placeholder])")
    query = [
        (each["name"], each["value"] or typed(each["name"]) if each.get("placeholder") else each["value"])
        for each in fields
    ]
    return client.get("/rules/find", query_string=query)


def finished(client, page, typed=lambda cards: ""):
    while soup(page).select(".shapes"):
        page = sent(client, page, typed)
        assert page.status_code == 200
    return page


def test_values_and_then_layouts_give_rules_to_edit_or_play(client):
    table = Rules.parse({"jack": 11, "joker": -3, "red_king": -1, "wild": "two", "two_columns": -10})
    page = client.page("/rules/find?step=begin&jack=11&joker=−3&red_king=-1&named=two")
    found = finished(client, page, lambda cards: score(Layout.parse(cards, table), table).total)
    assert (
        "Your table plays Jokers −3, jacks 11, red kings −1, twos are wild, four of a kind −10."
        in text_of(found)
    )
    assert "Not asked" in text_of(found)
    assert led_to(found, "Open the editor") == ("/rules", table)
    assert led_to(found, "Start a game") == ("/games/new", table)


def test_agreeing_with_every_screen_gives_the_standard_rules_and_lists_each_layout(client):
    found = finished(client, client.page(FIRST))
    assert "Your table plays The standard rules." in text_of(found)
    rows = [" ".join(each.text.split()) for each in soup(found).select(".answered .row")]
    assert len(rows) == 13 and "J35Q48 A jack over a queen 40" in rows


def test_a_score_that_no_rule_gives_is_offered_as_a_call_and_can_be_corrected(client):
    found = finished(client, client.page(FIRST), lambda cards: "10" if cards.startswith("K") else "")
    assert "no rule for this score" in text_of(found) and "Your table plays" not in text_of(found)
    assert led_to(found, "Make it a call")[1].calls[0][:2] == ("A pair of kings", -10)
    again = client.page(soup(found).select_one(".warning .row")["href"])
    assert [each["value"] for each in soup(again).select("[type=number]")] == ["", "10", ""]


def test_not_sure_is_said_in_the_result(client):
    found = finished(client, client.page(FIRST), lambda cards: "skip" if cards.startswith("2") else "")
    assert "You were not sure" in text_of(found) and "Do matched minus cards cancel too?" in text_of(found)


def test_back_shows_the_answers_given_and_then_the_values(client):
    first = client.page("/rules/find?rules=king:-7&named=two")
    again = client.page(link(sent(client, first, lambda cards: "-4"), "Back"))
    assert [each["value"] for each in soup(again).select("[type=number]")] == ["-4"] * 3
    values = soup(client.page(link(again, "Back")))
    assert [values.select_one(f"#{key} [selected]").text for key in ("king", "wild")] == ["−7", "Twos"]


@pytest.mark.parametrize("typed", ["lots", "1.5", "4000"])
def test_a_score_that_is_refused_is_kept(client, typed):
    page = sent(client, client.page(FIRST), lambda cards: typed)
    assert page.status_code == 422 and "is a whole number" in text_of(page)
    assert soup(page).select_one("[aria-invalid]")["value"] == typed


def test_a_value_typed_into_a_released_page_still_counts(client):
    page = client.page("/rules/find?step=begin&king=other&king-sign=-&king-typed=7")
    assert soup(page).select_one("[name=rules]")["value"] == "king:-7"


@pytest.mark.parametrize("query, message", [
    ("step=begin&king=99", "from −50 to 50"),
    ("step=begin&named=joker", "no jokers to be wild"),
    ("rules=standard&3,4=7", "That is 2 cards"),
    ("rules=standard&named=page", "“page”"),
])  # fmt: skip
def test_nonsense_is_refused_politely(client, query, message):
    page = client.get(f"/rules/find?{query}")
    assert page.status_code == 422 and message in page.text
