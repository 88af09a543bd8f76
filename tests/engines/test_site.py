"""The static site in WebKit and Firefox, from a plain host under a path."""

from contextlib import ExitStack

import pytest
from selenium.webdriver.common.by import By
from selenium.webdriver.common.keys import Keys
from selenium.webdriver.support.expected_conditions import staleness_of

from tests.support import engines
from tests.support.alone import club_totals
from tests.support.static_host import StaticHost
from tests.support.transfer import send

SITE = "/scorekeeper/"
_CATCH_THE_FILE = """
URL.createObjectURL = (file) => file.text().then((text) => (window.saved = text));
HTMLAnchorElement.prototype.click = () => {};
"""


def reload(window):
    """Firefox's driver forces its own reloads, which pass the service worker by."""
    is_gone = staleness_of(window.driver.find_element(By.TAG_NAME, "html"))
    window.run("setTimeout(() => location.reload())")
    window.until(lambda: is_gone(window.driver), "Reload")


@pytest.mark.parametrize("engine", [engines.webkit, engines.firefox], ids=lambda engine: engine.__name__)
def test_a_game_outlasts_the_host_a_restart_reload_and_an_upgrade_and_goes_into_a_club(
    engine, client, tmp_path
):
    with StaticHost(SITE) as host, ExitStack() as browser:
        window = browser.enter_context(engine(host, tmp_path)).open(SITE)
        window.sees("Who is playing?")
        for name in ("North", "East"):
            window.driver.find_element(By.CSS_SELECTOR, "[data-new-player]").send_keys(name, Keys.RETURN)
            window.sees(name, ".lineup")
        window.tap("[data-start]")
        window.cards("7 K 4 7 2 A  Q 3")
        window.until(lambda: window.run("return Boolean(navigator.serviceWorker.controller)"), "a kept page")

        host.stop()
        if engine is engines.firefox:
            browser.close()
            window = browser.enter_context(engine(host, tmp_path))
        else:  # under automation it keeps nothing on disk
            window.driver.get("about:blank")
        window.open(SITE).cards("10 Q")
        reload(window)
        window.cards("4 5")
        window.sees("22", '[data-total-of="2"]')
        assert window.overflow() == 0

        host.publish(SITE, upgraded=True)
        host.start()
        reload(window)
        window.until(lambda: window.driver.find_elements(By.CSS_SELECTOR, "[data-upgraded]"), "the upgrade")
        window.sees("22", '[data-total-of="2"]')

        window.open(f"{SITE}#/history").run(_CATCH_THE_FILE)
        window.tap("[data-save-copy]")
        file = window.until(lambda: window.run("return window.saved"), "the saved copy")
    assert send(client, file).json["added"] == 1
    assert club_totals(client) == [{"North": 3, "East": 22}]
