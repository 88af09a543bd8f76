import pytest

from scorekeeper.golf import Layout, Rules, score
from tests.support.client import soup, text_of

FIRST = "/rules/find?rules=standard"


def link(page, label):
    return soup(page).find("a", string=label)["href"]


def shown(page):
    return Layout.parse(soup(page).select_one("[name=about]")["value"], Rules.parse({"joker": 0}))


def typed(client, page, sign, digits):
    fields = [(each["name"], each["value"]) for each in soup(page).select("form [type=hidden]")]
    query = [*fields, ("score-sign", sign), ("score-typed", digits)]
    return client.get("/rules/find", query_string=query, follow_redirects=True)


def answer_as(client, page, table):
    while soup(page).select(".answers"):
        points = score(shown(page), table).total
        page = typed(client, page, "-" if points < 0 else "+", abs(points))
    return page


def test_values_then_layouts_then_a_check_give_rules_to_save(client):
    page = client.get("/rules/find?step=begin&jack=11&queen=12&joker=-3", follow_redirects=True)
    check = answer_as(client, page, Rules.parse({"jack": 11, "queen": 12, "joker": -3, "two_columns": -10}))
    found = client.page(link(check, "Yes, all the same"))
    in_short = "Jokers −3, jacks 11, queens 12, four of a kind −10."
    assert f"Your table plays {in_short} Not asked Going out" in text_of(found)
    assert in_short in text_of(client.submit(soup(found).select_one("form.actions")["action"]))


def test_back_takes_an_answer_back_and_then_shows_the_values(client):
    first = client.page("/rules/find?rules=king:-2&named=none")
    second = client.page(soup(first).select_one(".answer")["href"])
    again = client.page(soup(second).select_one("[aria-label=Back]")["href"])
    assert shown(again) == shown(first) != shown(second)
    values = soup(client.page(soup(again).select_one("[aria-label=Back]")["href"]))
    assert [values.select_one(each)["value"] for each in ("[name=king][checked]", "[selected]")] == [
        "-2",
        "none",
    ]


def test_a_layout_of_the_check_can_be_disputed_and_ends_as_a_warning(client):
    check = answer_as(client, client.page(FIRST), Rules.parse())
    refused = typed(client, client.page(soup(check).select_one(".checks a")["href"]), "+", "99")
    assert refused.status_code == 422 and "no rule makes that 99" in text_of(refused)
    check = answer_as(client, client.page(link(refused, "It is 99")), Rules.parse())
    found = text_of(client.page(link(check, "Yes, all the same")))
    assert "The nearest we got" in found and "You said 99" in found and "Save rules" not in found


@pytest.mark.parametrize(
    "digits, message", [("400", "no rule makes that 400"), ("lots", "is a whole number")]
)
def test_a_score_that_is_refused_is_kept(client, digits, message):
    page = typed(client, client.page(FIRST), "+", digits)
    assert page.status_code == 422
    assert message in soup(page).select_one("#score-error").text
    assert soup(page).select_one("[name=score-typed]")["value"] == digits


@pytest.mark.parametrize("query, message", [
    ("step=begin&king=other&king-typed=99", "99 is out of range"),
    ("step=begin&named=joker", "no jokers to be wild"),
    ("rules=standard&a=x", "Scorekeeper"),
    ("rules=standard&a=3,4,5,6,7,8:many", "whole number"),
    ("rules=standard&named=page", "“page”"),
])  # fmt: skip
def test_nonsense_is_refused_politely(client, query, message):
    page = client.get(f"/rules/find?{query}")
    assert page.status_code == 422 and message in page.text
