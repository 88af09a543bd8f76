"""Both recipes for HTTPS, whole: Caddy before SQLite, and nginx before gunicorn and PostgreSQL."""

import pytest

from scorekeeper.services.access.limits import WRONG_CODES
from scorekeeper.web.links import qr_code
from tests.support.caddy import Caddy
from tests.support.nginx import Nginx
from tests.support.server import Gunicorn, Server
from tests.support.wire import Wire

pytestmark = pytest.mark.hosted


@pytest.fixture(params=[Caddy, Nginx])
def site(request, tmp_path, new_database):
    proxy = request.param(tmp_path)
    kind, database = (Server, None) if request.param is Caddy else (Gunicorn, new_database())
    with kind(tmp_path, database=database, public_url=proxy.url, proxies=1) as server:
        proxy.start(server)
        yield proxy, server
        proxy.stop()


def visitor(proxy, **options):
    return Wire(proxy, headers={"Host": proxy.host, "Origin": proxy.url}, tls=proxy.tls, **options)


def test_a_game_over_https_leaves_no_key_in_any_log(site, tmp_path):
    proxy, server = site
    host, guest = visitor(proxy), visitor(proxy)
    game = host.start()
    assert game["table_url"].startswith(f"{proxy.url}/t/")
    assert qr_code(game["table_url"]) in host.get(f"/games/{game['id']}/invite").text

    link = game["table_url"].removeprefix(proxy.url)
    joined = guest.get(link)
    cookies = joined.headers.get_all("Set-Cookie")
    assert len(cookies) == 2 and all("Secure" in each and "HttpOnly" in each for each in cookies)
    assert joined.headers["Location"].startswith("/games/")
    assert "max-age" in joined.headers["Strict-Transport-Security"]
    assert guest.submit(joined.headers["Location"], {"seat": 2}).status == 303
    assert guest.enter(game, 1, 2, points=3).status == 200
    assert host.read(game)["seats"][1]["total"] == 3

    assert server.stop() == 0
    assert guest.get(link).status == 502
    logs = "".join(path.read_text() for path in tmp_path.glob("*.log"))
    assert ("Shutting down" in logs or "Stopped." in logs) and "Traceback" not in logs
    assert [key for key in (link, *host.cookies.values(), *guest.cookies.values()) if key in logs] == []


def test_limits_follow_the_address_that_the_proxy_saw_and_not_the_one_claimed(site):
    guesser, neighbour = visitor(site[0]), visitor(site[0], source="127.0.0.2")
    for number in range(WRONG_CODES.most + 1):
        guesser.headers["X-Forwarded-For"] = f"203.0.113.{number}"
        status = guesser.submit("/join", {"code": "A"}).status
    assert (status, neighbour.submit("/join", {"code": "A"}).status) == (429, 422)
