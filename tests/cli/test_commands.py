import io
import json
import os
import socket
import subprocess
import sys
import time

import pytest

from scorekeeper import create_app
from scorekeeper.cli import main
from tests.support.client import Client, text_of
from tests.support.server import ROOT, Server


def test_score_prints_the_items(capsys):
    main(["score", "A 2 K / A 7 X", "--preset", "jokers"])
    lines = [" ".join(line.split()) for line in capsys.readouterr().out.splitlines()]
    assert lines == ["Pair of aces 0", "2 + 7 9", "King (0) + joker (−2) -2", "Total 7"]


@pytest.mark.parametrize(
    "arguments, total",
    [
        (["a2k/a7x", "--rule", "joker=-2", "--rule", "two=2"], 7),
        (["-5 0 1 2 / -5 0 1 3", "--preset", "play-nine"], -5),
    ],
)
def test_score_as_json(capsys, arguments, total):
    main(["score", *arguments, "--json"])
    result = json.loads(capsys.readouterr().out)
    assert result["total"] == sum(item["points"] for item in result["items"]) == total


def test_an_option_is_also_an_environment_variable(capsys, monkeypatch):
    monkeypatch.setenv("SCOREKEEPER_PRESET", "blocks")
    main(["score", "666666", "--json"])
    assert json.loads(capsys.readouterr().out)["total"] == -40


def one_line(arguments):
    with pytest.raises(SystemExit) as stop:
        main(arguments)
    assert "\n" not in stop.value.code
    return stop.value.code


@pytest.mark.parametrize(
    "arguments, cause",
    [
        (["score", "A 2 3"], "That is 3 cards"),
        (["score", "A23456", "--rule", "two"], "KEY=VALUE"),
        (["score", "A23456", "--rule", "too=2"], "no rule called “too”"),
        (["score", "A23456", "--jsn"], "--jsn"),
        (["scroe"], "No such command"),
        (["--port", "many"], "not a valid integer"),
    ],
)
def test_a_mistake_is_one_line(arguments, cause):
    assert cause in one_line(arguments)


def test_a_port_in_use(tmp_path):
    with socket.create_server(("127.0.0.1", 0)) as taken:
        port = str(taken.getsockname()[1])
        assert "already in use" in one_line(["--host", "127.0.0.1", "--port", port, "--data", str(tmp_path)])


def test_a_folder_that_cannot_be_written(tmp_path):
    (tmp_path / "file").touch()
    assert "Cannot write to" in one_line(
        ["--host", "127.0.0.1", "--port", "0", "--data", f"{tmp_path}/file/in"]
    )


def test_logs_get_the_bare_address_and_clubs_prints_the_way_in(tmp_path, capsys):
    with Server(tmp_path) as server:
        log = server.log.read_text()
    assert str(tmp_path) in log and server.url in log and "/i/" not in log
    main(["clubs", "--data", str(tmp_path), "--public-url", "http://localhost"])
    invite = capsys.readouterr().out.split()[-1]
    assert "Our table" in text_of(Client(create_app({"DATA": tmp_path})).open_link(invite))


@pytest.mark.skipif(os.name != "posix", reason="Needs a pseudo-terminal.")
def test_a_terminal_gets_the_invite_and_its_qr_code(tmp_path):
    ours, theirs = os.openpty()
    command = [sys.executable, "-m", "scorekeeper", "--host", "127.0.0.1", "--port", "0", "--data", tmp_path]
    with subprocess.Popen(command, cwd=ROOT, stdout=theirs, env={**os.environ, "PYTHONUTF8": "1"}) as process:
        os.close(theirs)
        shown = b""
        while b"Ctrl+C" not in shown:
            shown += os.read(ours, 4096)
        process.kill()
    os.close(ours)
    code = [line for line in shown.decode().splitlines() if "█" in line]
    assert "/i/" in shown.decode() and len(code) > 10
    assert all(line.startswith("\x1b[38;5;231m\x1b[48;5;16m") for line in code)  # white on black


def test_output_in_a_windows_code_page_spells_out_what_it_lacks(tmp_path, monkeypatch):
    (tmp_path / "a.csv").write_text("Date,Łukasz ♥,Zoë\n2025-03-14,7,9\n", encoding="utf-8")
    monkeypatch.setattr(sys, "stdout", io.TextIOWrapper(written := io.BytesIO(), "cp1252"))
    main(["import", str(tmp_path / "a.csv"), "--dry-run", "--data", str(tmp_path)])
    assert r"\u0141ukasz \u2665 7, Zoë 9" in written.getvalue().decode("cp1252")


def test_a_game_and_an_open_form_survive_a_restart_three_hours_later(tmp_path, monkeypatch):
    before = Client(create_app({"DATA": tmp_path}))
    game_id, token = before.start(), before.token()
    before.enter(game_id, 1, 1, 5)
    after = Client(create_app({"DATA": tmp_path}))
    for name in ("scorekeeper", "scorekeeper_forms"):
        after.http.set_cookie(name, before.http.get_cookie(name).value)
    later = time.time() + 3 * 3600
    monkeypatch.setattr(time, "time", lambda: later)
    after.post(f"/games/{game_id}/play/1/2", data={"csrf_token": token, "cards": "7"})
    assert [seat["total"] for seat in after.game(game_id)["seats"]] == [5, 7]
