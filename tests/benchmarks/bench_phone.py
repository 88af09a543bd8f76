"""What a phone feels, in Chromium over plain HTTP.

A first visit opens a game's keypad with an empty cache, at 1.6 Mbit/s, a 150 ms round trip and a CPU four
times slower. It ends at the first frame that names whose turn it is, which the script draws once the keys
work. It takes turns with an empty page of one stylesheet and one script, and the figures are medians of
five. Bytes include headers. Those before the keys work are of the requests that had begun by then.

A tap's cost, with the slower CPU, is its handlers plus the style, layout and paint of the frame that
follows, without the idle wait for that frame. A layout's last card is timed apart, by the clock, from its
tap to the end of the frame that shows the points: nine holes for four, and nine with the server killed.

An entry's delay runs from sending its save to the frame that shows it, on each of three other phones'
keypads. The first entry of each hole comes after a quiet spell, at a random point between polls.
"""

import random
import time
from statistics import median

from tests.benchmarks.measuring import folder, layout, p95
from tests.benchmarks.yardstick import Yardstick
from tests.support.phone import CHROMIUM, Phone, chromium
from tests.support.wire import Wire

_SLOW_LINK = {"offline": False, "latency": 150, "downloadThroughput": 200_000, "uploadThroughput": 93_750}
_USABLE = """window.usable = new Promise((done) => new MutationObserver(() => {
  if (!document.querySelector("%s")?.textContent) return;
  requestAnimationFrame(() => done(performance.now()));
}).observe(document, {childList: true, subtree: true}))"""
_FETCHED = """["navigation", "resource"].flatMap((type) => performance.getEntriesByType(type))
  .map(({startTime, transferSize}) => [startTime, transferSize])"""
_TIME_TAPS = """() => {
  Object.assign(window, {taps: [], scores: []});
  const last = () => document.querySelector(".last")?.dataset.event;
  let began, before;
  addEventListener("click", () => { [began, before] = [performance.now(), last()]; }, true);
  addEventListener("click", ({target}) => {
    const [start, handlers, scored] = [began, performance.now() - began, last() !== before];
    if (!target.matches("[data-card]")) return;
    requestAnimationFrame(() => {
      const frame = performance.now();
      const note = (end) => (scored ? scores.push(end - start) : taps.push(handlers + end - frame));
      scheduler.postTask(() => note(performance.now()), {priority: "user-blocking"});
    });
  });
}"""
_NOTE_TOTALS = """() => {
  window.shown = {};
  new MutationObserver(() => {
    const totals = [...document.querySelectorAll("[data-total-of]")];
    const seen = totals.map((total) => `${total.dataset.totalOf}:${total.textContent}`);
    requestAnimationFrame(() => { for (const each of seen) shown[each] ??= Date.now(); });
  }).observe(document.querySelector("[data-keypad]"), {childList: true, characterData: true, subtree: true});
}"""


def run(holes=9):
    if not CHROMIUM:
        yield "a phone", "not run: Chromium is not installed", ""
        return
    with folder() as data, Yardstick(data) as server, chromium() as browser:
        wire = Wire(server)

        def new_phone():
            phone = Phone(browser, server.url, reduced_motion="no-preference")
            phone.context.add_cookies(
                [{"name": n, "value": v, "url": server.url} for n, v in wire.cookies.items()]
            )
            return phone

        yield from _first_visit(new_phone, wire.start())
        yield from _delays(new_phone, wire, wire.start(), holes)
        served, alone = (new_phone().open(f"/games/{wire.start()['id']}/play") for _ in range(2))
        yield from _taps(served, holes, "with the server")
        server.kill()
        yield from _taps(alone, holes, "with no server")


def slowed(phone):
    tools = phone.context.new_cdp_session(phone.page)
    tools.send("Emulation.setCPUThrottlingRate", {"rate": 4})
    return tools


def visit(phone, path, shown="[data-whose]", first="/healthz"):
    phone.open(first)  # so that starting the browser's process for this site is not counted
    tools = slowed(phone)
    tools.send("Network.enable")
    tools.send("Network.emulateNetworkConditions", _SLOW_LINK)
    phone.page.add_init_script(_USABLE % shown)
    seconds = phone.open(path).page.evaluate("usable") / 1000
    phone.page.wait_for_timeout(1000)
    fetched = phone.page.evaluate(_FETCHED)
    phone.context.close()
    early = [size for began, size in fetched if began <= seconds * 1000]
    return seconds, sum(early), len(early)


def _first_visit(new_phone, game):
    paths = f"/games/{game['id']}/play", "/bare/empty/page.html"
    keypad, empty = zip(*([visit(new_phone(), path) for path in paths] for _ in range(5)), strict=True)
    (seconds, size, requests), floor = (
        map(median, zip(*keypad, strict=True)),
        median(each[0] for each in empty),
    )
    yield (
        "first visit to a usable keypad",
        f"{seconds:.2f} s: {seconds / floor:.2f} times an empty page ({floor:.2f} s)",
        "1.4 times",
    )
    yield "its bytes and requests, before the keys work", f"{size / 1000:.1f} kB in {requests}", "40 kB"


def _taps(phone, holes, how):
    chance = random.Random(6)
    slowed(phone)
    phone.page.evaluate(_TIME_TAPS)
    for hole in range(holes):
        if hole:
            phone.tap("[data-next-hole]")
        for _ in range(4):
            phone.cards(layout(chance))
    scores = phone.page.wait_for_function(f"() => scores.length === {holes * 4} && scores").json_value()
    taps = phone.page.evaluate("taps")
    phone.context.close()
    rows = (("tap to card drawn", taps, "16.7 ms"), ("last card to points", scores, "50 ms"))
    for what, times, target in rows:
        yield (
            f"{what}, {how}",
            f"p95 {p95(times):.1f} ms, median {median(times):.1f} ms, of {len(times)}",
            target,
        )


def _delays(new_phone, wire, game, holes):
    phones, chance = [new_phone().open(f"/games/{game['id']}/play") for _ in range(3)], random.Random(7)
    first, later = [], []
    for phone in phones:
        phone.page.evaluate(_NOTE_TOTALS)
    for hole in range(1, holes + 1):
        for seat in (1, 2, 3, 4):
            time.sleep(chance.uniform(0, 2 if seat == 1 else 0.3))
            sent = time.time() * 1000
            wire.enter(game, hole, seat, points=seat)
            for phone in phones:
                shown = phone.page.wait_for_function(
                    "(at) => shown[at]", arg=f"{seat}:{hole * seat}", polling=50
                ).json_value()
                (first if seat == 1 else later).append((shown - sent) / 1000)
    for phone in phones:
        phone.context.close()
    yield "save to other phones, mid-hole", f"p95 {p95(later):.2f} s, of {len(later)}", "0.5 s"
    yield "the same after a quiet spell", f"p95 {p95(first):.2f} s, of {len(first)}", "2.5 s"
