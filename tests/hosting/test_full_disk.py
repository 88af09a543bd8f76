"""A real server that can write no byte to any file still shows and exports everything."""

import json
import subprocess
import sys
from datetime import timedelta

import pytest
from sqlalchemy import update

from scorekeeper import create_app
from scorekeeper.storage.db.session import db, disconnect, writing
from scorekeeper.storage.models import Change, Device
from scorekeeper.storage.models.columns import now
from tests.support.everything import Everything
from tests.support.server import ROOT, Server
from tests.support.wire import Wire

resource = pytest.importorskip("resource")
pytestmark = [
    pytest.mark.slow,
    pytest.mark.sqlite,
    pytest.mark.skipif(sys.platform != "linux", reason="Needs prlimit."),
]
NO_ROOM, ROOM = (0, resource.RLIM_INFINITY), (resource.RLIM_INFINITY,) * 2


@pytest.fixture(scope="module")
def club(tmp_path_factory):
    """Its phone was last seen a week ago, and its archive is too big for waitress's usual buffer."""
    app = create_app({"DATA": tmp_path_factory.mktemp("full"), "TESTING": True})
    club = Everything(app, str.title)
    club.owner.open_link(f"/t/{club.keys['t']}")  # joining a table is a write, but only the first time
    with app.app_context(), writing():
        db.session.execute(update(Device).values(seen_at=now() - timedelta(days=7)))
        db.session.execute(update(Change).values(author="North " * 250_000))
    disconnect(app)
    return club


def test_a_command_exports_from_a_disk_that_was_full_before_it_began(club):
    done = subprocess.run(
        [sys.executable, "-m", "scorekeeper", "export", "--data", club.app.config["DATA"]],
        cwd=ROOT,
        capture_output=True,
        preexec_fn=lambda: resource.setrlimit(resource.RLIMIT_FSIZE, NO_ROOM),
    )
    assert done.stderr == b"" and len(json.loads(done.stdout)["games"]) >= 3


def test_every_page_and_download_works_and_saves_wait_for_room(club):
    with Server(club.app.config["DATA"]) as server:
        resource.prlimit(server.process.pid, resource.RLIMIT_FSIZE, NO_ROOM)
        phone = Wire(server, {"scorekeeper": club.owner.http.get_cookie("scorekeeper").value})
        answers = {each.url: phone.get(each.url) for each in club.requests() if each.method == "GET"}
        assert {url: answer.status for url, answer in answers.items() if answer.status >= 400} == {}
        assert len(answers["/api/v1/archive"].text) > 1_200_000

        refused = phone.enter({"id": club.playing}, 3, 1, points=5)
        assert refused.status == 503 and "disk is full" in refused.json["error"]
        resource.prlimit(server.process.pid, resource.RLIMIT_FSIZE, ROOM)
        assert phone.enter({"id": club.playing}, 3, 1, points=5).status == 200
