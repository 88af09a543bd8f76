"""A club that has one of everything, and every request that the app's routes allow about it."""

import io
import itertools
import re
from typing import NamedTuple

from sqlalchemy import select

from scorekeeper.storage.db.session import db
from scorekeeper.web import access
from tests.support.client import Client, soup

HOLES = (["A 2 K / A 7 9", "4 4 4 / 4 J Q"], [3, "K K 2 / K 5 2"])


class Request(NamedTuple):
    endpoint: str
    method: str
    url: str
    arguments: dict
    policy: str | None


class Everything:
    """`say(what)` gives the text for each name and note."""

    def __init__(self, app, say):
        self.app, self.owner = app, Client(app)
        owner, names = self.owner, [say("one"), say("two")]
        self.finished, self.playing, binned = (owner.start(names, holes=count) for count in (2, 9, 2))
        for game_id in (self.finished, self.playing, binned):
            game = owner.play(game_id, *HOLES)
            owner.enter(game_id, 1, 1, "A 2 K / A 7 8", replaces=1)
        day = game["played_on"]
        self._do(f"/games/{self.playing}/seat", seat=1)  # names the device after a player
        self._do(f"/games/{self.playing}/extend")
        self._do(f"/games/{binned}/delete")
        self._do(f"/games/{self.finished}/share/link")
        self._do(f"/games/{self.finished}/note", note=say("game note"))
        ids = [each["id"] for each in owner.get("/api/v1/club").json["players"]]
        self._do("/history/draw", here=ids, size=2, rules="standard", holes=9)
        self._do("/club", name=say("club"))
        self._do(f"/history/nights/{day}", title=say("title"), place=say("place"), note=say("note"))
        self._do(f"/history/nights/{day}/share/link")
        self._do("/stats/share/link")
        self._do(f"/history/nights/{day}/move", played_on="2020-02-02")
        self._do("/history/nights/2020-02-02/move", played_on=day)
        rules = form_values(soup(owner.get("/rules")).select_one("form:has([name=name])"))
        set_id = self._do("/rules", **rules | {"name": say("rules")})
        self.values = {
            "game_id": [self.finished, self.playing],
            "binned_id": [binned],
            "player_id": [ids[0]],
            "rival_id": [ids[1]],
            "set_id": [set_id],
            "day": [day],
            "night": [day],
            "year": [int(day[:4])],
            "status": ["abandoned"],
            "other": [2],
            **{name: [1] for name in ("hole", "seat")},
            "version": [2],
            "fingerprint": ["old"],
            "name": ["css/app.css"],
            **self._imports(say),
            **self._stored(),
        }

    def requests(self, **values):
        """Fails for a route with an argument that it cannot fill in. Add that to `self.values`."""
        urls = self.app.url_map.bind("localhost")
        for rule in self.app.url_map.iter_rules():
            found = re.findall(r"<any\((.*?)\):(\w+)>", rule.rule)
            known = self.values | {name: words.split(", ") for words, name in found} | values
            if "token" in rule.arguments and "token" not in values:
                known["token"] = [self.keys[rule.rule.split("/")[1]]]
            assert rule.arguments <= known.keys(), f"Nothing to fill {rule} with."
            names, policy = sorted(rule.arguments), access.policy(self.app.view_functions[rule.endpoint])
            for method in sorted(rule.methods - {"HEAD", "OPTIONS"}):
                for chosen in itertools.product(*(known[name] for name in names)):
                    arguments = dict(zip(names, chosen, strict=True))
                    url = urls.build(rule.endpoint, arguments, method=method)
                    yield Request(rule.endpoint, method, url, arguments, policy)

    def rows(self):
        with self.app.app_context():
            tables = db.metadata.sorted_tables
            return {
                each: [dict(row) for row in db.session.execute(select(each)).mappings()] for each in tables
            }

    def put_back(self, rows):
        with self.app.app_context():
            for table in reversed(rows):
                db.session.execute(table.delete())
            for table in filter(rows.get, rows):
                db.session.execute(table.insert(), rows[table])
            db.session.commit()

    def _do(self, url, **fields):
        """Returns the last part of the address that it leads to."""
        response = self.owner.submit(url, fields, follow=False)
        assert response.status_code == 303, (url, response.status)
        return response.location.rpartition("/")[2]

    def _imports(self, say):
        def upload(points):
            sheet = f"Hole\tNorth\tSouth\n1\t{points}\t2\n2\t3\t4\n".encode()
            return self._do("/transfer", file=(io.BytesIO(sheet), f"{say('file')}.tsv"))

        answers = {"import": "yes", "date": "2024-05-01", "who:north": say("north")}
        return {
            "import_id": [self._do(f"/transfer/uploads/{upload(1)}", **answers)],
            "upload_id": [upload(9)],
        }

    def _stored(self):
        rows = {table.name: held for table, held in self.rows().items()}
        [club], [device] = rows["clubs"], rows["devices"]
        game = next(each for each in rows["games"] if each["id"] == self.finished)
        self.keys = {"i": club["invite"], "t": game["table_token"], "s": game["share_token"]}
        self.keys |= {"n": rows["nights"][0]["share_token"], "l": club["share_token"]}
        change = next(each["id"] for each in rows["changes"] if each["kind"] == "rules")
        return {
            "invite": [club["invite"]],
            "other_id": [club["id"]],
            "device_id": [device["id"]],
            "change_id": [change],
            "draw_id": [next(each["id"] for each in rows["changes"] if each["kind"] == "drawn")],
            "move_id": [max(each["id"] for each in rows["changes"] if each["kind"] == "night_moved")],
        }


def send(client, request, token, **more):
    """An empty request of the kind that the route takes."""
    if request.method != "GET":
        more |= {"json": {}} if request.url.startswith("/api/") else {"data": {"csrf_token": token}}
    return client.http.open(request.url, method=request.method, **more)


def form_values(form):
    """What a browser would send, untouched."""
    values = {}
    for field in form.select("input[name], select[name], textarea[name]"):
        if field.name == "select":
            option = field.select_one("option[selected]") or field.select_one("option")
            values[field["name"]] = option.get("value", option.text) if option else ""
        elif field.name == "textarea":
            values[field["name"]] = field.text
        elif field.get("type") not in ("radio", "checkbox", "file") or field.has_attr("checked"):
            values[field["name"]] = field.get("value", "")
    return values
