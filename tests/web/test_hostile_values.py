"""Values that no form would send are refused or tidied, and never a 500."""

import re
from urllib.parse import parse_qsl, urljoin, urlsplit

import pytest

from tests.support.client import soup
from tests.support.everything import Everything, form_values, send

ODD_TEXT, ODD_NUMBERS = "<evil>\0'\"%_\\\r\n²", ("9" * 30, "3000000000", "-1")
ODD_DATES = ("0001-01-01", "9999-12-31")
FIELDS_A_FORM = 6  # the rule editor's dozens are all of one make, and are tried together


@pytest.fixture
def club(app):
    return Everything(app, str.title)


def test_in_every_path(club):
    token, game = club.owner.token(), club.owner.game(club.playing)
    numbers = [name for name, values in club.values.items() if isinstance(values[0], int)]
    texts = {"token", *club.values} - {*numbers, "game_id"}
    changes = [{name: [value]} for name in numbers for value in (0, 999_999_999, 10**30)]
    changes += [{name: [value]} for name in texts for value in ("<evil>'\"é", "a\0")]
    changes += [{name: ODD_DATES} for name in ("day", "night")]
    for change in changes:
        for request in club.requests(game_id=[club.playing], **change):
            if change.keys() & request.arguments.keys():
                _check(send(club.owner, request, token))
    assert club.owner.game(club.playing)["holes"] == game["holes"]


@pytest.mark.slow
def test_in_every_form_and_query(club):
    before, forms = club.rows(), dict(_forms(club))
    for method, url, values in forms.values():
        names = list(
            {re.sub(r"\d+", "", name): name for name in reversed(values) if name != "csrf_token"}.values()
        )
        tries = [{name: odd} for name in names[-FIELDS_A_FORM:] for odd in _odd_values(values[name])]
        for change in [
            *tries,
            *(dict.fromkeys(names, odd) for odd in (ODD_TEXT, ODD_NUMBERS[0]) if names[1:]),
        ]:
            where = "data" if method == "POST" else "query_string"
            response = club.owner.http.open(url, method=method, **{where: values | change})
            _check(response)
            if method == "POST" and response.status_code == 303:
                _check(club.owner.get(urljoin(url, response.location), follow_redirects=True))
                club.put_back(before)
    assert len(forms) > 30


@pytest.mark.parametrize(
    "odd", ["\ud800", "a\0b", 10**30, -(2**31) - 1, 1e400, [[]], {"\ud800": "\0"}], ids=ascii
)
def test_in_every_field_of_the_api(client, odd):
    game = f"/api/v1/games/{client.start()}"
    for method, url, body in (
        ("POST", "/api/v1/games", {"players": ["North"], "preset": "standard", "rules": {}, "key": "k"}),
        ("PATCH", game, {"rules": {}, "status": "playing"}),
        ("PUT", f"{game}/jokers", {"points": 0, "key": "k"}),
        (
            "PUT",
            f"{game}/holes/1/seats/1",
            {"layout": "A 2 3 4 5 6", "replaces": 0, "key": "k", "follows": "j"},
        ),
        ("PUT", f"{game}/holes/1/seats/2", {"points": 1}),
        ("PATCH", f"{game}/holes/1", {"went_out": 1, "key": "k"}),
    ):
        for name, usual in body.items():
            value = [odd] if name == "players" else {"joker": odd} if usual == {} else odd
            response = client.http.open(url, method=method, json=body | {name: value})
            assert response.status_code < 300 or (response.status_code == 422 and response.json["error"])


@pytest.mark.parametrize("odd", ["\ud800\0", 10**30, [[]], {"\ud800": "\0"}], ids=ascii)
def test_in_every_part_of_a_phones_steps(client, odd):
    game_id = client.start()
    score = {"points": 7, "calls": [], "adjust": {"points": 1, "reason": "Peeked"}}
    values = {"who:a": {"player": None, "name": "North"}, "seat:a": {"joined": 1, "left": None}}
    values |= {"order": ["a"], "dealer": "a", "rule:holes": 1, "score:1:a": score, "out:1": "a"}
    edits = [[place, None, value] for place, value in values.items()]
    step = {"key": "k", "kind": "start", "edits": edits, "scores": {}, "released": None}
    about = dict.fromkeys(("ref", "id", "club", "parent", "mark", "revision", "apart"))
    about |= {"night": "2025-07-04", "started_at": "2025-07-05T01:30:00Z", "name": "Cabin", "steps": [step]}
    games = [{"uid": str(at)} | game for at, game in enumerate(_each_part_made(odd, about))]
    answers = client.post("/api/v1/phone/steps", json={"games": [*games, about | {"uid": odd}]}).json["games"]
    assert len(answers) > 50 and {"saved", "refused"} <= {answer["state"] for answer in answers}
    assert client.get(f"/api/v1/games/{game_id}?as=copy&mark=%00").json == {"state": "behind"}


def _each_part_made(odd, whole):
    parts = whole.items() if isinstance(whole, dict) else enumerate(whole) if isinstance(whole, list) else ()
    for name, part in parts:
        for changed in (odd, *_each_part_made(odd, part)):
            copy = whole.copy()
            copy[name] = changed
            yield copy


def _forms(club):
    """Each form that has a field, and each kind of link that has a query."""
    urls = club.app.url_map.bind("localhost")
    for request in club.requests():
        page = club.owner.get(request.url) if request.method == "GET" else None
        if not page or page.mimetype != "text/html":
            continue
        page = soup(page)
        found = [
            (form.get("method", "GET").upper(), form.get("action", ""), _buttons(form) | form_values(form))
            for form in page.select("form:not([method=dialog])")
        ]
        links = [link["href"] for link in page.select("a[href*='?']") if link["href"][0] in "/?"]
        found += [("GET", link, dict(parse_qsl(urlsplit(link).query))) for link in links]
        for method, action, values in found:
            path = urlsplit(urljoin(request.url, action)).path
            yield (method, urls.match(path, method)[0], *sorted(values)[:3]), (method, path, values)


def _buttons(form):
    return {each["name"]: each.get("value", "") for each in form.select("button[name]:not([name=refresh])")}


def _odd_values(usual):
    if re.fullmatch(r"\d{4}-\d\d-\d\d", usual):
        return ODD_TEXT, *ODD_DATES
    return ODD_TEXT, *(ODD_NUMBERS if usual.isdigit() else ODD_NUMBERS[:1])


def _check(response):
    assert response.status_code < 500, response.request.url
    assert response.mimetype != "text/html" or "<evil" not in response.text, response.request.url
