import pytest
from playwright.sync_api import expect

from tests.support.client import FOUR
from tests.support.server import Server

pytestmark = pytest.mark.slow

# Scoring 3, 22, 0 and 25.
LAYOUTS = ["7 K 4 7 2 A", "Q 3 10 Q 4 5", "9 8 K 9 8 K", "J 5 A 3 6 K"]


def seat(new_phone, *url, taken=2, **rules):
    """Of four seats the host takes the first, and guests who scan the table link take the next."""
    phones = [new_phone(*url) for _ in range(taken)]
    game = phones[0].start(**rules)
    for phone, name in zip(phones, FOUR, strict=False):
        phone.open(game["table_url"]).press(name)
        phone.sees(f"{name}’s cards")
    return game, phones


@pytest.fixture
def table(new_phone):
    return seat(new_phone)


def enter_together(phones, layouts=LAYOUTS):
    """Card by card round the table, so that all the layouts are half typed at once."""
    for cards in zip(*map(str.split, layouts), strict=True):
        for phone, card in zip(phones, cards, strict=True):
            phone.cards(card)


def versions(phone, game):
    holes = phone.api("GET", f"games/{game['id']}")["holes"]
    return [[entry["version"] for entry in hole["entries"]] for hole in holes]


def test_four_phones_enter_at_once_and_end_on_one_scorecard(new_phone):
    _, phones = seat(new_phone, taken=4, holes=2)
    for hole in (1, 2):
        for phone in phones:
            phone.sees(f"Hole {hole} of 2", "h1")
            phone.taps = 0
        enter_together(phones)
        assert [phone.taps for phone in phones] == [6] * 4
    for phone in phones:
        phone.sees("South wins", "[data-winner]")
        expect(phone.page.locator("[data-total-of]")).to_have_text(["0", "6", "44", "50"])
    assert len({phone.page.locator(".scorecard").inner_text() for phone in phones}) == 1
    phones[0].press("Rematch")
    phones[2].press("Join the rematch")
    phones[2].sees("South’s cards")


def test_an_update_leaves_a_half_typed_layout_and_the_focus_alone(table):
    _, (north, east, *_) = table
    east.cards("Q 3")
    east.page.locator("[data-turns] [data-seat='4']").focus()
    under_the_thumb = east.page.query_selector("[data-turns] [data-seat='1']")
    north.cards(LAYOUTS[0])
    north.sees("Not in yet", "[data-pause] [data-seat='2']")
    east.sees(", in", "[data-turns] [data-seat='1']")
    expect(north.page.locator(".standings .place:visible")).to_have_count(0)  # totals run ahead of places
    assert under_the_thumb.evaluate("(node) => node.isConnected")
    expect(east.page.locator("[data-turns] [data-seat='4']")).to_be_focused()
    expect(east.page.locator("[data-place]:not(.blank)")).to_have_text(["Q", "3"])


def test_a_host_with_no_seat_plays_on_while_a_guest_is_offline_for_two_holes(phone, new_phone):
    game = phone.start(["North", "East"])
    away = new_phone().open(game["table_url"])
    away.press("East")
    away.go_offline()
    for hole in (1, 2):
        enter_together([phone, away], LAYOUTS[:2])
        if hole == 1:
            phone.press("Skip")
        for each in (phone, away):
            each.press(f"Go to hole {hole + 1}")
    away.sees("Kept on this phone", "[data-sync]")
    away.context.set_offline(False)
    away.saved()
    phone.sees("44", "[data-total-of='2']")
    assert versions(away, game) == [[1] * 2] * 2


def test_the_server_is_killed_and_restarted_mid_hole(new_phone, tmp_path):
    with Server(tmp_path) as server:
        game, phones = seat(new_phone, server.url, taken=4)
        phones[0].cards(LAYOUTS[0])
        phones[0].saved()
        server.kill()
        enter_together(phones[1:], LAYOUTS[1:])
        phones[1].sees("Kept on this phone", "[data-sync]")
        server.start()
        for phone in phones:
            phone.sees("Hole 2 of 9", "h1")
        assert versions(phones[0], game) == [[1] * 4]


@pytest.mark.parametrize("choice, total", [("Keep mine", "22"), ("Keep theirs", "3")])
def test_two_phones_disagree_about_a_seat(table, choice, total):
    _, (north, east, *_) = table
    east.tap("[data-turns] [data-seat='1']")
    east.cards("Q 3 10 Q 4")
    north.cards(LAYOUTS[0])
    east.sees("Already in, from another phone")
    east.cards("5")
    east.sees("Which is right?")
    expect(east.page.locator("dialog .layout")).to_have_text(["Q310Q45", "7K472A"])
    expect(east.page.locator("[data-answer=both]")).to_have_count(0)
    east.press(choice)
    east.saved()
    for phone in (north, east):
        expect(phone.page.locator("[data-total-of='1']")).to_have_text(total)


def test_a_guest_tries_the_clubs_pages(table):
    _, (host, guest, *_) = table
    secret = host.start(["Secret"])
    for url in ("/club", f"/games/{secret['id']}"):
        guest.open(url).sees("Nothing here")
    for url in ("/", "/games/new", "/history", "/stats"):
        assert "Secret" not in guest.open(url).page.content()


def test_the_scorecard_and_the_big_screen_follow_the_game(phone, new_phone):
    game = phone.start(holes=2)
    television = new_phone(width=1280, height=720).open(game["table_url"])
    television.press("This is the big screen")
    watcher = new_phone(height=300).open(game["table_url"]).open(f"/games/{game['id']}")
    watcher.page.evaluate("scrollTo(0, 40)")
    phone.enter(game, [5, 6, 7, 8])
    watcher.sees("leads")
    assert watcher.page.evaluate("scrollY") == 40
    phone.enter(game, [5, 0, 7, 8], first=2)
    television.sees("East wins")
    phone.press("Rematch")
    television.sees("Hole 1 of 2")


def test_a_phone_that_wakes_catches_up_at_once(phone):
    game = phone.start(["North", "East"])
    show = """hidden => {
      Object.defineProperty(document, "hidden", {value: hidden, configurable: true});
      document.dispatchEvent(new Event("visibilitychange"));
    }"""
    phone.page.clock.install()
    phone.page.evaluate(show, True)
    phone.enter(game, [1, 2], [3, 4], [5, 6])
    phone.page.clock.pause_at(phone.page.evaluate("Date.now()") / 1000 + 60)  # no timer will poll
    phone.page.evaluate(show, False)
    phone.sees("Hole 3 of 9")
    expect(phone.page.locator("[data-next-hole]")).to_have_attribute("data-next-hole", "4")


def test_a_guest_whose_cards_someone_else_entered_is_not_moved_to_the_next_hole(phone, new_phone):
    game = phone.start(["North", "East"])
    guest = new_phone().open(game["table_url"])
    guest.press("East")
    guest.sees("East’s cards")
    phone.enter(game, [5, 9])
    guest.sees("Next hole")
    phone.tap("[data-pause] [data-seat='2']")
    phone.tap("text=Entered under the wrong name?")
    phone.press("Make it blank")
    guest.sees("East’s cards")
    guest.sees("Hole 1 of 9")
    guest.cards("A 2")
    phone.api("PATCH", f"games/{game['id']}", {"status": "abandoned"})
    guest.sees("This game has been abandoned")


def test_a_hole_ends_while_a_guest_is_taking_a_seat(phone, new_phone):
    game = phone.start(["North", "East"])
    guest = new_phone().open(game["table_url"])
    guest.page.wait_for_function(
        "() => Object.keys(localStorage).some((name) => name.startsWith('v3:game:'))"
    )
    phone.enter(game, [5, 9])
    guest.press("East")
    # Read without waiting: a press that returned early would let any test's next step overtake it.
    assert "/play" in guest.page.url
    assert guest.page.evaluate("document.readyState") == "complete"
    guest.press("Next hole")
    guest.sees("East’s cards")
