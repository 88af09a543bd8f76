import json

import pytest

from tests.support.transfer import DOWN, many_games, sheet

pytestmark = pytest.mark.slow


def choose(phone, text):
    phone.open("/transfer")
    phone.page.set_input_files("#file", {"name": "golf.csv", "mimeType": "text/csv", "buffer": text.encode()})
    phone.press("Preview the file")
    phone.sees("Preview", "h1")


@pytest.mark.parametrize("scripts", [True, False])
def test_paste_answer_import_and_undo(new_phone, scripts):
    phone = new_phone(java_script_enabled=scripts).open("/transfer")
    phone.tap("summary")
    phone.page.fill("#text", "Date\tNorth\tZoë\n4/5/2025\t40\t-4")
    phone.press("Preview these scores")
    phone.sees("Which date is 4/5/2025?")
    phone.page.get_by_label("5 April 2025").check()
    phone.press("Continue")
    phone.sees("Zoë −4")
    phone.press("Import 1 game")
    phone.sees("1 game added")
    phone.press("Undo this import")
    phone.sees("1 game taken out")


def test_a_long_import_is_followed_to_its_end(phone):
    choose(phone, many_games(1_500))
    phone.press("Import 1,500 games")
    phone.sees("1,500 games added")


def test_the_archive_is_offered_before_the_club_goes(phone):
    choose(phone, sheet(DOWN))
    assert phone.overflow()[0] == 0
    phone.press("Import 1 game")
    phone.sees("1 game added")
    phone.open("/club/delete")
    with phone.page.expect_download() as download:
        phone.tap("a.file")
    assert download.value.suggested_filename == "golf-our-table.json"
    assert len(json.loads(download.value.path().read_bytes())["games"]) == 1
    phone.page.fill("#name", "Our table")
    phone.press("Delete the club")
    phone.sees("Our table has been deleted")
