"""A phone, played in the system's Chromium."""

import json
import os
import re
import shutil
import time
from contextlib import contextmanager
from functools import partial

from playwright.sync_api import Page, expect, sync_playwright

from scorekeeper.golf.words import t
from tests.support.client import FOUR

_NAMES = ("chromium-headless-shell", "chromium", "chromium-browser", "google-chrome")
CHROMIUM = os.getenv("CHROMIUM") or next(filter(None, map(shutil.which, _NAMES)), None)
# Every name but the test's own fails to resolve, so nothing leaves this machine.
_FLAGS = [
    "--host-resolver-rules=MAP table.test 127.0.0.1, MAP localhost 127.0.0.1, "
    "MAP * ~NOTFOUND, EXCLUDE 127.0.0.1",
    *("--no-proxy-server", "--disable-gpu", "--disable-quic", "--disable-background-networking"),
]
_FETCH = """async ([method, url, body]) => {
  const response = await fetch(url, {method, body, headers: {"Content-Type": "application/json"}});
  return response.json();
}"""
_IS_WHOLE = """() => !document.querySelector("[data-script]")
  || performance.getEntriesByType("resource").some(({name}) => name.includes("screens.js"))"""
_IS_DRAWN = """() => document.querySelector("main")?.innerText.trim() !== ''"""
_LARGE_TEXT = (
    "addEventListener('DOMContentLoaded', () => { document.documentElement.style.fontSize = '200%' })"
)

expect.set_options(timeout=20_000)


@contextmanager
def chromium():
    with sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=CHROMIUM, args=_FLAGS)
        yield browser
        browser.close()


class Profile:
    """Stands in for a browser. What a phone stores and caches in it is there for the next phone."""

    def __init__(self, browser, folder):
        launch = browser.browser_type.launch_persistent_context
        self.new_context = partial(launch, folder, executable_path=CHROMIUM, args=_FLAGS)


class _Navigation:
    """Playwright's tap, unlike its click, returns before the page that it asked for has begun to load."""

    def __init__(self, page: Page) -> None:
        self.page, self.under_way = page, False
        self.tools = page.context.new_cdp_session(page)
        self.tools.on("Page.frameRequestedNavigation", self._asked)
        self.tools.on("Page.frameStoppedLoading", self._ended)  # also when it proves to be a download
        self.tools.send("Page.enable")

    def _asked(self, event: dict[str, str]) -> None:
        self.under_way |= event["disposition"] == "currentTab"

    def _ended(self, _: dict[str, str]) -> None:
        self.under_way = False

    def finish(self) -> None:
        self.tools.send("Page.enable")  # its answer comes after any event that the tap caused
        deadline = time.monotonic() + 20
        while self.under_way:
            assert time.monotonic() < deadline, f"A tap on {self.page.url} led to a page that never loaded."
            self.page.wait_for_timeout(5)  # Playwright delivers events only during a call
        self.page.wait_for_load_state()


class Phone:
    """Counts its taps, and collects every script error and policy violation in `errors`."""

    def __init__(self, browser, url, width=360, height=640, **options):
        options = {"has_touch": True, "is_mobile": True, "reduced_motion": "reduce", **options}
        self.context = browser.new_context(
            base_url=url, viewport={"width": width, "height": height}, **options
        )
        self.context.set_default_timeout(20_000)
        self.taps, self.errors, self._navigations = 0, [], {}
        self.page = self.new_tab()

    def new_tab(self):
        page = self.context.new_page()
        self._navigations[page] = _Navigation(page)
        page.on("pageerror", lambda error: self.errors.append(str(error)))
        page.on(
            "console", lambda line: "Content Security Policy" in line.text and self.errors.append(line.text)
        )
        return page

    def open(self, url):
        self.page.goto(url)
        return self

    def visits(self, screens):
        """Opens each address, and yields its name once the screen is there."""
        for name, url in screens.items():
            self.open(url).page.wait_for_function(_IS_DRAWN)
            yield name

    def tap(self, target):
        """`target` is a selector or a locator. Returns once any page that it leads to has loaded."""
        (self.page.locator(target) if isinstance(target, str) else target).tap()
        self.taps += 1
        self.page.locator("body[aria-busy]").wait_for(state="detached")  # a link asks for the server first
        self._navigations[self.page].finish()

    def press(self, name):
        """Tap the button or link of this name."""
        button, link = (self.page.get_by_role(role, name=name, exact=True) for role in ("button", "link"))
        self.tap(button.or_(link))

    def cards(self, layout):
        for card in layout.replace("/", " ").split():
            self.tap(f'button[data-card="{card}"]')

    def seat(self, *names):
        """On New game."""
        for name in names:
            self.page.locator("[data-new-player]").fill(name)
            self.page.keyboard.press("Enter")

    def menu(self, *rows):
        """Open the menu, and tap the rows that begin with these words."""
        self.press(t("Menu"))
        for row in rows:
            self.tap(self.page.locator("[data-pause] :is(.row, summary)", has_text=re.compile(rf"^\s*{row}")))

    def enlarge_text(self):
        """To 200%, from the next page on."""
        self.context.add_init_script(_LARGE_TEXT)
        return self

    def kept(self):
        """Wait until the play page would open with no server."""
        self.page.wait_for_function("() => localStorage['v3:page']")

    def go_offline(self):
        """Once the page is whole: the keypad comes before the other screens."""
        self.page.wait_for_function(_IS_WHOLE)
        self.context.set_offline(True)

    def sees(self, text, within="body"):
        expect(self.page.locator(within)).to_contain_text(text, use_inner_text=True)

    def saved(self):
        expect(self.page.locator("[data-sync]")).to_have_text(t("Saved"))

    def api(self, method, path, body=None):
        return self.page.evaluate(_FETCH, [method, f"/api/v1/{path}", body and json.dumps(body)])

    def start(self, players=FOUR, preset="standard", **rules):
        """Start a game without the form, open its keypad, and return the game."""
        self.open("/")
        game = self.api("POST", "games", {"players": list(players), "preset": preset, "rules": rules})
        self.open(f"/games/{game['id']}/play")
        return game

    def enter(self, game, *holes, first=1):
        """Fill holes without the keypad. Each is an entry for each seat, with None for one left out."""
        for hole, entries in enumerate(holes, first):
            for seat, entry in enumerate(entries, 1):
                if entry is not None:
                    body = {"layout" if isinstance(entry, str) else "points": entry}
                    assert "error" not in self.api(
                        "PUT", f"games/{game['id']}/holes/{hole}/seats/{seat}", body
                    )

    def overflow(self):
        """How far the page scrolls sideways and downwards."""
        root = "document.documentElement"
        size = self.page.viewport_size
        width, height = self.page.evaluate(f"[{root}.scrollWidth, {root}.scrollHeight]")
        return width - size["width"], height - size["height"]
