"""The club's list of changes, at 100,000 lines in a club of 10,000 games.

`scorekeeper demo` fills the club. One change of each of several kinds is made through the server, and those
lines are copied, in a seeded order, across all games and ten years. A figure is the 95th percentile of an
organiser's requests over loopback, after one to warm up. Older pages start anywhere in the list.
"""

import random
import re
from datetime import timedelta

from sqlalchemy import func, select

from scorekeeper import create_app
from scorekeeper.services.changes.lines import LINES_A_PAGE
from scorekeeper.storage.db.session import db, disconnect, insert_rows, writing
from scorekeeper.storage.models import Change, Game
from scorekeeper.storage.models.columns import now
from tests.benchmarks.measuring import demo, folder, p95, timed
from tests.support.client import Client
from tests.support.server import Server
from tests.support.wire import Wire

GAMES, LINES, REQUESTS = 10_000, 100_000, 100


def run():
    chance = random.Random(1)
    with folder() as data:
        invite = demo(data, GAMES)
        _fill(create_app({"DATA": data, "TESTING": True}), invite, chance)
        with Server(data) as server:
            wire = Wire(server)
            wire.get(invite)
            assert len(re.findall('<li class="row">', wire.get("/club/changes").text)) == LINES_A_PAGE
            for name, paths in (
                ("the newest page", ["/club/changes"] * REQUESTS),
                (
                    "an older page",
                    [f"/club/changes?before={chance.randint(1, LINES)}" for _ in range(REQUESTS)],
                ),
            ):
                times = [timed(lambda path=path: wire.get(path)) for path in paths]
                yield f"{name} of {LINES:,} lines, p95", f"{p95(times):.0f} ms", "under 50 ms"


def _fill(app, invite, chance):
    client = Client(app)
    client.open_link(invite)
    game = client.start()
    client.play(game, ["A 2 K / A 7 9", 4])
    client.enter(game, 1, 1, "A 2 K / A 7 8", replaces=1)
    for path in ("holes/1/seats/1/swap/2", "extend", "share/link", "players/2/up", "status/finished"):
        client.submit(f"/games/{game}/{path}")
    client.submit(f"/games/{game}/players/1", {"name": "West", "someone_else": "y"})
    client.submit(f"/history/nights/{client.game(game)['played_on']}", {"note": "Cake. " * 50})
    client.submit("/club", {"name": "Lake club"})
    with app.app_context(), writing():
        made = [dict(row) for row in db.session.execute(select(Change.__table__)).mappings() if row.club_id]
        games, lines = db.session.scalars(select(Game.id)).all(), []
        for age in range(LINES - len(made)):
            line = chance.choice(made) | {"made_at": now() - timedelta(minutes=53 * age)}
            del line["id"]
            lines.append(line | {"game_id": line["game_id"] and chance.choice(games)})
        insert_rows(Change, lines)
        assert db.session.scalar(select(func.count(Change.club_id))) == LINES
    disconnect(app)
