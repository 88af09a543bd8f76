"""Phones unlike the one that the other tests use."""

import re

from tests.support.client import FOUR


def test_a_home_screen_app_gets_a_file_without_leaving_its_page(phone):
    phone.context.add_init_script("navigator.standalone = true")
    phone.start()
    navigations = []
    phone.open("/transfer").page.on(
        "request", lambda it: it.is_navigation_request() and navigations.append(it.url)
    )
    with phone.page.expect_download() as download:
        phone.tap("a.file >> nth=0")
    assert (download.value.suggested_filename, download.value.url[:5]) == ("golf-our-table.json", "blob:")
    assert navigations == []


def test_a_browser_without_layers_gets_readable_pages(new_phone):
    def as_if_old(route):
        style = route.fetch(url=route.request.url.replace("table.test", "127.0.0.1")).text()
        style = style.replace("@layer", "@unknown").replace("not (color: revert-layer)", "(color: red)")
        route.fulfill(body=style, content_type="text/css")

    phone = new_phone()
    game = phone.start(FOUR)
    phone.context.route(re.compile(r"\.css$"), as_if_old)
    for url in ("/", f"/games/{game['id']}", "/history", "/club"):
        phone.open(url)
        assert max(icon.bounding_box()["width"] for icon in phone.page.locator(".icon:visible").all()) == 24
        assert phone.overflow()[0] == 0
