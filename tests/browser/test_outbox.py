import shutil

from playwright.sync_api import expect

from tests.support.server import ROOT, Server

SAVES = "**/seats/*"


def stored(phone, game):
    holes = phone.api("GET", f"games/{game['id']}")["holes"]
    return [(entry["points"], entry["version"]) for hole in holes for entry in hole["entries"]]


def test_waiting_entries_survive_a_reload_and_a_closed_tab_and_two_tabs_send_them_once(phone):
    game = phone.start()
    phone.context.route(SAVES, lambda route: route.abort())
    phone.cards("A 2 3 4 5 6")
    phone.press("Undo")
    phone.cards("7 K K K K K A")
    phone.page.reload()
    phone.sees("waiting to be sent", "[data-turns] [data-seat='2']")
    phone.page.close()
    second, phone.page = phone.new_tab(), phone.new_tab()
    second.goto(f"/games/{game['id']}")
    expect(second.locator(".pending")).to_have_count(2)
    phone.open(f"/games/{game['id']}/play")
    phone.context.unroute(SAVES)
    phone.saved()
    assert stored(phone, game) == [(18, 2), (1, 1)]


def test_an_entry_whose_answer_was_lost_arrives_once(phone, server):
    game = phone.start()
    cookie = "; ".join(f"{each['name']}={each['value']}" for each in phone.context.cookies())

    def deliver_and_drop(route):
        url = route.request.url.replace(server.url, server.local_url)
        assert route.fetch(url=url, headers={"Cookie": cookie, "Content-Type": "application/json"}).ok
        route.abort()

    phone.page.route(SAVES, deliver_and_drop, times=1)
    phone.cards("A 2 3 4 5 6")
    phone.sees("17", "[data-last] > b")
    phone.saved()
    assert stored(phone, game) == [(17, 1)]


def test_a_wifi_sign_in_page_is_not_taken_for_a_save(phone):
    game = phone.start()
    phone.page.route(
        "**/api/**", lambda route: route.fulfill(body="<h1>Sign in</h1>", content_type="text/html")
    )
    phone.cards("A 2 3 4 5 6")
    phone.sees("1 waiting", "[data-sync]")
    phone.page.unroute("**/api/**")
    phone.saved()
    assert stored(phone, game) == [(17, 1)]


def test_a_full_disk_is_named_and_the_entry_waits_until_there_is_room(phone):
    game = phone.start()
    full = {"error": "The server’s disk is full. Try again in a moment."}
    phone.context.route(SAVES, lambda route: route.fulfill(status=503, json=full))
    phone.cards("A 2 3 4 5 6")
    phone.sees("disk is full", ".toast")
    phone.page.reload()
    phone.sees("waiting to be sent", "[data-turns] [data-seat='1']")
    assert stored(phone, game) == []
    phone.context.unroute(SAVES)
    phone.saved()
    assert stored(phone, game) == [(17, 1)]


def test_a_refused_entry_shows_its_reason_and_blocks_nothing(phone):
    game = phone.start(joker=-2)
    phone.context.route(SAVES, lambda route: route.abort())
    phone.cards("X K K K K K A 2 3 4 5 6")
    phone.api("PATCH", f"games/{game['id']}", {"rules": {}})
    phone.context.unroute(SAVES)
    phone.sees("North’s hole 1 was not saved")
    phone.sees("These rules have no jokers")
    phone.press("Decide later")
    phone.sees(", in", "[data-turns] [data-seat='2']")
    phone.press("1 to check")
    phone.press("Discard it")
    phone.saved()
    assert stored(phone, game) == [(17, 1)]


def test_a_game_can_be_scored_with_storage_switched_off(phone):
    phone.context.add_init_script(
        "Object.defineProperty(window, 'localStorage', {get() { throw new Error() }})"
    )
    game = phone.start()
    phone.cards("A 2 3 4 5 6")
    phone.saved()
    assert stored(phone, game) == [(17, 1)]


def test_on_a_secure_origin_the_game_reloads_with_no_server_and_never_runs_stale_code(new_phone, tmp_path):
    for folder in ("scorekeeper", "templates", "static"):
        shutil.copytree(ROOT / folder, tmp_path / folder)
    with Server(tmp_path / "data", host="localhost", root=tmp_path) as server:
        phone = new_phone(server.url)
        phone.context.add_init_script("navigator.wakeLock.request = async () => { window.awake = true }")
        game = phone.start()
        phone.cards("A 2 3 4 5 6")
        phone.saved()
        needed = "[location.pathname, document.scripts[0].src, document.styleSheets[0].href]"
        kept = f"Promise.all({needed}.map(url => caches.match(url))).then(all => all.every(Boolean))"
        assert any(phone.page.evaluate(kept) or phone.page.wait_for_timeout(100) for _ in range(200))
        server.kill()
        phone.page.reload()
        phone.sees("17", "[data-turns] .in")
        phone.cards("K K K K K A")
        phone.sees("1 waiting")
        assert phone.page.evaluate("awake")

        with (tmp_path / "static/js/play.js").open("a") as script:
            script.write("window.upgraded = true;\n")
        server.start()
        phone.page.reload()
        phone.saved()
        assert phone.page.evaluate("upgraded")
        assert stored(phone, game) == [(17, 1), (1, 1)]
