"""Nothing that matters lives in one process."""

import json
import re
import signal
import socket
import time
from http.client import HTTPResponse

from scorekeeper.services.access.limits import WRONG_CODES
from tests.support.server import Server
from tests.support.wire import Wire, together


def test_two_that_start_together_agree_on_the_key_for_forms(pair):
    first = Wire(pair[0])
    first.start()
    token = first.token()
    assert first.at(pair[1]).submit("/club", {"name": "Tuesdays"}, token).status == 303
    assert first.api("GET", "club").json["name"] == "Tuesdays"
    assert "Traceback" not in pair[0].log.read_text()


def test_a_poll_at_one_sees_a_save_at_the_other(pair):
    wire = Wire(pair[0])
    game = wire.start()
    path, known = f"/api/v1/games/{game['id']}", {"If-None-Match": f'"{game["revision"]}"'}
    assert wire.get(path, known).status == 304
    wire.at(pair[1]).enter(game, 1, 1, points=9)
    assert wire.get(path, known).json["seats"][0]["total"] == 9


def test_an_unchanged_poll_keeps_its_connection(pair):
    wire = Wire(pair[0])
    path, known = f"/api/v1/games/{wire.start()['id']}", {"If-None-Match": '"1"'}
    for asked, answered in (("keep-alive", None), ("close", "close")):
        answer = wire.get(path, known | {"Connection": asked})
        assert (answer.status, answer.headers["Connection"]) == (304, answered)


def test_one_key_sent_to_both_starts_one_game(pair):
    wire = Wire(pair[0])
    wire.start()
    body = {"players": ["North", "Newcomer"], "key": "once"}
    answers = together(8, lambda number: wire.at(pair[number % 2]).api("POST", "games", body))
    assert len({answer.json["id"] for answer in answers}) == 1


def test_both_count_towards_one_rate_limit(pair):
    wire = Wire(pair[0], headers={"X-Forwarded-For": "203.0.113.5"})
    token = wire.token()
    guesses = together(
        WRONG_CODES.most + 4, lambda number: wire.at(pair[number % 2]).submit("/join", {"code": "A"}, token)
    )
    assert sorted(guess.status for guess in guesses) == [422] * WRONG_CODES.most + [429] * 4


def test_sigterm_finishes_the_request_in_hand_and_the_log_holds_no_key(tmp_path, new_database):
    with Server(tmp_path, database=new_database()) as server:
        wire = Wire(server)
        game, body = wire.start(), json.dumps({"points": 4}).encode()
        invite = wire.api("GET", "club").json["invite_url"].rpartition("/")[2]
        code = re.search(
            r"[CDFHJKMNPRTWX3479]{3}\W?[CDFHJKMNPRTWX3479]{3}", wire.get(f"/games/{game['id']}/invite").text
        )
        assert wire.get(f"/i/{invite}").status == 303
        with socket.create_connection(("127.0.0.1", server.port), timeout=30) as slow:
            slow.sendall(
                f"PUT /api/v1/games/{game['id']}/holes/1/seats/1 HTTP/1.1\r\nHost: localhost\r\n"
                f"Cookie: {wire.cookie_header}\r\nContent-Type: application/json\r\n"
                f"Content-Length: {len(body)}\r\n\r\n".encode()
            )
            wire.get("/healthz")  # by now the server has read the first half
            server.process.send_signal(signal.SIGTERM)
            _wait_until_closed(server.port)
            slow.sendall(body)
            answer = HTTPResponse(slow)
            answer.begin()
            assert (answer.status, json.load(answer)["seats"][0]["total"]) == (200, 4)
        assert server.process.wait(30) == 0
    log = server.log.read_text()
    assert log.endswith("Stopped.\n")
    assert [key for key in (invite, code[0], *wire.cookies.values()) if key in log] == []
    assert not list(tmp_path.glob("*-wal"))


def _wait_until_closed(port):
    while True:
        with socket.socket() as probe:
            if probe.connect_ex(("127.0.0.1", port)):
                return
        time.sleep(0.02)
