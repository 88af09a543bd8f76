"""A trip with no server, in Chromium over plain HTTP, with a CPU four times slower.

Opening /play runs from the start of the navigation, in a browser that has just been restarted, to the first
frame that names whose turn it is. It is the median of five.

The twenty games have four players and nine holes of cards, and are all rematches of one another. They are
timed from opening /play with the server back, on the slow link, until the page says Saved.

Home is opened like /play, with 500 such games that the server holds too. They are copies of the twenty,
on other nights, and the time runs to the first frame with a night's leaderboard.
"""

import random
import time
from statistics import median

from tests.benchmarks.measuring import folder, layout
from tests.support.phone import CHROMIUM, Phone, Profile, chromium
from tests.support.server import Server

_GAMES, _HELD = 20, 500
_SLOW_LINK = {"offline": False, "latency": 150, "downloadThroughput": 200_000, "uploadThroughput": 93_750}
_USABLE = """window.usable = new Promise((done) => new MutationObserver(() => {
  if (document.querySelector("SHOWN")?.textContent) requestAnimationFrame(() => done(performance.now()));
}).observe(document, {childList: true, subtree: true}))"""
_MULTIPLY = """(count) => {
  const names = Object.keys(localStorage).filter((name) => name.startsWith("v3:game:"));
  for (let at = names.length; at < count; at++) {
    const started_at = new Date(Date.now() - (at >> 2) * 7 * 86400000).toISOString();
    const own = {ref: `r${at}`, id: `i${at}`, uid: `u${at}`, night: started_at.slice(0, 10), started_at};
    const game = JSON.parse(localStorage[names[at % names.length]]);
    localStorage[`v3:game:r${at}`] = JSON.stringify({...game, ...own});
  }
}"""
_PLAY = """(games) => {
  const press = (selector) => document.querySelector(selector).click();
  for (const holes of games) {
    document.querySelector("[data-rematch]")?.click();
    for (const cards of holes) {
      for (const card of cards) press(`button[data-card="${card}"]`);
      document.querySelector("[data-next-hole]")?.click();
    }
  }
}"""


def run(games=_GAMES):
    if not CHROMIUM:
        yield "a trip", "not run: Chromium is not installed", ""
        return
    with folder() as data, Server(data / "server") as server, chromium() as browser:

        def restarted():
            return Phone(Profile(browser, data / "profile"), server.url)

        phone = restarted()
        phone.start()
        phone.page.wait_for_function("() => localStorage['v3:page']")
        server.kill()
        phone.context.close()
        opening = median(_opening(restarted()) for _ in range(5))
        yield "opening /play with no server", f"{opening / 1000:.2f} s", "0.4 s"

        phone, chance = restarted().open("/play"), random.Random(1)
        for _ in range(games):
            phone.page.evaluate(_PLAY, [[_hole(chance) for _ in range(9)]])
        address = phone.page.url
        phone.context.close()
        opening = median(_opening(restarted(), "[data-winner]", address) for _ in range(5))
        yield f"the same, with {games} games waiting", f"{opening / 1000:.2f} s", "0.4 s"

        server.start()
        phone = restarted()
        _slowed(phone).send("Network.emulateNetworkConditions", _SLOW_LINK)
        began = time.perf_counter()
        phone.open(address).page.locator("[data-sync=saved]").wait_for(timeout=120_000)
        took = time.perf_counter() - began
        assert [game["status"] for game in phone.api("GET", "games")["games"]] == ["finished"] * games
        phone.context.close()
        yield f"{games} waiting games sent, on the slow link", f"{took:.1f} s", "15 s"

        server.kill()
        phone = restarted().open("/play")
        phone.page.evaluate(_MULTIPLY, _HELD)
        phone.context.close()
        opening = median(_opening(restarted(), ".night .ranking", "/") for _ in range(5))
        yield f"Home, with {_HELD} games on the phone", f"{opening / 1000:.2f} s", "0.5 s"


def _slowed(phone):
    phone.open("data:,")  # so that starting the browser is not counted
    tools = phone.context.new_cdp_session(phone.page)
    tools.send("Emulation.setCPUThrottlingRate", {"rate": 4})
    tools.send("Network.enable")
    return tools


def _hole(chance):
    return " ".join(layout(chance) for _ in range(4)).replace("/", "").split()


def _opening(phone, shown="[data-whose]", path="/play"):
    _slowed(phone)
    phone.page.add_init_script(_USABLE.replace("SHOWN", shown))
    took = phone.open(path).page.evaluate("usable")
    phone.context.close()
    return took
