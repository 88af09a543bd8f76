"""The SQLite file: where it is, and what happens when it is lost or put back."""

import os
import shutil
import sqlite3
from contextlib import closing
from datetime import date, timedelta
from pathlib import PureWindowsPath

import pytest

from scorekeeper import create_app
from scorekeeper.cli import main
from scorekeeper.services.backups import back_up_daily
from scorekeeper.storage.db import backups
from scorekeeper.storage.db.session import disconnect
from tests.support.client import Client
from tests.support.server import Server
from tests.support.wire import Wire

pytestmark = pytest.mark.sqlite
posix = pytest.mark.skipif(os.name != "posix", reason="Windows allows neither these names nor this deletion.")


class Home:
    """One phone, with a game at a server of its own."""

    def __init__(self, data):
        self.data, self.file = data, data / "scorekeeper.db"
        self.app = create_app({"DATA": data, "TESTING": True})
        self.phone = Client(self.app)
        self.game = self.phone.start()

    def run(self, *arguments):
        main([*map(str, arguments), "--data", str(self.data)])

    def restart(self):
        cookie = self.phone.http.get_cookie("scorekeeper").value
        self.app = create_app({"DATA": self.data, "TESTING": True})
        self.phone = Client(self.app)
        self.phone.http.set_cookie("scorekeeper", cookie)

    def total(self):
        return self.phone.game(self.game)["seats"][0]["total"]


@pytest.fixture
def home(tmp_path):
    return Home(tmp_path / "data")


@posix
def test_a_folders_name_is_no_url(tmp_path):
    name = "what? a%20b #1 @Zoë"
    home = Home(tmp_path / name)
    home.run("backup", tmp_path / name / "c%20d?.db")
    main(["restore", str(tmp_path / name / "c%20d?.db"), "--data", f"/{home.data}"])  # begins as a share does
    assert [each.name for each in tmp_path.iterdir()] == [name] and backups.checked_games(home.file) == 1


def test_windows_paths_reach_sqlite_with_no_host():
    assert backups.uri(PureWindowsPath(r"\\nas\golf\a b.db")) == "file:////nas/golf/a%20b.db"
    assert backups.uri(PureWindowsPath(r"C:\golf\a%20b.db")) == "file:///C:/golf/a%2520b.db"


def test_an_old_sqlite_is_named(tmp_path, monkeypatch):
    monkeypatch.setattr(sqlite3, "sqlite_version_info", (3, 34, 1))
    monkeypatch.setattr(sqlite3, "sqlite_version", "3.34.1")
    with pytest.raises(SystemExit, match=r"needs SQLite 3\.35 .* has 3\.34\.1"):
        main(["recount", "--data", str(tmp_path)])


@posix
@pytest.mark.parametrize("loss", ["deleted", "emptied", "replaced", "folder deleted"])
def test_a_lost_file_takes_no_more_saves_and_what_it_held_is_rescued(home, loss):
    home.phone.enter(home.game, 1, 1, 7)
    if loss == "emptied":
        os.truncate(home.file, 0)
    elif loss == "replaced":
        os.replace(shutil.copy(home.file, home.data / "copy"), home.file)  # noqa: PTH105
    else:
        home.file.unlink() if loss == "deleted" else shutil.rmtree(home.data)
    for answer in (home.phone.enter(home.game, 1, 2, 9), home.phone.get("/healthz")):
        assert answer.status_code == 503 and "scorekeeper restore" in answer.json["error"]
    disconnect(home.app)
    assert home.phone.get("/healthz").status_code == 503  # and a new connection makes no new file
    if loss != "emptied":
        [rescued] = home.data.glob("backups/*-rescued-*")
        home.run("restore", rescued)
        home.restart()
        assert home.total() == 7


@pytest.mark.parametrize("loss", ["deleted", "emptied", "without tables"])
def test_a_lost_file_beside_its_backups_is_no_new_install(home, loss):
    home.run("backup")
    disconnect(home.app)
    [backup] = home.data.glob("backups/*")
    home.file.unlink()
    if loss != "deleted":
        sqlite3.connect(home.file).execute(
            "VACUUM" if loss == "without tables" else "SELECT 1"
        ).connection.close()
    with pytest.raises(SystemExit, match="missing or empty") as stop:
        home.run("recount")
    assert str(backup) in str(stop.value)
    home.run("restore", backup)
    assert backups.checked_games(home.file) == 1


def test_a_restore_is_refused_until_the_server_has_stopped(home):
    home.run("backup", copy := home.data / "copy.db")
    with Server(home.data) as server:
        Wire(server).start()
        with pytest.raises(SystemExit, match="Stop it first"):
            home.run("restore", copy)
    assert backups.checked_games(home.file) == 2
    home.run("restore", copy)  # a killed server leaves no lock behind
    assert backups.checked_games(home.file) == 1


def test_no_etag_comes_round_again_after_a_restore(home):
    home.run("backup", copy := home.data / "copy.db")
    tags = []
    for points in (5, 6, 7):
        tags += [home.phone.enter(home.game, hole, 1, points).headers["ETag"] for hole in (1, 2)]
        disconnect(home.app)
        if points == 5:
            home.file.unlink()
        home.run("restore", copy)
        home.restart()
        tags.append(home.phone.get(f"/api/v1/games/{home.game}").headers["ETag"])
    assert len(set(tags)) == len(tags)
    polls = [home.phone.get(f"/api/v1/games/{home.game}", headers={"If-None-Match": tag}) for tag in tags]
    assert [each.status_code for each in polls] == [200] * 8 + [304]


@pytest.mark.parametrize("first", [0, 1], ids=["to a day that has a backup", "to before them all"])
def test_with_the_clock_set_back_todays_backup_is_made_and_kept(home, first):
    (home.data / "backups").mkdir()
    for ahead in range(first, 15):
        (home.data / f"backups/scorekeeper-daily-{date.today() + timedelta(ahead)}.db").touch()
    with home.app.app_context():
        back_up_daily()
        back_up_daily()
    made = [each for each in home.data.glob("backups/*") if each.stat().st_size]
    assert [backups.checked_games(each) for each in made] == [1]
    assert len(list(home.data.glob("backups/*"))) == 16 - first


def test_a_backup_gives_up_on_a_database_that_stays_locked(tmp_path):
    with (
        closing(sqlite3.connect(tmp_path / "a.db")) as holder,
        closing(sqlite3.connect(tmp_path / "a.db", 0)) as other,
    ):
        holder.execute("BEGIN EXCLUSIVE")
        with pytest.raises(backups.BackupError, match="locked"):
            backups.copy(other, tmp_path / "b.db")
    assert not (tmp_path / "b.db").exists()
