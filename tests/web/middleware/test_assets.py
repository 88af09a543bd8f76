import gzip
import re

from scorekeeper.web import scripts
from tests.support.client import soup
from tests.support.server import ROOT


def test_a_script_arrives_whole_compressed_and_cached_for_good(client):
    url = soup(client.page("/history")).select_one("script[src]")["src"]
    response = client.get(url, headers={"Accept-Encoding": "gzip"})
    assert "immutable" in response.headers["Cache-Control"]
    built = (ROOT / "static/built/js/site.js").read_bytes().decode()
    assert gzip.decompress(response.data).decode() == scripts.translated(built)


def test_a_script_has_its_readers_words_in_place_of_the_english(client, made_up_language):
    def script(code):
        page = client.get("/history", headers={"Accept-Language": code})
        return client.get(soup(page).select_one("script[src]")["src"]).text

    own = made_up_language.messages.gettext("Kept on this phone")
    assert [(own in text, "Kept on this phone" in text) for text in map(script, ("el", "en"))] == [
        (True, False),
        (False, True),
    ]
    assert "MESSAGE(" not in script("el") + script("en")


def test_an_old_fingerprint_is_never_cached_as_the_new_file(client):
    assert "immutable" not in client.get("/static/old/js/site.js").headers["Cache-Control"]
    assert client.get("/static/old/../pyproject.toml").status_code == 404


def test_the_manifests_icons_exist(client):
    icons = client.get("/manifest.webmanifest").json["icons"]
    assert {client.get(icon["src"]).mimetype for icon in icons} == {"image/png"}


def test_no_pages_own_styles_take_a_name_that_every_page_has():
    def named(sheet):
        text = (ROOT / "static/css" / sheet).read_text(encoding="utf-8")
        imported = map(named, re.findall(r'@import "(.+)";', text))
        return set(
            re.findall(r"^ *\.([\w-]+) \{", re.sub(r"(?ms)^  @.*?^  }", "", text), re.MULTILINE)
        ).union(*imported)

    linked = "".join(page.read_text(encoding="utf-8") for page in (ROOT / "templates").rglob("*.html"))
    sheets = set(re.findall(r'href="{{ asset\(\'css/([\w.-]+)', linked)) - {"app.css", "no-script.css"}
    assert "history.css" in sheets
    assert {sheet: twice for sheet in sheets if (twice := named(sheet) & named("app.css"))} == {}
