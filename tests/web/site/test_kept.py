import hashlib
from base64 import b64encode

from tests.support.client import soup


def test_play_is_the_same_for_everyone_and_can_be_kept(client, new_client):
    client.start(["Private"])
    client.page("/")
    own, strangers = client.get("/play"), new_client().get("/play")
    assert own.text == strangers.text and "Private" not in own.text
    assert own.cache_control.max_age == 31_536_000
    assert "Cookie" not in own.vary and "Set-Cookie" not in own.headers
    assert own.headers["Page-Fingerprint"] == client.get("/api/v1/phone").json["page"]
    assert client.get("/manifest.webmanifest").json["start_url"] == "/play"


def test_play_is_one_response_whose_code_is_allowed_by_its_hash(client):
    response = client.get("/play")
    page, policy = soup(response), response.headers["Content-Security-Policy"]
    assert page.select("script[src], head > link[rel=stylesheet], img") == []
    assert "unsafe" not in policy
    for code in (page.script.string, page.style.string):
        assert b64encode(hashlib.sha256(code.encode()).digest()).decode() in policy
