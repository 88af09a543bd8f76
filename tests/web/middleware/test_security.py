"""Origins, tokens, host names and headers, on every route."""

import gzip

import pytest

from tests.support.everything import Everything, send


@pytest.fixture
def club(app):
    return Everything(app, str.title)


def test_every_write_refuses_another_origin_and_every_form_needs_its_token(club):
    token, before = club.owner.token(), club.rows()
    writes = [request for request in club.requests(game_id=[club.playing]) if request.method != "GET"]
    for request in writes:
        for headers in (
            {"Origin": "http://elsewhere.test"},
            {"Origin": "http://localhost:81"},
            {"Origin": "null"},
            {"Sec-Fetch-Site": "cross-site"},
        ):
            assert send(club.owner, request, token, headers=headers).status_code == 403, request
        if not request.url.startswith("/api/"):
            assert send(club.owner, request, "").status_code == 400, request
    assert len(writes) > 40 and club.rows() == before


def test_every_answer_carries_the_headers_and_only_static_files_are_shared(club):
    pages = [request.url for request in club.requests(game_id=[club.playing]) if request.method == "GET"]
    pages.remove("/static/rulebook.json")
    for url in (*pages, "/nowhere", "/api/v1/nowhere"):
        headers = club.owner.get(url).headers
        policy = headers["Content-Security-Policy"]
        assert (
            "default-src 'self'" in policy
            and f"frame-ancestors '{'self' if url == '/play' else 'none'}'" in policy
            and "unsafe" not in policy
        )
        assert (headers["X-Content-Type-Options"], headers["Referrer-Policy"]) == ("nosniff", "same-origin")
        assert "private" in headers["Cache-Control"] and "Access-Control-Allow-Origin" not in headers, url
        assert len(headers.getlist("X-Robots-Tag")) == 1


@pytest.mark.parametrize(
    ("host", "status"),
    [
        ("localhost:8000", 200),
        ("192.168.1.20", 200),
        ("[::1]:80", 200),
        ("pi.local", 200),
        ("laptop.lan:8000", 200),
        ("Laptop.Home.Arpa.", 200),
        ("laptop.internal", 200),
        ("laptop.fritz.box", 400),
        ("laptop.lan.example.org", 400),
        ("laptop.milan", 400),
        ("else.test", 400),
    ],
)
def test_only_this_machines_names_are_answered(client, host, status):
    response = client.get("/", headers={"Host": host})
    assert (response.status_code, f"--public-url http://{host}" in response.text) == (status, status == 400)


def test_pages_are_compressed_for_those_who_ask(client):
    plain, packed = client.get("/"), client.get("/", headers={"Accept-Encoding": "gzip, br"})
    assert gzip.decompress(packed.data) == plain.data and "Accept-Encoding" in packed.vary
