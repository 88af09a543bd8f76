"""The real app, for phones in Node that reach it over a pipe. Its clock and its chance are the story's."""

import io
import json
import random
import secrets
import sqlite3
import subprocess
from contextlib import ExitStack, closing
from datetime import UTC, datetime, timedelta
from pathlib import Path
from unittest.mock import patch

from werkzeug.http import http_date

from scorekeeper import create_app
from scorekeeper.golf.rulebook import planning
from scorekeeper.storage.db import backups, session
from tests.support.client import Client
from tests.support.node import NODE

START = datetime(2026, 3, 14, 19, tzinfo=UTC)
RULES = {"holes": 2, "out_not_lowest": 10, "calls": [{"name": "Run", "points": -20, "to": "self"}]}
_ENTRIES = """
SELECT hole, seat, playoff, layout, points, extras, max(version) FROM entries WHERE game_id = ?
GROUP BY hole, seat, playoff
"""
_SEATS = """
SELECT name, joined, "left", total FROM seats JOIN players ON players.id = player_id WHERE game_id = ?
ORDER BY number
"""


class Stage(ExitStack):
    """Each story begins with a club of three phones, a guest, and one game that nobody has scored.

    Given `cookies`, it begins instead with the database that is in the folder.
    """

    def __init__(self, folder, cookies=None):
        super().__init__()
        self.folder, self.now, self.chance = folder, START, random.Random("club")
        self.seed = 1 if cookies else 0  # a recorded database has the ids that 0 gives
        self.app = create_app({"DATA": folder, "TESTING": True, "WTF_CSRF_ENABLED": False})
        self.database, self.http = folder / "scorekeeper.db", self.app.test_client(use_cookies=False)
        self.callback(session.disconnect, self.app)
        with self._in_hand():
            self.cookies = cookies or self._found_club()
        backups.copy(self.database, folder / "first.db")
        self.reader = self.enter_context(closing(sqlite3.connect(self.database)))
        self.reader.row_factory = sqlite3.Row
        command = [NODE, Path(__file__).parent / "js" / "stories.js"]
        pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE, "encoding": "utf-8"}
        self.node = self.enter_context(subprocess.Popen(command, env={"TZ": "UTC"}, **pipes))

    def _found_club(self):
        first, *others, guest = phones = [Client(self.app) for _ in range(4)]
        first.play(first.start(["Nor", "West"], holes=1), [1, 2])
        game = first.game(first.start(["North", "East", "South"], **RULES))
        for other in others:
            other.open_link(first.get("/api/v1/club").json["invite_url"])
        guest.open_link(game["table_url"])
        return [phone.http.get_cookie("scorekeeper").value for phone in phones]

    def _in_hand(self):
        stage, patches = self, ExitStack()

        class Time(datetime):
            @classmethod
            def now(cls, tz=None):
                stage.now += timedelta(milliseconds=1)
                return stage.now.astimezone(tz)

        for module in ("scorekeeper.storage.models.columns", "scorekeeper.web.clock"):
            patches.enter_context(patch(f"{module}.datetime", Time))
        patches.enter_context(patch.object(secrets, "token_bytes", lambda n: self.chance.randbytes(n or 32)))
        return patches

    def play(self, source, **data):
        """What the body of an async function returns. js/stories.js says what it is given."""
        self.now, self.chance = START, random.Random(self.seed)
        with closing(sqlite3.connect(self.folder / "first.db")) as first:
            first.backup(self.reader)
        said = {"source": source, "data": data, "now": START.timestamp() * 1000}
        with self._in_hand():
            while True:
                print(json.dumps(said), file=self.node.stdin, flush=True)
                heard = json.loads(self.node.stdout.readline())
                if "call" not in heard:
                    assert "error" not in heard, heard["error"]
                    return heard.get("result")
                said = getattr(self, heard["call"])(**heard["given"])

    def request(self, device, url, method="GET", headers=None, body=None, form=None, file=None):
        cookie = {"Cookie": f"zone=UTC; scorekeeper={self.cookies[device]}"} if device is not None else {}
        data = {"file": (io.BytesIO(file.encode()), "waiting.json")} if file else form
        sent = {"json": body} if body else {"data": data}
        try:
            reply = self.http.open(url, method=method, headers=(headers or {}) | cookie, **sent)
        except Exception as error:  # the story reports it, with what led to it
            return {"status": 500, "headers": {}, "data": {"error": repr(error)}}
        headers = {name.lower(): value for name, value in reply.headers} | {"date": http_date(self.now)}
        return {"status": reply.status_code, "headers": headers, "data": reply.json or reply.text or None}

    def planning(self):
        return planning()

    def wait(self, milliseconds):
        self.now += timedelta(milliseconds=milliseconds)

    def back_up(self):
        backups.copy(self.database, self.folder / "backup.db")

    def restore(self):
        backups.replace(self.database, self.folder / "backup.db").unlink()

    def rows(self, query, values=()):
        return [dict(row) for row in self.reader.execute(query, values)]

    def games(self):
        """Straight from the tables, oldest first, without the game that the club began with."""
        games = self.rows("SELECT * FROM games ORDER BY rowid")[1:]
        for game in games:
            game |= {name: json.loads(game[name]) for name in ("rules", "went_out")}
            game["seats"] = self.rows(_SEATS, [game["id"]])
            game["entries"] = [
                row | json.loads(row["extras"] or "{}")
                for row in self.rows(_ENTRIES, [game["id"]])
                if row["layout"] or row["points"] is not None
            ]
        return games
