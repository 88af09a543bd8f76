"""Choosing a language and the cards' letters, with the made-up language."""

import pytest
from playwright.sync_api import expect

from tests.support.server import Server
from tests.support.static_host import StaticHost

pytestmark = pytest.mark.slow
SITE, MADE_UP = "/scorekeeper/", "Ελληνικά"
NO_CONNECTION = "Changing the language needs a connection."


def speaks(phone, code):
    phone.page.locator(f"html[lang={code}] [data-app] h1").wait_for()


def site_is_kept(phone, query=""):
    script = "(end) => navigator.serviceWorker.controller?.scriptURL.endsWith(end)"
    phone.page.wait_for_function(script, arg=f"worker.js{query}")


@pytest.mark.parametrize("host", ["table.test", "localhost"], ids=["in the cache", "by the worker"])
def test_the_play_page_changes_language_and_opens_so_with_no_server(
    new_phone, made_up_catalogue, tmp_path, host
):
    said = made_up_catalogue.messages.gettext
    with Server(tmp_path, host=host, catalogues=made_up_catalogue.path.parent) as server:
        phone = new_phone(server.url)
        game = phone.start(["North", "East"])
        phone.kept()
        phone.cards("7 K 4 7 2 A  Q 3")
        phone.open("/").press("Language")
        phone.press(MADE_UP)
        speaks(phone, "el")
        phone.sees(said("Language"), "h1")
    phone.open("about:blank").open("/").tap(f"[data-game='{game['id']}']")
    phone.sees(said("{name}’s cards").format(name="East"), "[data-whose]")
    phone.cards("10 Q 4 5")
    phone.sees("22", '[data-total-of="2"]')
    phone.open("/play#/language").press("English")
    phone.sees(said(NO_CONNECTION), "main [role=alert]")


def test_the_kept_page_follows_a_browser_whose_language_has_changed(new_phone, made_up_catalogue, tmp_path):
    with Server(tmp_path, catalogues=made_up_catalogue.path.parent) as server:
        phone = new_phone(server.url)
        phone.start()
        phone.kept()
        phone.context.set_extra_http_headers({"Accept-Language": "el"})
        speaks(phone.open("/"), "el")


def test_letters_change_with_no_server_on_the_keys_the_keyboard_and_the_servers_pages(phone):
    game = phone.start(["North", "East"])
    phone.kept()
    phone.open("/language").go_offline()
    phone.page.get_by_label("A V D R").check()
    phone.press("Home")
    phone.tap("[data-game]")
    expect(phone.page.locator('button[data-card="J"]')).to_have_text("V")
    phone.page.keyboard.type("avdr2")
    expect(phone.page.locator("[data-board] [data-face]")).to_have_text(list("AVDR2"))
    phone.context.set_offline(False)
    phone.cards("J")
    phone.saved()
    assert "A J Q / K 2 J" in str(phone.api("GET", f"games/{game['id']}"))
    phone.open(f"/games/{game['id']}/screen")
    expect(phone.page.locator(".layout .card")).to_have_text(list("AVDR2V"))


def test_the_site_follows_the_browser_until_a_language_is_chosen_and_works_offline_in_each(
    new_phone, made_up_language
):
    said = made_up_language.messages.gettext
    with StaticHost(SITE) as host:
        phone = new_phone(host.url, locale="el-GR").open(SITE)
        phone.seat("North")
        phone.tap("[data-start]")
        site_is_kept(phone, "?el")
    assert f"{SITE}en.json" not in host.asked
    phone.page.reload()
    speaks(phone, "el")
    phone.sees(said("{name}’s cards").format(name="North"), "[data-whose]")
    phone.open(f"{SITE}#/language").press("English")
    phone.sees(said(NO_CONNECTION), "main [role=alert]")
    with host:
        phone.press("English")
        speaks(phone, "en")
        site_is_kept(phone)
    phone.open("about:blank").open(f"{SITE}#home").sees("No scores yet", "[data-game]")
