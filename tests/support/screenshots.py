"""Makes the README's pictures: `python -m tests.support.screenshots`.

Given a folder, it also photographs every screen there, at each size, in both themes, empty and
crowded, and at 200% text.
"""

import sys
from pathlib import Path
from tempfile import TemporaryDirectory

from tests.support.phone import Phone, chromium
from tests.support.play_states import play_states
from tests.support.server import ROOT, Server
from tests.support.tour import CROWD, EMPTY, Tour

SIZES = {
    "small": (360, 640),
    "phone": (390, 844),
    "landscape": (640, 360),
    "tablet": (820, 1180),
    "desktop": (1280, 720),
}
LOOKS = {"large": ("light", "200%"), "dark": ("dark", ""), "light": ("light", "")}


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


def gallery(phone, names, folder):
    """`names` brings each screen up as it gives its name."""
    usual = phone.page.viewport_size
    for name in names:
        for size, (width, height) in SIZES.items():
            phone.page.set_viewport_size({"width": width, "height": height})
            for look, (theme, text) in LOOKS.items():
                phone.page.emulate_media(color_scheme=theme)
                phone.page.evaluate("(size) => { document.documentElement.style.fontSize = size }", text)
                phone.page.screenshot(path=folder / f"{size}-{look}-{name}.png")
        phone.page.set_viewport_size(usual)


def main(folder=None):
    with TemporaryDirectory() as data, Server(data) as server, chromium() as browser:
        ordinary = Tour(server)
        if folder:
            empty = {url.strip("/").replace("/", "-") or "home": url for url in EMPTY}
            phone = Phone(browser, server.url)
            gallery(phone, phone.visits(empty), Path(folder, "empty"))
            gallery(phone, play_states(phone), Path(folder, "play"))
            for name, tour in (("ordinary", ordinary), ("crowded", Tour(server, CROWD))):
                phone = tour.admit(Phone(browser, server.url))
                gallery(phone, phone.visits(tour.screens), Path(folder, name))
        readme(browser, ordinary, ROOT / "docs/screens")


if __name__ == "__main__":
    main(*sys.argv[1:])
