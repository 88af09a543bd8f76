import json
import os
import socket
import subprocess
import sys
import time

import pytest

from scorekeeper import create_app
from scorekeeper.cli import main
from scorekeeper.cli.address import likeliest
from tests.support.client import Client, text_of
from tests.support.server import ROOT, Server


def test_score_prints_the_items(capsys):
    main(["score", "A 2 K / A 7 X", "--preset", "jokers"])
    lines = [" ".join(line.split()) for line in capsys.readouterr().out.splitlines()]
    assert lines == ["Pair of aces 0", "2 + 7 9", "K + Joker -2", "Total 7"]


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
    assert "/i/" in shown.decode() and "█" in shown.decode()


def test_the_address_for_phones_is_the_one_most_like_home_wifi():
    adapters = [
        ("lo", "127.0.0.1"),
        ("docker0", "172.17.0.1"),
        ("virbr0", "192.168.122.1"),
        ("wlan0", "10.0.0.7"),
    ]
    assert (likeliest(adapters), likeliest(adapters[:1])) == ("10.0.0.7", None)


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
