"""The static site, from a plain host under a path."""

import re

import pytest
from playwright.sync_api import expect

from tests.support.alone import club_totals
from tests.support.phone import Phone, Profile
from tests.support.static_host import StaticHost
from tests.support.transfer import send

SITE = "/scorekeeper/"
_WORDS = """() => document.body.innerText + [...document.querySelectorAll("[aria-label]")]
  .filter((each) => each.checkVisibility()).map((each) => each.ariaLabel)"""


@pytest.fixture
def host():
    with StaticHost(SITE) as running:
        yield running


@pytest.fixture
def phone(browser, host):
    phone = Phone(browser, host.url)
    yield phone
    phone.context.close()
    assert phone.errors == []


def begin(phone, *names, holes=None):
    for name in names:
        phone.page.locator("input[data-new-player]").fill(name)
        phone.page.keyboard.press("Enter")
    if holes:
        phone.page.get_by_label("Holes").select_option(str(holes))
    phone.tap("[data-start]")


def play_out(phone):
    """Three holes, of 1 point for North and 4 for East."""
    phone.page.locator("[data-board]").wait_for()
    for hole in range(3):
        if hole:
            phone.tap("[data-next-hole]")
        phone.page.keyboard.type("kkkkka" + "kkkka3")


def is_kept(phone, folder=SITE):
    script = "navigator.serviceWorker.controller?.scriptURL"
    phone.page.wait_for_function(
        f"(folder) => {script} === location.origin + folder + 'worker.js'", arg=folder
    )


def saved_copy(phone):
    with phone.page.expect_download() as download:
        phone.press("Save a copy")
    return download.value.path()


@pytest.mark.slow
def test_a_game_outlasts_the_host_a_restart_reload_and_an_upgrade_and_goes_into_a_club(
    browser, host, client, tmp_path
):
    profile = Profile(browser, tmp_path / "profile")
    phone = Phone(profile, host.url).open(SITE)
    begin(phone, "North", "East", holes=3)
    phone.cards("7 K 4 7 2 A  Q 3")
    is_kept(phone)
    host.stop()
    phone.context.close()

    phone = Phone(profile, host.url).open(SITE)
    phone.cards("10 Q")
    phone.page.reload()
    phone.cards("4 5")
    phone.sees("22", '[data-total-of="2"]')

    host.publish(SITE, upgraded=True)
    host.start()
    phone.page.reload()
    phone.page.locator("body[data-upgraded]").wait_for(state="attached")
    for _ in range(2):
        phone.tap("[data-next-hole]")
        phone.cards("K K K K K K  K K K K K K")
    phone.sees("North wins", "[data-winner]")
    assert len(phone.page.evaluate("caches.keys()")) == 1
    phone.press("Done")
    phone.sees("No copy has been saved yet.", "[data-reminder]")
    assert send(client, saved_copy(phone).read_bytes()).json["added"] == 1
    expect(phone.page.locator("[data-reminder]")).to_have_count(0)
    phone.context.close()
    assert (club_totals(client), phone.errors) == ([{"North": 3, "East": 22}], [])


def test_a_stranger_is_tapping_cards_after_one_tap_besides_the_names(phone):
    begin(phone.open(SITE), "North", "East")
    expect(phone.page.locator('button[data-card="K"]')).to_be_visible()
    assert phone.taps == 1


@pytest.mark.slow
def test_no_screen_speaks_of_a_server_or_leads_out_of_the_folder(phone, host):
    asked, said, links = [], [], set()
    phone.context.on("request", lambda request: asked.append(request.url))

    def look(*presses):
        for name in presses:
            phone.tap(
                name
                if name[0] in "[."
                else phone.page.locator(":is(a, button, summary):visible", has_text=name).first
            )
            said.append(phone.page.evaluate(_WORDS))
            links.update(phone.page.evaluate("[...document.links].map((link) => link.href)"))
            assert phone.overflow()[0] == 0, name

    menu, back = '[aria-label="Menu"]', '[aria-label="Back"]'
    phone.open(SITE)
    look("History", "Rules", ".more", "Start from other", "Try a layout", "Save rules", "House rules", "Play")
    begin(phone, "North", "East", holes=3)
    look(menu, "This phone", "Stop early", "Players", "North")
    phone.open(SITE)
    look(menu, "Rule card", back)
    phone.open(SITE)
    play_out(phone)
    look('[data-seat="1"]', back, "Share", "Close", menu, "Change the rules", "See what would change")
    phone.open(f"{SITE}#home")
    look("1 game", "Share", "Close", "[data-new-game]", "History")
    phone.sees("1 game · 1 win · best 3 in 3 holes", "[data-player] >> nth=0")
    words = r"(?i).*\b(?:servers?|clubs?|send\w*|sent|sync\w*|connection|wi-fi)\b.*"
    assert {line for text in said for line in re.findall(words, text)} == set()
    assert [url for url in {*asked, *links} if not url.startswith(host.url + SITE)] == []
    assert [path for path in host.asked if not path.startswith(SITE)] == []


@pytest.mark.slow
def test_copies_under_other_paths_keep_their_own_games_and_pages(phone, host):
    names = {"/": "North", SITE: "East", f"{SITE}inner/": "South", "/other/": "West"}
    for folder, name in names.items():
        host.publish(folder)
        phone.open(folder).sees("Who is playing?")
        begin(phone, name)
        is_kept(phone, folder)
    host.publish(SITE, upgraded=True)
    phone.open(SITE).page.locator("body[data-upgraded]").wait_for(state="attached")
    host.stop()
    for folder, name in names.items():
        phone.open(f"{folder}#home").page.reload()
        phone.sees(name, "[data-game]")
        assert phone.page.locator("body[data-upgraded]").count() == (folder == SITE)


def test_a_rule_link_opens_after_the_sites_address_or_pasted(phone):
    link = "?rules=joker:-3,two:2&name=Theirs"
    phone.open(SITE + link).sees("−3", "[data-summary]")
    phone.press("Save rules")
    phone.sees("Saved as Theirs.")
    phone.tap("summary >> text=Start from other rules")
    phone.page.get_by_label("Or paste a link").fill("http://table.test/rules/card?rules=joker:-5&name=Pasted")
    phone.page.keyboard.press("Enter")
    phone.sees("−5", "[data-summary]")


@pytest.mark.slow
def test_a_full_browser_says_so_before_a_game_starts(phone):
    phone.open(SITE).page.evaluate("""() => {
      let filler = "";
      for (let size = 2 ** 22; size > 2000; size /= 2) {
        try { localStorage.filler = filler + " ".repeat(size); filler = localStorage.filler; } catch {}
      }
      localStorage.filler = filler.slice(5000);
    }""")
    begin(phone, "North")
    phone.sees("no room for another game", ".error")


def test_an_iphone_is_offered_the_home_screen_and_shares_its_copy(phone):
    phone.context.add_init_script("""Object.assign(navigator, {
      standalone: false, canShare: () => true,
      share: async ({ files }) => (window.shared = await files[0].text()),
    }); navigator.storage.persist = () => (window.persists = true);""")
    phone.open(SITE).sees("Add to Home Screen", "[data-install]")
    begin(phone, "North")
    phone.page.wait_for_function("() => window.persists")
    phone.open(f"{SITE}#/history").press("Save a copy")
    phone.sees("A copy was last saved", "[data-last-saved]")
    copy = phone.page.evaluate("shared").encode()
    for content, answer in ((copy[:-9], "damaged"), (copy, "has all of those games already")):
        file = {"name": "golf.json", "mimeType": "application/json", "buffer": content}
        phone.page.locator("input[type=file]").set_input_files(file)
        phone.sees(answer, "main [role=alert]")


@pytest.mark.slow
def test_kept_rules_carry_on_and_a_practice_game_can_be_set_aside(phone):
    phone.open(SITE).press("Change the rules")
    phone.tap("[data-rule=square]")
    phone.press("Use these rules")
    phone.page.get_by_label("Holes").select_option("3")
    phone.press("Keep these as our rules")
    begin(phone, "North", "East")
    play_out(phone)
    phone.sees("North wins")
    phone.menu("Abandon")
    phone.open(f"{SITE}#home").sees("Abandoned")
    phone.press("New game")
    expect(phone.page.get_by_label("Holes")).to_have_value("3")
    phone.press("Rules")
    phone.sees("3-hole game", "[data-summary]")
