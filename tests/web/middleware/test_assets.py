import gzip
import re

from tests.support.client import soup
from tests.support.server import ROOT


def test_a_script_arrives_whole_compressed_and_cached_for_good(client):
    url = soup(client.page("/")).select_one("script[src]")["src"]
    response = client.get(url, headers={"Accept-Encoding": "gzip"})
    assert "immutable" in response.headers["Cache-Control"]
    assert not re.search(r"^(import|export) ", gzip.decompress(response.data).decode(), re.MULTILINE)


def test_an_old_fingerprint_is_never_cached_as_the_new_file(client):
    assert "immutable" not in client.get("/static/old/js/site.js").headers["Cache-Control"]
    assert client.get("/static/old/../pyproject.toml").status_code == 404


def test_no_joined_script_declares_a_name_twice(client):
    for path in (ROOT / "static/js").glob("*.js"):
        names, seen, waiting = [], set(), [path]
        while waiting:
            if (file := waiting.pop().resolve()) not in seen:
                seen.add(file)
                text = file.read_text(encoding="utf-8")
                names += re.findall(r"^(?:export )?(?:async )?(?:const|let|function|class) (\w+)", text, re.M)
                waiting += [
                    file.parent / name for name in re.findall(r'^(?:import|}).*"(.+\.js)";$', text, re.M)
                ]
        assert sorted(names) == sorted(set(names)), path.name


def test_the_manifests_icons_exist(client):
    icons = client.get("/manifest.webmanifest").json["icons"]
    assert {client.get(icon["src"]).mimetype for icon in icons} == {"image/png"}
