import gzip
import re
import shutil
import subprocess
from pathlib import Path

import pytest

from scorekeeper.web.middleware.assets import Assets, CannotJoin
from tests.support.client import soup
from tests.support.server import ROOT

STATIC = Assets(ROOT / "static")
LIBRARY = "export const one = 1;\nfunction hidden() {}\n"


def joined(folder: Path, text: str, name: str = "page.js") -> str:
    others = {"lib.js": LIBRARY, "loop.js": 'import "./page.js";\n', "lib.css": "b { top: 0; }\n"}
    for each, content in {**others, name: text}.items():
        (folder / each).write_text(content, encoding="utf-8")
    return Assets(folder)[name].body.decode()


def test_a_script_arrives_whole_compressed_and_cached_for_good(client):
    url = soup(client.page("/")).select_one("script[src]")["src"]
    response = client.get(url, headers={"Accept-Encoding": "gzip"})
    assert "immutable" in response.headers["Cache-Control"]
    assert not re.search(r"^(import|export) ", gzip.decompress(response.data).decode(), re.MULTILINE)


def test_an_old_fingerprint_is_never_cached_as_the_new_file(client):
    assert "immutable" not in client.get("/static/old/js/site.js").headers["Cache-Control"]
    assert client.get("/static/old/../pyproject.toml").status_code == 404


@pytest.mark.parametrize("name", sorted(name for name in STATIC.files if name.endswith((".js", ".css"))))
def test_every_script_and_style_can_be_joined(name: str) -> None:
    assert STATIC[name].body


@pytest.mark.skipif(not shutil.which("node"), reason="No Node: install it to parse the joined scripts.")
@pytest.mark.parametrize("name", sorted(path.name for path in (ROOT / "static/js").glob("*.js")))
def test_every_pages_joined_script_parses(name: str, tmp_path: Path) -> None:
    """A real parser, for any clash that the joiner's patterns miss."""
    script = (tmp_path / name).with_suffix(".mjs")
    script.write_bytes(STATIC[f"js/{name}"].body)
    checked = subprocess.run(["node", "--check", script], capture_output=True, text=True)
    assert checked.returncode == 0, checked.stderr


@pytest.mark.parametrize(
    "text, cause",
    [
        ('import { one as two } from "./lib.js";', "cannot be renamed: one as two"),
        ('import { hidden } from "./lib.js";', "./lib.js does not export hidden"),
        ('import { one, two } from "./lib.js";', "./lib.js does not export two"),
        ('import one from "./lib.js";', "an import must be"),
        ('import two, { one } from "./lib.js";', "an import must be"),
        ('import * as lib from "./lib.js";', "an import must be"),
        ("import './lib.js';", "an import must be"),
        ('import "./lib.css" with { type: "css" };', "an import must be"),
        ('import "./gone.js";', "./gone.js is not the relative path"),
        ('import "lib.js";', "lib.js is not the relative path"),
        ('import "./lib.css";', "./lib.css is not the relative path"),
        ('import "./loop.js";', "cycle: page.js > loop.js > page.js"),
        ('function later() {\n  return import("./lib.js");\n}', "import() and import.meta"),
        ("const here = import.meta.url;", "import() and import.meta"),
        ("export default function two() {}", "`export` must"),
        ("const two = 2;\nexport { two };", "`export` must"),
        ('export { one } from "./lib.js";', "`export` must"),
        ('export * from "./lib.js";', "`export` must"),
        ("const { two } = {};", "one plain name"),
        ("export const [two] = [];", "one plain name"),
        ("let two, three;", "one plain name"),
        ("const two = 2, // a pair\n  three = 3;", "one plain name"),
        ("if (true) {\n  var two = 2;\n}", "`var`"),
        ("const two = `a\n  b`;", "a template must end on its line"),
        ('import "./lib.js";\nlet one;', "one is also declared by"),
        ('import "./lib.js";\nasync function* hidden() {}', "hidden is also declared by"),
        ("const history = [];", "history is also declared by the browser"),
    ],
)
def test_a_script_that_cannot_be_joined_is_refused(tmp_path: Path, text: str, cause: str) -> None:
    with pytest.raises(CannotJoin, match=rf"page\.js: .*{re.escape(cause)}"):
        joined(tmp_path, text)


@pytest.mark.parametrize("text", ["@import url(lib.css);", '@import "lib.css" print;', '@import "gone.css";'])
def test_a_style_that_cannot_be_joined_is_refused(tmp_path: Path, text: str) -> None:
    with pytest.raises(CannotJoin, match=r"page\.css: "):
        joined(tmp_path, text, "page.css")


def test_a_module_is_joined_once_and_before_its_importer(tmp_path: Path) -> None:
    text = 'import "./lib.js";\nimport {\n  // why\n  one,\n} from "./lib.js";\nexport class Two {}'
    assert joined(tmp_path, text) == "const one = 1;\nfunction hidden() {}\nclass Two {}\n"


def test_strings_and_comments_are_not_taken_for_code(tmp_path: Path) -> None:
    code = 'const say = "import(`"; // var two,\n/* first */ say.trim();\n'
    assert joined(tmp_path, f"{code}/**\n * import.meta\n */\n") == code


def test_the_manifests_icons_exist(client):
    icons = client.get("/manifest.webmanifest").json["icons"]
    assert {client.get(icon["src"]).mimetype for icon in icons} == {"image/png"}


def test_a_mark_with_alternative_text_has_a_fallback(tmp_path):
    assert (
        joined(tmp_path, 'b::after { content: "★" / ""; }\n', "page.css")
        == 'b::after { content: "★"; content: "★" / ""; }\n'
    )


def test_no_pages_own_styles_take_a_name_that_every_page_has():
    def named(sheet):
        return set(re.findall(r"^\.([\w-]+) \{", STATIC[f"css/{sheet}"].body.decode(), re.MULTILINE))

    linked = "".join(page.read_text(encoding="utf-8") for page in (ROOT / "templates").rglob("*.html"))
    sheets = set(re.findall(r"asset\('css/([\w.-]+)'", linked)) - {"app.css", "no-script.css"}
    assert "play.css" in sheets
    assert {sheet: twice for sheet in sheets if (twice := named(sheet) & named("app.css"))} == {}
