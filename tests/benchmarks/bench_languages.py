"""German against English.

First visits are measured as in bench_phone.py and bench_site.py, in turns, as medians of seven. Pages are
every screen of tests/support/tour.py, asked of the app in this process, in turns, as medians of forty.
"""

import time
from statistics import median

from tests.benchmarks.bench_phone import visit
from tests.benchmarks.bench_site import SITE
from tests.benchmarks.measuring import folder
from tests.support.phone import CHROMIUM, Phone, chromium
from tests.support.server import Server
from tests.support.static_host import StaticHost
from tests.support.tour import Tour

_TARGET = "10% more"


def run():
    with folder() as data, Server(data) as server:
        tour = Tour(server)
        yield from _pages(tour)
        if not CHROMIUM:
            return
        with chromium() as browser, StaticHost(SITE) as host:

            def keypad(locale):
                return visit(tour.admit(Phone(browser, server.url, locale=locale)), tour.screens["play"])

            def site(locale):
                return visit(Phone(browser, host.url, locale=locale), SITE, "[data-start]", f"{SITE}192.png")

            yield from _first_visit("the keypad", keypad)
            yield from _first_visit("the static site", site)


def _first_visit(what, visit_in):
    english, german = zip(*((visit_in("en-GB"), visit_in("de-DE")) for _ in range(7)), strict=True)
    for at, (name, unit, scale) in enumerate((("time", "s", 1), ("bytes", "kB", 1000))):
        usual, own = (median(each[at] for each in visits) / scale for visits in (english, german))
        figures = f"{own:.2f} {unit} against {usual:.2f} {unit}: {own / usual - 1:+.0%}"
        yield f"first visit to {what}, {name}", figures, _TARGET


def _pages(tour):
    def once(url, code):
        began = time.perf_counter()
        assert tour.client.http.get(url, headers={"Accept-Language": code}).status_code < 400
        return time.perf_counter() - began

    slower = {}
    for name, url in tour.screens.items():
        english, german = zip(*((once(url, "en"), once(url, "de")) for _ in range(40)), strict=True)
        slower[name] = median(german) / median(english) - 1
    worst = sorted(slower, key=slower.get, reverse=True)[:3]
    yield f"the median of {len(slower)} pages", f"{median(slower.values()):+.0%}", _TARGET
    yield "the pages that slow most", ", ".join(f"{name} {slower[name]:+.0%}" for name in worst), _TARGET
