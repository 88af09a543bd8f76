"""Markup, quotes and formulas in every name and note stay text, wherever they come out."""

import csv
import io
import re
from functools import cache
from xml.etree import ElementTree

import openpyxl
import pytest
from bs4 import BeautifulSoup

from scorekeeper.web.middleware.assets import Assets
from tests.support.everything import Everything
from tests.support.server import ROOT

# A tag, ways out of an attribute and of a script, a template and an entity, in under 40 characters.
MARKUP = "'\" onx=1></script><evil>{{z}}&lt;"
FORMULA_SIGNS = "=+-@"


@pytest.mark.parametrize("signs", ["=+", "-@"])
@pytest.mark.slow
def test_every_page_chart_picture_header_and_export(app, signs):
    club = Everything(app, lambda what: f"{signs[what == 'two']}{MARKUP}{what}")
    kinds_showing_it = set()
    for request in club.requests():
        if request.method != "GET" or request.endpoint in ("asset", "site.worker"):
            continue
        response = club.owner.get(request.url, follow_redirects=True)
        assert response.status_code == 200, request
        assert not re.search(r"[<>]|\" onx", str(response.headers)), request
        kind = re.search("html|svg|csv|sheet|json|$", response.mimetype)[0] or request.url.rpartition(".")[2]
        if MARKUP in _READERS[kind](response):
            kinds_showing_it.add(kind)
    assert kinds_showing_it >= {"html", "svg", "csv", "sheet", "json"}


@cache
def _built():
    assets = Assets(ROOT / "static")
    return {assets[name].body.decode() for name in assets.files if not name.startswith("icons/")}


def _html(response):
    page = BeautifulSoup(response.text, "html.parser")
    for code in page.select("script, style"):
        if code.string in _built():  # the play page's own are inline
            code.decompose()
    assert "<evil" not in response.text and not page.select("style, [style]"), response.request.url
    for tag in page.find_all():
        assert not any(name.startswith("on") for name in tag.attrs), (response.request.url, tag)
    for script in page.select("script"):
        assert script.get("src", "").startswith("/static/") or script["type"] == "application/json"
    return page.get_text()


def _svg(response):
    picture = ElementTree.fromstring(response.data)
    assert not any("evil" in each.tag or "onx" in each.attrib for each in picture.iter())
    return "".join(picture.itertext())


def _csv(response):
    cells = [cell for row in csv.reader(io.StringIO(response.data.decode("utf-8-sig"))) for cell in row]
    assert [cell for cell in cells if re.match(rf"[{re.escape(FORMULA_SIGNS)}](?!\d+$)", cell)] == []
    return "".join(cells)


def _sheet(response):
    book = openpyxl.load_workbook(io.BytesIO(response.data))
    cells = [cell for sheet in book for row in sheet.iter_rows() for cell in row if "evil" in str(cell.value)]
    assert {cell.data_type for cell in cells} == {"s"}
    return "".join(cell.value for cell in cells)


def _json(response):
    def texts(value):
        if isinstance(value, dict | list):
            return "".join(map(texts, value.values() if isinstance(value, dict) else value))
        return str(value)

    data = response.get_json(force=True)
    assert "<evil" not in data.get("html", "")
    return texts(data)


_READERS = {"html": _html, "svg": _svg, "csv": _csv, "sheet": _sheet, "json": _json, "bgsplay": _json}
