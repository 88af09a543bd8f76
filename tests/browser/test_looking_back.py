import pytest

from tests.support.client import FOUR


def test_a_result_is_copied_and_saved_as_a_png_on_plain_http(phone):
    game = phone.start(FOUR[:2], holes=1)
    phone.enter(game, ["7 K 4 / 7 K 2", 9])
    phone.open(f"/games/{game['id']}").press("Share the result A picture, text, a link or a file")
    phone.sees("For the group chat")
    phone.press("Copy the text")
    phone.sees("Copied.")
    phone.page.wait_for_selector("[download$='.png']")
    with phone.page.expect_download() as saving:
        phone.press("Save the picture")
    png = saving.value.path().read_bytes()
    assert png.startswith(b"\x89PNG") and int.from_bytes(png[16:20]) == 1080
    phone.open("/history/paper").page.get_by_label("Player 1", exact=True).focus()
    phone.page.keyboard.press("Control+V")
    assert "1st North: 2" in phone.page.input_value("[name=names-0]")


def test_a_paper_game_of_five_needs_no_script(new_phone):
    phone = new_phone(java_script_enabled=False).open("/history/paper")
    for row, name in enumerate([*FOUR, "Port"]):
        phone.page.fill(f"[name=names-{row}]", name)
        phone.page.fill(f"[name=scores-{row}]", str(60 - row))
    phone.press("Add the game")
    phone.sees("Port wins")
    phone.open("/stats").tap(".ladder .first")
    phone.sees("1 win in 1 game")


def test_a_night_follows_its_tables(phone):
    game = phone.start(FOUR[:2], holes=1)
    phone.page.clock.install()
    phone.open(f"/history/nights/{game['played_on']}/screen").enter(game, [9, 4])
    phone.page.clock.fast_forward(5000)
    phone.sees("East wins the night")


@pytest.mark.parametrize("sizes", [[12], [4, 4, 4], [2] * 6, [5, 4, 3]], ids=str)
@pytest.mark.slow
def test_twelve_players_and_their_ties_fit_a_small_television(new_phone, sizes):
    phone, names = new_phone(width=1280, height=720, is_mobile=False), (f"Player {at}" for at in range(12))
    for table, size in enumerate(sizes, 1):
        game = phone.start([next(names) for _ in range(size)], holes=1)
        phone.enter(game, [seat * table for seat in range(size)])
    for screen in (f"/games/{game['id']}/screen", f"/history/nights/{game['played_on']}/screen"):
        assert phone.open(screen).overflow() == (0, 0)
    assert phone.page.locator(".hall .ranking li").count() == 12
