"""What waits on a phone, and what the phone says of it."""

import pytest
from playwright.sync_api import expect

pytestmark = pytest.mark.slow

SAVES = "**/phone/steps"
TWO = ("North", "East")


def stored(phone, game):
    holes = phone.api("GET", f"games/{game['id']}")["holes"]
    return [(entry["points"], entry["version"]) for hole in holes for entry in hole["entries"]]


def cut_off(phone):
    phone.context.route(SAVES, lambda route: route.abort())


def test_waiting_entries_survive_a_closed_tab_and_another_game_and_two_tabs_send_them_once(phone):
    game = phone.start()
    cut_off(phone)
    phone.cards("A 2 3 4 5 6")
    phone.press("Undo")
    phone.cards("7 K K K K K A")
    phone.start()
    phone.page.close()
    second, phone.page = phone.new_tab(), phone.new_tab()
    second.goto("/history")
    expect(second.locator("[data-sync]")).to_have_text("Kept on this phone")
    phone.open(f"/games/{game['id']}/play")
    phone.context.unroute(SAVES)
    phone.saved()
    assert stored(phone, game) == [(18, 1), (1, 1)]


def test_neither_a_wifi_sign_in_page_nor_a_full_disk_is_taken_for_a_save(phone):
    game = phone.start()
    phone.page.route(
        "**/api/**", lambda route: route.fulfill(body="<h1>Sign in</h1>", content_type="text/html")
    )
    phone.cards("A 2 3 4 5 6")
    phone.sees("Kept on this phone", "[data-sync]")
    phone.tap("[data-sync]")
    phone.sees("Your scores are safe on this phone", "dialog")
    full = {"error": "The server’s disk is full. Try again in a moment."}
    own = {"Scorekeeper": "1"}
    phone.page.route("**/api/**", lambda route: route.fulfill(status=503, json=full, headers=own))
    phone.sees("disk is full", "[data-waiting]")
    phone.page.unroute("**/api/**")
    phone.saved()
    assert stored(phone, game) == [(17, 1)]


def test_a_game_is_asked_about_once_however_many_scores_differ(phone):
    game = phone.start(TWO)
    phone.context.route("**/api/v1/games/*?as=copy*", lambda route: route.abort())
    cut_off(phone)
    phone.cards("A 2 3 4 5 6  K K K K K A")
    phone.enter(game, ["A 2 3 / 4 5 7", 9])
    phone.context.unroute_all()
    phone.sees("North · Hole 1", "[data-trouble]")
    phone.sees("East · Hole 1", "[data-trouble]")
    phone.press("Decide later")
    phone.press("Please check")
    phone.press("Keep mine")
    phone.saved()
    assert stored(phone, game) == [(17, 2), (1, 2)]


def test_a_score_that_no_longer_fits_shows_why_and_takes_no_other_with_it(phone):
    game = phone.start(joker=-2)
    cut_off(phone)
    phone.cards("X K K K K K A 2 3 4 5 6")
    phone.api("PATCH", f"games/{game['id']}", {"rules": {}})
    phone.context.unroute(SAVES)
    phone.sees("These rules have no jokers", "[data-trouble]")
    phone.tap("[data-answer=theirs]")
    phone.saved()
    assert stored(phone, game) == [(17, 1)]


def test_with_storage_switched_off_the_phone_says_so_at_once_and_still_scores(phone):
    phone.context.add_init_script(
        "Object.defineProperty(window, 'localStorage', {get() { throw new Error() }})"
    )
    game = phone.start()
    phone.sees("storage is full or off", ".alarm")
    phone.cards("A 2 3 4 5 6")
    phone.saved()
    assert stored(phone, game) == [(17, 1)]
    assert phone.overflow() == (0, 0)


def test_an_entry_that_storage_has_no_room_for_never_looks_safe(phone):
    phone.start()
    cut_off(phone)
    phone.page.evaluate("""() => {
      for (let size = 2 ** 22; size >= 1; size /= 2) {
        try { localStorage.filler = (localStorage.filler ?? "") + "x".repeat(size); } catch {}
      }
    }""")
    phone.cards("A 2 3 4 5 6")
    phone.sees("storage is full or off", ".alarm")
    phone.page.evaluate("localStorage.removeItem('filler')")
    phone.cards("K K K K K A")
    expect(phone.page.locator(".alarm")).to_have_count(0)
    phone.page.reload()
    phone.sees("South", "[data-whose]")


def test_a_signed_out_phone_forgets_the_club_but_not_its_unsent_games(phone, new_phone):
    phone.start(["Private"])
    game = phone.start(TWO)
    invite = phone.api("GET", "club")["invite_url"]
    phone.kept()
    cut_off(phone)
    phone.cards("A 2 3 4 5 6")
    phone.context.clear_cookies()
    phone.context.unroute(SAVES)
    phone.open("/").sees("Kept on this phone", "[data-sync]")
    phone.page.wait_for_function("() => !JSON.stringify(localStorage).includes('Private')")
    phone.open(invite).open(f"/games/{game['id']}/play").saved()
    assert stored(phone, game) == [(17, 1)]
