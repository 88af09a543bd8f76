import hashlib
from base64 import b64encode

import pytest

from tests.support.client import served, soup


def test_play_is_the_same_for_everyone_and_can_be_kept(client, new_client):
    client.start(["Private"])
    client.page("/")
    own, strangers = client.get("/play"), new_client().get("/play")
    assert own.text == strangers.text and "Private" not in own.text
    assert own.cache_control.max_age == 31_536_000
    assert "Cookie" not in own.vary and "Set-Cookie" not in own.headers
    assert own.headers["Page-Fingerprint"] == client.get("/api/v1/phone").json["page"]
    assert client.get("/manifest.webmanifest").json["start_url"] == "/play#home"


def test_play_is_one_response_whose_code_is_allowed_by_its_hash(client):
    response = client.get("/play")
    page, policy = soup(response), response.headers["Content-Security-Policy"]
    assert page.select("script[src], head > link[rel=stylesheet], img") == []
    assert "unsafe" not in policy
    inline = page.select("script[type=module], style")
    assert {code.name for code in inline} == {"script", "style"}
    for code in inline:
        assert b64encode(hashlib.sha256(code.string.encode()).digest()).decode() in policy


@pytest.mark.parametrize("path, kept", [("/", "/play#home"), ("/games/new", "/play#new")])
def test_the_ways_in_lead_to_the_kept_page_by_a_redirect_that_is_kept_too(client, path, kept):
    client.start()
    assert client.get(path).status_code == 200
    client.http.set_cookie("kept", "1")
    response = client.get(path)
    assert (response.status_code, response.location) == (302, kept)
    assert response.cache_control.max_age == 31_536_000 and response.cache_control.private
    assert "Cookie" not in response.vary and "Set-Cookie" not in response.headers
    assert client.get(f"{path}?plain").status_code == 200


def test_a_notice_on_the_way_home_is_shown_to_a_phone_that_keeps_the_page(client):
    client.start()
    client.http.set_cookie("kept", "1")
    name = client.get("/api/v1/club").json["name"]
    home = client.submit("/club/delete", {"name": name})
    assert home.request.full_path == "/?notices"
    assert soup(home).select(".unscripted .notice")


@pytest.mark.parametrize("path", ["/", "/play", "/history", "/nothing", "/api/v1/nothing", "/healthz"])
def test_every_answer_says_that_it_is_the_apps_own(client, path):
    assert client.get(path).headers["Scorekeeper"] == "1"


def test_every_page_links_the_manifest(client):
    game = f"/games/{client.start()}"
    for path in ("/", "/play", "/history", "/rules", "/nothing", game, f"{game}/play", f"{game}/screen"):
        assert soup(client.get(path)).select_one("link[rel=manifest]")["href"] == "/manifest.webmanifest"


@pytest.mark.parametrize(
    "part", ["play", "more", "ending", "phone", "players", "players/2", "holes/1/seats/2"]
)
def test_whatever_changes_a_game_is_the_play_page_over_a_plain_one(client, part):
    game_id = client.start()
    page = client.page(f"/games/{game_id}/{part}")
    assert served(page)["game"]["id"] == game_id
    assert soup(page).select(".unscripted form") == soup(page).select("form") != []
