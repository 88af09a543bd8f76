"""A device without a browser: it keeps cookies, reads pages and sends forms."""

import json
import re
from urllib.parse import urlsplit

from bs4 import BeautifulSoup

FOUR = ("North", "East", "South", "West")


def soup(response):
    return BeautifulSoup(response.text, "html.parser")


def token_in(response):
    return re.search(r'name="csrf_token"[^>]* value="([^"]+)"', response.text)[1]


def served(response):
    """What the play page's script is given."""
    return json.loads(soup(response).select_one("[data-served]").string)


def text_of(response):
    """What a reader would see, on one line."""
    return " ".join(soup(response).body.get_text().split())


class Client:
    def __init__(self, app):
        self.http = app.test_client()
        self.get, self.post, self.put, self.patch = (
            self.http.get,
            self.http.post,
            self.http.put,
            self.http.patch,
        )

    def page(self, url):
        response = self.get(url, follow_redirects=True)
        assert response.status_code == 200, response.status
        return response

    def text(self, url):
        return text_of(self.page(url))

    def token(self):
        return token_in(self.get("/join"))

    def submit(self, url, fields=None, follow=True):
        return self.post(url, data={"csrf_token": self.token(), **(fields or {})}, follow_redirects=follow)

    def press(self, response, label):
        """Send the one-button form that has this label."""
        form = next(form for form in soup(response).select("form") if form.get_text(strip=True) == label)
        return self.submit(form["action"], {each["name"]: each["value"] for each in form.select("input")})

    def open_link(self, url):
        return self.page(urlsplit(url).path)

    def start(self, players=FOUR[:2], preset="standard", **rules):
        """Start a game, and return its id."""
        response = self.post("/api/v1/games", json={"players": players, "preset": preset, "rules": rules})
        assert response.status_code == 201, response.json
        return response.json["id"]

    def game(self, game_id):
        return self.get(f"/api/v1/games/{game_id}").json

    def enter(self, game_id, hole, seat, entry, **more):
        """`entry` is a layout, or bare points."""
        body = {"layout" if isinstance(entry, str) else "points": entry, **more}
        return self.put(f"/api/v1/games/{game_id}/holes/{hole}/seats/{seat}", json=body)

    def play(self, game_id, *holes, first=1):
        """Each hole is an entry for each seat, with None for one left out. Returns the game."""
        for hole, entries in enumerate(holes, first):
            for seat, entry in enumerate(entries, 1):
                if entry is not None:
                    response = self.enter(game_id, hole, seat, entry)
                    assert response.status_code == 200, response.json
        return self.game(game_id)
