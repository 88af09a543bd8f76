import io
import json
import sqlite3
import threading
import time
from contextlib import closing

import pytest

from scorekeeper import create_app
from scorekeeper.cli import main
from scorekeeper.services.backups import back_up_daily
from scorekeeper.services.clubs import clubs
from scorekeeper.storage.db import backups
from tests.support.client import Client
from tests.support.transfer import DOWN, many_games, sheet


@pytest.fixture
def run(tmp_path, monkeypatch, capsys):
    monkeypatch.chdir(tmp_path)
    (tmp_path / "one.csv").write_text(sheet(DOWN), encoding="utf-8")
    (tmp_path / "more.csv").write_text(many_games(3))

    def command(*arguments, data="data"):
        main([*arguments, "--data", data])
        return capsys.readouterr().out

    return command


def refusal(run, *arguments):
    with pytest.raises(SystemExit) as stopped:
        run(*arguments)
    assert "\n" not in str(stopped.value)
    return str(stopped.value)


def test_from_one_empty_server_to_another(run, tmp_path):
    preview = run("import", "one.csv", "--dry-run", "--date", "2025-03-14")
    assert "2025-03-14  North 63, Zoë 81" in preview and "New players: North, Zoë" in preview
    assert json.loads(run("export"))["games"] == []
    assert "Added 1 game" in run("import", "one.csv")
    assert "Wrote 1 game" in run("export", "all.json")
    run("import", "all.json", data="other")
    assert run("export", data="other") == (tmp_path / "all.json").read_text(encoding="utf-8")
    run("export", "all.xlsx")
    assert "skipped 1" in run("import", "all.xlsx", data="other")


def test_mistakes_are_one_line(run, tmp_path):
    (tmp_path / "unclear.csv").write_text("Date,North\n4/5/2025,7\n")
    assert "--dates dmy" in refusal(run, "import", "unclear.csv")
    assert "No such file" in refusal(run, "import", "nothing.csv")
    assert "no rules called" in refusal(run, "import", "one.csv", "--rules", "odd")
    assert "--format" in refusal(run, "export", "all.pdf")
    assert "Cannot write" in refusal(run, "export", "nowhere/all.csv")
    assert "No games were played" in refusal(run, "export", "night.csv", "--night", "2001-01-01")
    assert "pg_dump" in refusal(run, "backup", "--database", "postgresql:///golf")
    assert "not an earlier backup" in refusal(run, "backup", "data/scorekeeper.db")


def test_the_one_real_club_is_chosen_and_several_are_asked_about(run):
    with create_app({"DATA": "data"}).app_context():
        clubs.create("Demo", simulated=True)
        clubs.create("Lake")
    assert "to Lake" in run("import", "one.csv")
    with create_app({"DATA": "data"}).app_context():
        clubs.create("Hill")
    assert "to Hill" in run("import", "one.csv", "--club", "hill")
    assert "Add --club" in refusal(run, "export")


def test_restore_keeps_what_it_replaces(run, tmp_path):
    run("import", "one.csv")
    assert "1 game" in run("backup", "copy.db")
    run("import", "more.csv")
    kept = run("restore", "copy.db").split()[-1]
    assert len(json.loads(run("export"))["games"]) == 1
    assert "Restored 4 games" in run("restore", kept, data="new")


def test_restore_checks_first_and_mends_a_damaged_database(run, tmp_path):
    run("import", "one.csv")
    run("backup", "copy.db")
    whole, before = (tmp_path / "copy.db").read_bytes(), run("export")
    (tmp_path / "cut.db").write_bytes(whole[: len(whole) // 2])
    (tmp_path / "newer.db").write_bytes(whole)
    with closing(sqlite3.connect("newer.db")) as newer, newer:
        newer.execute("UPDATE alembic_version SET version_num = '9999'")
    for name, said in (("cut.db", "damaged"), ("one.csv", "not a database"), ("newer.db", "newer release")):
        assert said in refusal(run, "restore", name)
    assert run("export") == before
    (tmp_path / "broken").mkdir()
    (tmp_path / "broken/scorekeeper.db").write_bytes(b"scribble" * 999)
    with pytest.raises(SystemExit, match="scorekeeper restore"):
        run("export", data="broken")
    assert "-damaged-" in run("restore", "copy.db", data="broken")
    assert run("export", data="broken") == before


def test_a_backup_made_during_play_is_of_one_moment(run):
    client, stop = Client(create_app({"DATA": "data", "TESTING": True})), threading.Event()
    game = client.start()

    def play():
        version = 0
        while not stop.is_set():
            client.enter(game, 1, 1, version % 100, replaces=version)
            version += 1

    player = threading.Thread(target=play)
    player.start()
    try:
        for number in range(5):
            run("backup", f"{number}.db")
    finally:
        stop.set()
        player.join()
    for number in range(5):
        with closing(sqlite3.connect(f"{number}.db")) as copy:
            assert copy.execute("SELECT revision - (SELECT count(*) FROM entries) FROM games").fetchone() == (
                1,
            )


def test_a_server_backs_itself_up_once_a_day_and_keeps_a_fortnight(tmp_path):
    folder = tmp_path / "backups"
    folder.mkdir()
    for name in ("backup-2001", *(f"daily-2001-01-{day:02}" for day in range(1, 21))):
        (folder / f"scorekeeper-{name}.db").touch()
    app = create_app({"DATA": tmp_path})
    Client(app).get("/healthz")
    deadline = time.monotonic() + 60
    while len(list(folder.iterdir())) != 15 and time.monotonic() < deadline:
        time.sleep(0.02)
    mine, oldest, *_, today = sorted(folder.iterdir())
    assert (mine.name, oldest.name) == ("scorekeeper-backup-2001.db", "scorekeeper-daily-2001-01-08.db")
    made = today.stat().st_mtime_ns
    with app.app_context():
        back_up_daily()
    assert (today.stat().st_mtime_ns, backups.checked_games(today)) == (made, 0)


def test_export_never_replaces_a_spreadsheet_unasked(run, tmp_path):
    assert "--force" in refusal(run, "export", "one.csv")
    assert (tmp_path / "one.csv").read_text(encoding="utf-8").count("North") == 1
    assert "Wrote 0 games" in run("export", "one.csv", "--force")


def test_a_dry_run_looks_at_the_club_that_the_import_would(run):
    run("demo", "--games", "2", data="demo")
    run("export", "demo.json", data="demo")
    run("import", "demo.json")
    assert "would add 0 games" in run("import", "demo.json", "--dry-run")
    assert "whose games are simulated" in run("import", "one.csv", "--dry-run")


def test_undo_takes_out_what_that_file_added_and_nothing_else(run):
    assert "nothing to undo" in refusal(run, "import", "more.csv", "--undo")
    for file in ("more.csv", "one.csv", "more.csv"):
        run("import", file)
    assert "would take out 3 games" in run("import", "more.csv", "--undo", "--dry-run")
    assert len(json.loads(run("export"))["games"]) == 4
    assert "3 games taken out" in run("import", "more.csv", "--undo", "--yes")
    assert "nothing to undo" in refusal(run, "import", "more.csv", "--undo")
    assert [bool(game.get("deleted_at")) for game in json.loads(run("export"))["games"]].count(False) == 1
    assert "Added 3 games" in run("import", "more.csv")


def test_roles_names_and_corrections_can_be_given(run, tmp_path):
    (tmp_path / "own.csv").write_text("Date,Nor,Best,Won\n2025-03-14,40,50,Nor\n")
    said = run("import", "own.csv", "--dry-run")
    assert "Date=date, Nor=player, Best=out" in said and "left out: “Best” and “Won”" in said
    given = ("import", "own.csv", "--column", "Best=player")
    run(*given, "--player", "Nor=North")
    (tmp_path / "own.csv").write_text("Date,Nor,Best,Won\n2025-03-14,41,50,Nor\n")
    assert "add --corrected replace" in run(*given)
    assert "North 41, Best 50" in run(*given, "--corrected", "replace", "--dry-run")


@pytest.mark.parametrize("answer, left", [("y\n", ["North"]), ("\n", ["North", "West"])])
def test_undo_shows_the_games_and_asks_as_two_files_can_share_a_name(
    run, tmp_path, monkeypatch, answer, left
):
    for row in ("Date,North\n2025-03-14,7", "Date,West\n2025-03-15,9"):
        (tmp_path / "same.csv").write_text(row)
        run("import", "same.csv")
    (tmp_path / "same.csv").unlink()
    monkeypatch.setattr("sys.stdin", io.StringIO(answer))
    said = run("import", "same.csv", "--undo")
    assert "2025-03-15  West 9\nTake out 1 game?" in said and "North" not in said
    assert (
        sorted(each["name"] for each in json.loads(run("export"))["players"] if not each["retired"]) == left
    )


def test_a_file_that_is_not_there_is_named(run):
    assert (
        refusal(run, "import", "gone.csv") == "scorekeeper: Cannot read gone.csv: No such file or directory."
    )


def test_a_refusal_names_the_option_that_settles_it(run, tmp_path):
    rows = "Date,José,East,South\n2025-03-14,61,48,0\n2025-03-21,0,7o,55\n"
    (tmp_path / "odd.csv").write_text(rows, encoding="mac-roman")
    given = ("import", "odd.csv", "--dry-run", "--encoding", "mac-roman")
    assert "--zeros absent" in refusal(run, *given)
    assert "--cell C3=TEXT" in refusal(run, *given, "--zeros", "absent")
    assert "José 61, East 48\n2025-03-21  East 70" in run(*given, "--zeros", "absent", "--cell", "C3=70")
    assert "add 1 game," in run(*given, "--zeros", "absent", "--skip", "C3")
