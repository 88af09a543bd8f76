import pytest

from tests.support.client import soup


@pytest.fixture(autouse=True)
def _offered(made_up_language):
    pass


def cards_shown(client, path):
    return "".join(card.text for card in soup(client.get(path)).select(".layout .card"))


def test_the_plain_form_offers_each_language_by_its_own_name_and_remembers_the_choice(client):
    offered = [label.text for label in soup(client.get("/language")).select("label b")]
    assert {"English", "Ελληνικά", "A B D K"} < set(offered)
    assert soup(client.submit("/language", {"language": "el", "letters": "AJQK"})).html["lang"] == "el"
    assert client.http.get_cookie("letters") is None


def test_an_unknown_language_is_refused(client):
    fields = {"csrf_token": client.token(), "language": "xx", "letters": "AJQK"}
    assert client.http.post("/language", data=fields).status_code == 422
    assert client.http.get_cookie("language") is None


def test_a_choice_is_renewed_but_never_by_an_answer_that_is_kept(client):
    client.http.set_cookie("language", "el")
    client.http.set_cookie("kept", "1")
    assert "Max-Age=31536000" in client.get("/api/v1/phone").headers["Set-Cookie"]
    assert [path for path in ("/", "/play") if "Set-Cookie" in client.get(path).headers] == []


def test_a_page_in_another_language_is_told_of_its_readers(client):
    english, reader = client.get("/play").headers["Page-Fingerprint"], {"Accept-Language": "el"}
    told = client.get("/api/v1/phone", headers={**reader, "Scorekeeper-Language": "en"}).json["page"]
    assert told == client.get("/play", headers=reader).headers["Page-Fingerprint"] != english


@pytest.mark.parametrize("letters, shown", [("ABDK", "ABDK102"), ("AVDR", "AVDR102"), ("<b>", "AJQK102")])
def test_the_servers_pages_draw_the_chosen_letters(client, letters, shown):
    game = client.start(["North"])
    client.play(game, ["A J Q / K 10 2"])
    client.http.set_cookie("letters", letters)
    assert cards_shown(client, f"/games/{game}/screen") == shown


def test_a_catalogue_with_too_few_letters_still_draws_every_card(client, monkeypatch):
    monkeypatch.setattr("scorekeeper.web.site.language.usual_letters", lambda: "AB")
    game = client.start(["North"])
    client.play(game, ["A J Q / K 10 2"])
    assert cards_shown(client, f"/games/{game}/screen") == "ABQK102"
