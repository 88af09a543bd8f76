import pytest
from playwright.sync_api import expect

from scorekeeper.golf import Rules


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


def test_undo_reaches_back_into_the_last_layout_even_from_the_next_hole(phone):
    game = phone.start(["North"])
    phone.cards("A 2 3 4 5 6")
    phone.tap("[data-next-hole]")
    phone.cards("K")
    for _ in range(3):
        phone.press("Undo")
    on_board(phone, "A 2 3 4 . .")
    phone.cards("9 9")
    assert entries(phone, game) == ["A 2 3 / 4 9 9"]


def test_any_player_and_any_card_can_be_tapped(phone):
    game = phone.start()
    phone.cards("K K")
    phone.tap("[data-turns] [data-seat='3']")
    phone.cards("A 2 3 4 5 6")
    phone.sees("West’s cards")
    phone.tap("[data-turns] [data-seat='3']")
    phone.tap("[data-place='1']")
    phone.cards("Q")
    assert entries(phone, game) == ["A Q 3 / 4 5 6"]
    phone.tap("[data-turns] [data-seat='1']")
    on_board(phone, "K K . . . .")


def test_just_the_total_has_a_minus_key_and_never_saves_empty(phone):
    game = phone.start()
    for key in ("Total", "Save", "Minus", "Save"):
        phone.press(key)
    phone.sees("Type the total first")
    for key in ("1", "2", "Save", "0", "Save"):
        phone.press(key)
    assert entries(phone, game) == [-12, 0]


def test_a_joker_asks_what_jokers_are_worth(phone):
    game = phone.start()
    phone.cards("X")
    phone.press("It was not a joker")
    on_board(phone, ". . . . . .")
    phone.cards("X")
    phone.press("−3")
    phone.cards("X K K K K")
    phone.sees("−6", "[data-last] > b")
    assert phone.api("GET", f"games/{game['id']}")["rules"] == {"joker": -3}


def test_a_half_typed_layout_survives_reload_back_and_rotation(phone):
    phone.start()
    phone.cards("A 2 3 4 5 6 Q 9")
    phone.page.reload()
    phone.press("Scorecard")
    phone.sees("Add phones")
    phone.page.go_back()
    phone.page.set_viewport_size({"width": 640, "height": 360})
    phone.sees("East’s cards")
    on_board(phone, "Q 9 . . . .")
    assert phone.overflow() == (0, 0)


def test_a_score_is_corrected_from_the_scorecard(phone):
    game = phone.start(["North", "East"])
    phone.enter(game, ["A 2 3 / 4 5 6", 9], [1, 1], [2, 2])
    phone.open(f"/games/{game['id']}")
    phone.tap("[data-slot='1:1'] a")
    phone.press("Correct it")
    phone.tap("[data-place='0']")
    phone.cards("4")
    assert entries(phone, game) == ["4 2 3 / 4 5 6", 9]
    phone.press("Go to hole 4")
    phone.sees("Hole 4 of 9")


def test_cards_can_go_in_column_by_column_with_a_buzz(phone):
    phone.context.add_init_script("navigator.vibrate = () => { window.buzzes = (window.buzzes ?? 0) + 1 }")
    game = phone.start()
    phone.open(f"/games/{game['id']}/more")
    phone.tap(phone.page.get_by_label("column by column"))
    phone.tap(phone.page.get_by_label("Buzz"))
    phone.open(f"/games/{game['id']}/play")
    phone.cards("A 2 3 4 5 6")
    assert (entries(phone, game), phone.page.evaluate("buzzes")) == (["A 3 5 / 2 4 6"], 6)


def test_who_went_out_is_one_tap_and_a_limit_ends_the_game(phone):
    phone.start(["North", "East"], out_not_lowest="double", limit=30)
    phone.cards("A 2 3 4 5 6 K K K K K A")
    phone.tap("[data-went-out='2']")
    phone.press("Undo")
    phone.tap("[data-went-out='1']")
    phone.press("See who won")
    phone.sees("East wins")
    phone.sees("North: went out, but not lowest, +17")


@pytest.mark.parametrize(
    "preset", ["four-card", "wild-night", "eight-card", "nine-card", "ten-card", "play-nine"]
)
def test_every_layout_fits_a_small_phone_with_large_targets(phone, preset):
    game, rules = phone.start(preset=preset), Rules.preset(preset)
    sizes = "nodes => nodes.flatMap(node => [node.offsetWidth, node.offsetHeight])"
    assert min(phone.page.locator(".keypad button:visible").evaluate_all(sizes)) >= 48
    assert phone.overflow() == (0, 0)
    cards = list(rules.card_values)[: rules.shape.size]
    phone.cards(" ".join(cards))
    assert entries(phone, game)[0].replace("/ ", "").split() == cards


@pytest.mark.parametrize("players, scrolls", [(2, False), (8, False), (16, True)])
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


@pytest.mark.parametrize("way_back", [["Cancel"], ["Scorecard", "Back to hole 2"]])
def test_a_correction_that_is_given_up_never_catches_the_next_cards(phone, way_back):
    game = phone.start(["North", "East"])
    phone.enter(game, ["A 2 3 / 4 5 6", 9], [1, None])
    phone.open(f"/games/{game['id']}/play?hole=1&seat=1")
    phone.page.reload()
    phone.sees("Correcting North’s cards")
    for name in way_back:
        phone.press(name)
    phone.cards("K K K K K A")
    assert (entries(phone, game), entries(phone, game, 2)) == (["A 2 3 / 4 5 6", 9], [1, "K K K / K K A"])


def test_one_tap_too_many_on_the_last_card_does_not_start_the_next_hole(phone):
    phone.page.clock.install()
    phone.start(["North"])
    phone.cards("A 2 3 4 5")
    key = phone.page.locator("[data-card='K']").bounding_box()
    phone.page.clock.pause_at(phone.page.evaluate("Date.now()") / 1000 + 60)
    for _ in range(2):
        phone.page.touchscreen.tap(key["x"] + 30, key["y"] + 30)
    phone.sees("Next hole")
    phone.sees("Hole 1 of 9")
