import re

import pytest
from playwright.sync_api import Route, expect

from scorekeeper.golf import Rules
from tests.support.phone import Phone

CALLS = [{"name": "Run of six", "points": -20, "to": "instead"}, {"name": "Queen of spades", "points": 30}]
LOWEST_KEY = """Math.max(...[...document.querySelectorAll(".keys button")]
  .map((key) => key.getBoundingClientRect().bottom))"""


def on_board(phone, cards):
    """`cards` has a dot for each empty place."""
    faces = "places => places.map(place => place.dataset.face ?? '.').join(' ')"
    assert phone.page.locator("[data-place]").evaluate_all(faces) == cards


def entries(phone, game, hole=1):
    phone.saved()
    found = phone.api("GET", f"games/{game['id']}")["holes"][hole - 1]["entries"]
    return [entry["layout"] or entry["points"] for entry in found]


def test_a_matched_column_lights_up_and_the_keys_never_move(phone):
    phone.start()
    before = phone.page.locator("[data-card='K']").bounding_box()
    phone.cards("7 7 7 7")
    expect(phone.page.locator("[data-place].lit")).to_have_count(2)
    phone.cards("7 K")
    phone.sees("That makes five 7s")
    assert phone.page.locator("[data-card='K']").bounding_box() == before


@pytest.mark.slow
def test_any_player_and_any_card_can_be_tapped_and_the_rest_retyped(phone):
    game = phone.start()
    phone.cards("K K")
    phone.tap("[data-turns] [data-seat='3']")
    phone.cards("A 2 3 4 5 6")
    phone.sees("West’s cards")
    phone.tap("[data-turns] [data-seat='3']")
    phone.tap("[data-place='1']")
    phone.cards("Q")
    phone.press("Done")
    assert entries(phone, game) == ["A Q 3 / 4 5 6"]
    phone.tap("[data-turns] [data-seat='3']")
    phone.tap("[data-place='0']")
    phone.cards("7 8 9 7 8 10")
    assert entries(phone, game) == ["7 8 9 / 7 8 10"]
    phone.tap("[data-turns] [data-seat='1']")
    on_board(phone, "K K . . . .")


@pytest.mark.slow
def test_typed_points_add_up_and_never_save_empty(phone):
    game = phone.start()
    for key in ("Type points", "Save", "Minus", "Save"):
        phone.press(key)
    phone.sees("Type the points first")
    phone.sees("North’s points this hole")
    for key in ("1", "2", "Save", "9", "Plus", "5", "Save"):
        phone.press(key)
    phone.page.keyboard.type("12-2\n10+5\n")
    assert entries(phone, game) == [-12, 14, 10, 15]


def test_a_joker_asks_what_jokers_are_worth(phone):
    game = phone.start()
    phone.cards("X")
    phone.page.keyboard.press("Escape")
    on_board(phone, ". . . . . .")
    phone.cards("X")
    phone.tap("dialog .chip:has-text('−3')")
    phone.cards("X K K K K")
    phone.sees("−6", ".last > b")
    phone.saved()
    assert phone.api("GET", f"games/{game['id']}")["rules"] == {"joker": -3}


def test_a_half_typed_layout_survives_reload_back_and_rotation(phone):
    phone.start()
    phone.cards("A 2 3 4 5 6 Q 9")
    phone.page.reload()
    phone.press("Add phones")
    phone.page.go_back()
    phone.press("Scorecard")
    phone.sees("Back to hole 1")
    phone.page.go_back()
    phone.page.set_viewport_size({"width": 640, "height": 360})
    phone.sees("East’s cards")
    on_board(phone, "Q 9 . . . .")
    assert phone.overflow() == (0, 0)


def test_a_score_is_corrected_from_the_scorecard(phone):
    game = phone.start(["North", "East"])
    phone.enter(game, ["A 2 3 / 4 5 6", 9], [1, 1], [2, 2])
    phone.press("Scorecard")
    phone.tap("[data-slot='1:1'] button:has(b)")
    phone.press("Correct it")
    phone.tap("[data-place='0']")
    phone.cards("4")
    phone.press("Done")
    assert entries(phone, game) == ["4 2 3 / 4 5 6", 9]
    phone.press("Go to hole 4")
    phone.sees("Hole 4 of 9")


def test_cards_can_go_in_column_by_column_with_a_buzz(phone):
    phone.context.add_init_script("navigator.vibrate = () => { window.buzzes = (window.buzzes ?? 0) + 1 }")
    game = phone.start()
    phone.menu("This phone")
    phone.tap(phone.page.get_by_label("column by column"))
    phone.tap(phone.page.get_by_label("Buzz"))
    phone.press("Back")
    phone.cards("A 2 3 4 5 6")
    assert (entries(phone, game), phone.page.evaluate("buzzes")) == (["A 3 5 / 2 4 6"], 6)


@pytest.mark.slow
def test_who_went_out_is_one_tap_and_a_limit_ends_the_game(phone):
    phone.start(["North", "East"], out_not_lowest="double", limit=30)
    phone.cards("A 2 3 4 5 6 K K K K K A")
    phone.tap("[data-went-out='2']")
    phone.press("Undo")
    phone.tap("[data-went-out='1']")
    phone.sees("East wins", "[data-winner]")
    phone.sees("when a total reached 30")
    phone.sees("North, hole 1: Went out, but not lowest, +17")


@pytest.mark.parametrize(
    "preset", ["four-card", "wild-night", "eight-card", "nine-card", "ten-card", "play-nine"]
)
@pytest.mark.slow
def test_every_layout_fits_a_small_phone_with_large_targets(phone, preset):
    game, rules = phone.start(preset=preset), Rules.preset(preset)
    sizes = "nodes => nodes.flatMap(node => [node.offsetWidth, node.offsetHeight])"
    assert min(phone.page.locator(".keypad button:visible").evaluate_all(sizes)) >= 48
    assert phone.page.evaluate(LOWEST_KEY) <= 640
    cards = list(rules.card_values)[: rules.shape.size]
    phone.cards(" ".join(cards))
    assert entries(phone, game)[0].replace("/ ", "").split() == cards


@pytest.mark.parametrize("players, scrolls", [(2, False), (8, False), (16, True)])
@pytest.mark.slow
def test_the_scorecard_fits_eight_and_scrolls_with_fixed_headers_beyond(phone, players, scrolls):
    game = phone.start([f"A long name, number {seat}" for seat in range(players)])
    phone.enter(game, [100] * players, [-12] * players)
    phone.open(f"/games/{game['id']}")
    scroller = phone.page.get_by_role("region", name="Scorecard")
    assert scroller.evaluate("box => box.scrollWidth > box.clientWidth") == scrolls
    corner = scroller.locator("th").first
    before = corner.bounding_box()
    scroller.evaluate("box => box.scrollTo(999, 999)")
    assert (corner.bounding_box(), phone.overflow()[0]) == (before, 0)


def test_one_tap_too_many_on_the_last_card_does_not_start_the_next_hole(phone):
    phone.page.clock.install()
    phone.start(["North"])
    phone.cards("A 2 3 4 5")
    key = phone.page.locator("[data-card='K']").bounding_box()
    phone.page.clock.pause_at(phone.page.evaluate("Date.now()") / 1000 + 60)
    for _ in range(2):
        phone.page.touchscreen.tap(key["x"] + 30, key["y"] + 30)
    phone.sees("Next hole")
    phone.sees("Hole 1 of 9", "h1")


def test_a_wild_card_lights_what_it_matched(phone: Phone) -> None:
    phone.start(joker=-2, two=2, wild="joker")
    phone.cards("X 4 5 9")
    expect(phone.page.locator("[data-place].lit")).to_have_text(["★", "9"])


@pytest.mark.slow
def test_a_correction_keeps_an_adjustment_and_asks_for_a_call_again_with_no_server(phone: Phone) -> None:
    game = phone.start(["North", "East"], calls=CALLS)
    phone.go_offline()
    phone.cards("A 2 3 4 5 6")
    for call in ("Run of six", "Queen of spades", "Run of six"):
        phone.press(call)
    phone.sees("47", ".last > b")
    phone.tap(".last")
    phone.tap("text=Adjust this score")
    phone.page.get_by_role("spinbutton", name="Points").fill("5")
    phone.page.get_by_label("Reason").fill("Dealt short")
    phone.press("Take them off")
    phone.press("Correct it")
    phone.tap("[data-place='0']")
    phone.cards("K 2")
    phone.press("Done")
    phone.sees("Queen of spades went with the old cards")
    phone.press("Scorecard")
    phone.tap("[data-slot='1:1'] button")
    phone.press("Queen of spades")
    phone.press("Back")
    phone.press("Scorecard")
    phone.sees("41*", "[data-slot='1:1']")
    phone.sees("North, hole 1: Queen of spades; Dealt short, −5")
    phone.context.set_offline(False)
    phone.saved()
    [entry] = phone.api("GET", f"games/{game['id']}")["holes"][0]["entries"]
    assert (entry["layout"], entry["calls"], entry["final"]) == ("K 2 3 / 4 5 6", ["Queen of spades"], 41)


def test_a_swap_says_what_it_did_and_can_be_undone(phone: Phone) -> None:
    game = phone.start(["North", "East"], holes=1)

    def swap(score):
        phone.tap(score)
        phone.tap("text=Entered under the wrong name?")
        phone.press("Swap with East")
        phone.sees("North and East have swapped scores on hole 1.")

    phone.page.keyboard.type("a23456")
    swap(".last")
    phone.sees("North’s cards", "[data-whose]")
    phone.tap(".told button")
    phone.sees("East’s cards", "[data-whose]")
    phone.page.keyboard.type("=9\n")
    swap("[data-slot='1:1'] button")
    phone.sees("now North wins. Before, East had won.")
    assert entries(phone, game) == [9, "A 2 3 / 4 5 6"]


@pytest.mark.parametrize("rules", [{}, {"layout": "3x3", "calls": CALLS}], ids=["usual", "fullest"])
@pytest.mark.slow
def test_the_keypad_fits_an_iphone_se_at_every_text_size(phone: Phone, rules: dict[str, object]) -> None:
    phone.page.set_viewport_size({"width": 375, "height": 553})
    phone.start(["North by east", "North by west", "South", "East", "West", "Zoë"], **rules)
    phone.page.keyboard.type("a23456789")
    for size in range(17, 24):
        phone.page.evaluate(f"document.documentElement.style.fontSize = '{size}px'")
        assert phone.page.evaluate(LOWEST_KEY) <= 553
    labels = phone.page.locator("[data-turns] bdi")
    assert labels.all_inner_texts()[:2] == ["No…east", "No…west"]
    assert not labels.evaluate_all("all => all.some(label => label.scrollWidth > label.clientWidth)")
    for _ in range(4):
        phone.press("Skip")
    expect(phone.page.locator("[data-turns] [aria-current]")).to_be_in_viewport(ratio=0.95)


def without(phone: Phone, feature: str) -> None:
    """As a browser that knows nothing of this CSS."""

    def spoil(route: Route) -> None:
        request = route.request
        answer = route.fetch(
            url=request.url.replace("table.test", "127.0.0.1"), headers=request.all_headers()
        )
        assert re.search(feature, answer.text())
        headers = {
            name: text for name, text in answer.headers.items() if name in ("content-type", "set-cookie")
        }
        route.fulfill(body=re.sub(feature, "unknown", answer.text()), headers=headers)

    phone.page.route("**/games/*/play*", spoil)  # its styles and script are inside it


def test_keys_are_full_height_without_dvh(phone: Phone) -> None:
    without(phone, r"(?<=\d)dvh")
    phone.start()
    assert phone.page.locator("[data-card='K']").evaluate("key => key.offsetHeight") >= 48
    assert 600 < phone.page.evaluate(LOWEST_KEY) <= 640


def test_an_older_browser_gets_the_typed_form(phone: Phone) -> None:
    without(phone, r"(?<=[@-])layer")
    game = phone.start()
    expect(phone.page.locator("[data-keypad]")).to_be_hidden()
    phone.page.get_by_label("Cards, row by row").fill("7k4/72a")
    phone.press("Save")
    phone.open(f"/games/{game['id']}/play").sees("Hole 1: East")  # a redirect's page is not spoilt


@pytest.mark.slow
def test_four_calls_are_in_view_and_only_beside_a_score_just_entered(phone):
    calls = [{"name": name, "points": -9} for name in ("Run of six", "Queen of spades", "Flush", "Peeked")]
    phone.start(["North", "East"], calls=calls)
    chips = phone.page.locator("[data-calls] button")
    phone.cards("A 2 3 4 5 6")
    for at in range(4):
        expect(chips.nth(at)).to_be_in_viewport(ratio=1)
    phone.cards("7 K 4 7 2 A")
    phone.tap("[data-next-hole]")
    expect(chips).to_have_count(0)
    phone.press("Scorecard")
    phone.tap("[data-slot='1:2'] button")
    phone.press("Correct it")
    expect(chips).to_have_count(0)
