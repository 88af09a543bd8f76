from tests.support.client import FOUR


def test_a_result_is_copied_and_saved_as_a_png_on_plain_http(phone):
    game = phone.start(FOUR[:2], holes=1)
    phone.enter(game, ["7 K 4 / 7 K 2", 9])
    phone.open(f"/games/{game['id']}").press("Share the result As text, a picture or a link")
    phone.sees("For the group chat")
    phone.press("Copy the text")
    phone.sees("Copied.")
    phone.page.wait_for_selector("[download$='.png']")
    with phone.page.expect_download() as saving:
        phone.press("Save the picture")
    assert saving.value.path().read_bytes().startswith(b"\x89PNG")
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
    phone.open("/stats").press("Port")
    phone.sees("20% by chance")
