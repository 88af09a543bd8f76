"""An iPhone's home-screen app, which has no way back from a download, and on plain HTTP no share sheet."""

import pytest


@pytest.fixture
def app_phone(phone):
    phone.context.add_init_script("navigator.standalone = true")
    phone.page.on("download", lambda download: phone.errors.append(f"Trapped by {download.url[:40]}"))
    return phone


def test_an_export_is_shared_or_says_where_to_get_it(app_phone):
    app_phone.start()
    app_phone.open("/transfer").sees("Chrome may warn")
    app_phone.tap("a.file >> nth=0")
    app_phone.sees("Open the club in Safari", ".toast")
    app_phone.page.evaluate("""() => {
      navigator.canShare = () => true;
      navigator.share = ({ files }) => (window.shared = files[0].name);
    }""")
    app_phone.tap("a.file >> nth=0")
    assert app_phone.page.wait_for_function("() => window.shared").json_value() == "golf-our-table.json"


def test_a_results_picture_is_saved_by_holding_it(app_phone):
    game = app_phone.start(["North"], holes=1)
    app_phone.enter(game, [3])
    app_phone.open(f"/games/{game['id']}/share").tap('[data-save-picture][href^="data:"]')
    app_phone.sees("Press and hold the picture", ".toast")


@pytest.mark.slow
def test_waiting_games_are_copied_as_text_and_pasted_into_a_club(app_phone, new_phone):
    app_phone.start(["North"], holes=1)
    app_phone.page.locator('button[data-card="K"]').wait_for()
    app_phone.context.route("**/api/**", lambda route: route.abort())
    app_phone.cards("K K K K K 4")
    app_phone.sees("North", "[data-winner]")
    app_phone.tap("[data-sync]")
    app_phone.tap("dialog summary")
    app_phone.press("Save as a file")
    app_phone.press("Copy")
    app_phone.sees("Copied.", "dialog .toast")

    other = new_phone().open("/transfer")
    other.tap("summary >> text=Or paste")
    other.page.locator("textarea").fill(app_phone.page.locator("dialog textarea").input_value())
    other.press("Preview these scores")
    other.press("Import 1 game")
    assert [game["seats"][0]["total"] for game in other.api("GET", "games")["games"]] == [4]
