"""The product in WebKit and Firefox. `.ci/run` installs both, and runs this by name."""

import socket
import time
from contextlib import ExitStack
from urllib.parse import urlsplit

import pytest

from tests.support import engines
from tests.support.server import Server
from tests.support.wire import Wire


@pytest.fixture(params=[engines.webkit, engines.firefox], ids=lambda engine: engine.__name__)
def engine(request):
    return request.param


@pytest.fixture
def server(tmp_path):
    with Server(tmp_path / "data") as running:
        yield running


def join(window, wire):
    window.open(urlsplit(wire.api("GET", "club").json["invite_url"]).path)


def test_a_game_goes_on_through_an_outage_and_a_reopened_page(engine, server, tmp_path):
    if engine is engines.webkit:  # it has no HTTP cache here, so this tries the service worker
        server.url = server.local_url
    wire = Wire(server)
    game = wire.start(["North", "East"], holes=2)
    with ExitStack() as browser:
        window = browser.enter_context(engine(server, tmp_path))
        join(window, wire)
        window.open(f"/games/{game['id']}/play").cards("7 K 4 7 2 A  Q 3 10 Q 4 5")
        window.sees("Saved", "[data-sync]")
        window.until(lambda: window.run("return localStorage.getItem('v3:page')"), "/play to be kept")

        server.kill()
        window.tap("[data-next-hole]")
        window.cards("A A A A A A  K K")
        if engine is engines.firefox:
            window.until(lambda: firefox_has_written(tmp_path, server), "the cache to reach the disk")
            browser.close()
            window = browser.enter_context(engine(server, tmp_path))
        else:
            window.driver.get("about:blank")
        window.open("/games/new").sees("Who is playing?")
        window.driver.get("about:blank")
        window.open("/").tap("[data-game]")
        window.cards("K K K 9")
        window.sees("North wins", "[data-winner]")
        assert window.overflow() == 0

        server.start()
        window.sees("Saved", "[data-sync]")
    stored = Wire(server, wire.cookies).read(game)
    assert (stored["status"], [seat["total"] for seat in stored["seats"]]) == ("finished", [3, 31])


def firefox_has_written(folder, server):
    """It writes its cache late, and drops what is left when closing takes more than two seconds."""
    entries = b"".join(file.read_bytes() for file in folder.glob("profile/cache2/entries/*"))
    return all(f":{server.url}{path}\0".encode() in entries for path in ("/", "/games/new", "/play"))


def has_written_the_page(folder):
    """WebKit writes its cache a second late, in two steps, and tells nobody when it has finished."""
    marks = {"*.localstorage*": b"v3:page", "Resource/" + "?" * 40: b"Page-Fingerprint"}
    found = [
        [file for file in folder.glob(f"webkitgtk*/**/{name}") if mark in file.read_bytes()]
        for name, mark in marks.items()
    ]
    return all(found) and all(file.stat().st_mtime < time.time() - 4 for files in found for file in files)


def test_webkit_opens_the_bare_address_from_its_plain_http_cache_after_a_restart(server, tmp_path):
    wire = Wire(server)
    wire.start()
    with engines.webkit_by_itself(
        server, tmp_path, urlsplit(wire.api("GET", "club").json["invite_url"]).path
    ):
        deadline = time.monotonic() + 90
        while not has_written_the_page(tmp_path):
            assert time.monotonic() < deadline, "/play was never kept"
            time.sleep(0.2)
    server.kill()
    # Nothing is answered, so only a page that opened from the cache can ask for anything else.
    for path in ("/play", "/", "/games/new"):
        with (
            socket.create_server(("127.0.0.1", server.port)) as gone,
            engines.webkit_by_itself(server, tmp_path, path),
        ):
            gone.settimeout(60)
            asked = b""
            while b"/api/v1/" not in asked:
                with gone.accept()[0] as caller:
                    asked = caller.recv(200)


def test_the_editor_history_and_statistics_open(engine, server, tmp_path):
    wire = Wire(server)
    game = wire.start(["North", "East"], holes=1)
    wire.submit("/rules", {"name": "W" * 40})
    for seat in (1, 2):
        wire.enter(game, 1, seat, points=seat)
    with engine(server, tmp_path) as window:
        join(window, wire)
        for path in ("/history", f"/history/nights/{game['played_on']}", "/stats", f"/games/{game['id']}"):
            window.open(path).sees("North", "main")
            assert window.overflow() == 0, path

        assert window.open("/history/paper").overflow() == 0  # a menu holds the long name

        window.open(f"/games/{game['id']}/share")
        picture = "return document.querySelector('[data-picture][src^=data]')?.naturalWidth"
        assert window.until(lambda: window.run(picture), "the picture") == 1080

        window.open("/rules").tap("[data-rule=joker]")
        assert window.overflow() == 0
        window.tap(".actions .primary")
        window.sees("Jokers 0", "main")
