"""The static site in Chromium, from a host that uses gzip.

Its first visit is measured as bench_phone.py's is, up to the frame that shows New game. The bytes are the
page's own requests: once it shows, the service worker asks again for what it keeps.

Home is opened with the CPU slowed four times, from the service worker, with nine-hole games of four whose
cards were all entered, eight to a night. It ends at the frame that shows the nights. The figures are medians
of five, by the clock and by the processor time of the page's thread with no slowing.
"""

from statistics import median

from tests.benchmarks.bench_phone import slowed, visit
from tests.benchmarks.yardstick import EMPTY
from tests.support.alone import on_site
from tests.support.phone import CHROMIUM, Phone, chromium
from tests.support.static_host import StaticHost

SITE = "/scorekeeper/"
_GAMES = """
const { scorePlace } = await load("ledger/places.ts");
const site = phone().start(["North", "East", "South", "West"], {});
const [first] = site.club.copies, { places, plan, seats } = site.game;
const deck = Object.keys(plan.cards).filter((card) => card !== "X");
const row = () => [0, 1, 2].map(() => deck[Math.floor(random() * deck.length)]).join(" ");
site.club.shelf.drop(first.ref);
for (let at = 0; at < data.games; at++) {
  for (let hole = 1; hole <= 9; hole++)
    for (const { key } of seats) places[scorePlace(hole, key, false)] = { layout: `${row()} / ${row()}` };
  const started_at = new Date(Date.UTC(2021, 0, 1 + 7 * (at >> 3), 12 + (at % 8))).toISOString();
  const [ref, uid] = [site.ledger.newKey(), site.ledger.newKey() + site.ledger.newKey()];
  site.club.keep({ ...first, ref, uid, started_at, night: started_at.slice(0, 10) }, places);
}
return site.stored;
"""
_HOME_SHOWN = """window.shown = new Promise((done) => new MutationObserver(() => {
  if (document.querySelector(".night")) requestAnimationFrame(() => done(performance.now()));
}).observe(document, {childList: true, subtree: true}))"""


def run(games=2000):
    if not CHROMIUM:
        yield "the static site", "not run: Chromium is not installed", ""
        return
    with StaticHost(SITE) as host, chromium() as browser:
        host.files |= {f"/empty/{name}": text.encode() for name, (_, text) in EMPTY.items()}
        yield from _first_visit(lambda: Phone(browser, host.url, reduced_motion="no-preference"))
        yield from _home(Phone(browser, host.url), games)


def _first_visit(new_phone):
    pages = (SITE, "[data-start]"), ("/empty/page.html", "[data-whose]")
    visits = ([visit(new_phone(), *page, first="/empty/style.css") for page in pages] for _ in range(5))
    site, empty = zip(*visits, strict=True)
    seconds, size, requests = map(median, zip(*site, strict=True))
    floor = median(each[0] for each in empty)
    yield (
        "first visit",
        f"{seconds:.2f} s: {seconds / floor:.2f} times an empty page ({floor:.2f} s)",
        "1.6 times",
    )
    yield "its bytes and requests", f"{size / 1000:.1f} kB in {requests}", "60 kB"


def _home(phone, games):
    stored = on_site(_GAMES, games=games)
    page = phone.open(SITE).page
    page.wait_for_function("() => navigator.serviceWorker.controller")
    page.evaluate("(items) => { for (const name in items) localStorage[name] = items[name]; }", stored)
    page.add_init_script(_HOME_SHOWN)
    tools = phone.context.new_cdp_session(page)
    tools.send("Performance.enable", {"timeDomain": "threadTicks"})

    def opened():
        page.reload()
        milliseconds = page.evaluate("shown")
        metrics = {each["name"]: each["value"] for each in tools.send("Performance.getMetrics")["metrics"]}
        return milliseconds / 1000, metrics["TaskDuration"]

    phone.open(f"{SITE}#home")
    work = median(opened()[1] for _ in range(5))
    slowed(phone)
    seconds = median(opened()[0] for _ in range(5))
    yield f"Home with {games:,} games", f"{seconds:.2f} s, from {work:.3f} s of processor time", "0.5 s"
    characters = sum(len(name) + len(text) for name, text in stored.items())
    yield "what those take", f"{characters:,} characters", "about 5,000,000"
