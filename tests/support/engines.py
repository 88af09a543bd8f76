"""WebKit and Firefox, driven through selenium. Neither can reach any host but the test's own server."""

import os
import shutil
import subprocess
from contextlib import contextmanager
from pathlib import Path

from selenium import webdriver
from selenium.common.exceptions import StaleElementReferenceException
from selenium.webdriver.common.by import By
from selenium.webdriver.support.ui import WebDriverWait

os.environ |= {"SE_OFFLINE": "true", "SE_AVOID_STATS": "true", "no_proxy": "localhost,127.0.0.1"}
WIDTH, HEIGHT = 360, 640
_QUIET_FIREFOX = {
    "network.dns.forceResolve": "127.0.0.1",
    "network.proxy.type": 0,
    "network.trr.mode": 5,
    "dom.security.https_first": False,
    **dict.fromkeys(("toolkit.telemetry.enabled", "app.update.auto", "app.normandy.enabled"), False),
    **dict.fromkeys(
        ("network.captive-portal-service.enabled", "network.connectivity-service.enabled"), False
    ),
}


@contextmanager
def firefox(server, folder):
    options = webdriver.FirefoxOptions()
    options.binary_location, options.enable_bidi = shutil.which("firefox-esr"), True
    (folder / "profile").mkdir(exist_ok=True)
    for argument in ("-headless", "-profile", str(folder / "profile")):
        options.add_argument(argument)
    for name, value in _QUIET_FIREFOX.items():
        options.set_preference(name, value)
    with webdriver.Firefox(options, webdriver.FirefoxService(shutil.which("geckodriver"))) as driver:
        size = {"width": WIDTH, "height": HEIGHT}
        driver.browsing_context.set_viewport(context=driver.current_window_handle, viewport=size)
        yield Window(driver, server.url)


@contextmanager
def webkit(server, folder):
    """Under automation it keeps nothing on disk, and so has no HTTP cache."""
    options = webdriver.WebKitGTKOptions()
    options.binary_location, *arguments = _mini_browser(server)
    for argument in ("--automation", *arguments):
        options.add_argument(argument)
    with _desktop(folder) as environment:
        service = webdriver.WebKitGTKService(shutil.which("WebKitWebDriver"), env=environment)
        with webdriver.WebKitGTK(options, service) as driver:
            driver.set_window_size(WIDTH, HEIGHT + 40)
            yield Window(driver, server.url)


@contextmanager
def webkit_by_itself(server, folder, path):
    """Open on one address with nobody driving it, and keeping its cache in `folder`."""
    command = [*_mini_browser(server), server.url + path]
    with _desktop(folder) as environment, _running(command, env=environment):
        yield


def _mini_browser(server):
    """The server stands as its proxy, which is how `table.test` is found."""
    return [str(next(Path("/usr/lib").glob("*/webkit2gtk-4.1/MiniBrowser"))), f"--proxy={server.local_url}"]


@contextmanager
def _desktop(folder):
    (folder / "gtk-3.0").mkdir(exist_ok=True)
    # Without this the window goes no narrower than 447 px.
    (folder / "gtk-3.0/gtk.css").write_text("* { min-width: 0; padding: 0; margin: 0; }")
    with _running(["Xvfb", "-displayfd", "1", "-nolisten", "tcp", "-screen", "0", "800x1000x24"]) as display:
        own = {f"XDG_{kind}_HOME": str(folder) for kind in ("CONFIG", "CACHE", "DATA")}
        yield os.environ | own | {"DISPLAY": f":{display.stdout.readline().strip()}"}


@contextmanager
def _running(command, **options):
    with subprocess.Popen(
        command, stdout=subprocess.PIPE, stderr=subprocess.DEVNULL, text=True, **options
    ) as process:
        try:
            yield process
        finally:
            process.terminate()


class Window:
    def __init__(self, driver, url):
        self.driver, self.url = driver, url

    def open(self, path):
        self.driver.get(self.url + path)
        return self

    def until(self, condition, what):
        wait = WebDriverWait(self.driver, 30, 0.05, [StaleElementReferenceException])
        return wait.until(lambda _: condition(), what)

    def run(self, script, *arguments):
        return self.driver.execute_script(script, *arguments)

    def tap(self, selector):
        """Once it is on show, and takes taps."""

        def ready():
            shown = (
                each for each in self.driver.find_elements(By.CSS_SELECTOR, selector) if each.is_displayed()
            )
            return next(
                (each for each in shown if each.value_of_css_property("pointer-events") != "none"), None
            )

        self.until(lambda: not self.run("return document.querySelector('.shield')"), "the last tap to pass")
        target = self.until(ready, selector)
        self.run("arguments[0].scrollIntoView({block: 'center'})", target)
        target.click()

    def cards(self, layout):
        for card in layout.replace("/", " ").split():
            self.tap(f'button[data-card="{card}"]')

    def sees(self, text, within="body"):
        read = "return [...document.querySelectorAll(arguments[0])].map((each) => each.innerText).join()"
        self.until(lambda: text in self.run(read, within), f"{text} in {within}")

    def overflow(self):
        return self.run("return document.documentElement.scrollWidth - document.documentElement.clientWidth")
