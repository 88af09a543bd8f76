"""Phones unlike the one that the other tests use."""

import re

import pytest

from tests.support.client import FOUR


@pytest.mark.slow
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
