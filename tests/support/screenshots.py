"""Makes the README's pictures: `python -m tests.support.screenshots`.

Given a folder, it also photographs every screen there, at each size, in both themes, empty and crowded.
"""

import sys
from pathlib import Path
from tempfile import TemporaryDirectory

from tests.support.phone import Phone, chromium
from tests.support.server import ROOT, Server
from tests.support.tour import CROWD, EMPTY, Tour

SIZES = {
    "small": (360, 640),
    "phone": (390, 844),
    "landscape": (640, 360),
    "tablet": (820, 1180),
    "desktop": (1280, 720),
}


def readme(browser, tour, folder):
    phone = tour.admit(Phone(browser, tour.server.url, device_scale_factor=1.5))
    for name in ("scorecard", "rules"):
        phone.open(tour.screens[name] if name == "scorecard" else "/rules?rules=jokers")
        phone.page.screenshot(path=folder / f"{name}.png")
    phone.open(tour.screens["play"]).cards("7 K 4 7 2 A Q 3 K Q")
    phone.saved()
    phone.page.screenshot(path=folder / "keypad.png")
    phone.page.emulate_media(color_scheme="dark")
    phone.open(tour.screens["winner"]).page.screenshot(path=folder / "winner.png")


def gallery(phone, screens, folder):
    for name, url in screens.items():
        phone.open(url)
        for size, (width, height) in SIZES.items():
            phone.page.set_viewport_size({"width": width, "height": height})
            for theme in ("light", "dark"):
                phone.page.emulate_media(color_scheme=theme)
                phone.page.screenshot(path=folder / f"{size}-{theme}-{name}.png")


def main(folder=None):
    with TemporaryDirectory() as data, Server(data) as server, chromium() as browser:
        ordinary = Tour(server)
        if folder:
            empty = {url.strip("/").replace("/", "-") or "home": url for url in EMPTY}
            gallery(Phone(browser, server.url), empty, Path(folder, "empty"))
            for name, tour in (("ordinary", ordinary), ("crowded", Tour(server, CROWD))):
                gallery(tour.admit(Phone(browser, server.url)), tour.screens, Path(folder, name))
        readme(browser, ordinary, ROOT / "docs/screens")


if __name__ == "__main__":
    main(*sys.argv[1:])
