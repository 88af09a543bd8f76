"""The play page as files for any static host. Every address in them is relative."""

import hashlib
import json
from pathlib import Path

from jinja2 import Environment, FileSystemLoader, StrictUndefined
from markupsafe import Markup

from scorekeeper.web import languages, play_page, rulebook
from scorekeeper.web.middleware.assets import Assets
from scorekeeper.web.site.manifest import ICON_SIZES, manifest_of


def files(root: Path) -> dict[str, bytes]:
    """By name. `root` holds templates/ and static/."""
    assets = Assets(root / "static")
    manifest = manifest_of("./", "./#home", lambda size: f"{size}.png")
    others = {f"{size}.png": assets[f"icons/{size}.png"].body for size in ICON_SIZES}
    others["manifest.json"] = json.dumps(manifest).encode()
    version = hashlib.sha256(b"".join([_page(root, assets, ""), *others.values()])).hexdigest()[:12]
    above = f'const VERSION = "{version}", FILES = ["", "manifest.json"];\n'
    worker = above.encode() + assets["js/alone-worker.js"].body
    return {"index.html": _page(root, assets, version), "worker.js": worker, **others}


def _page(root: Path, assets: Assets, version: str) -> bytes:
    def inline(name: str) -> Markup:
        return play_page.as_element(name, assets[name].body)

    def sources(*names: str) -> str:
        return " ".join(play_page.source_of(assets[name].body) for name in names)

    styles, script = sources("css/play.css", "css/screens.css"), sources("js/alone.js")
    policy = f"default-src 'self'; img-src 'self' data:; style-src {styles}; script-src 'self' {script}"
    jinja = Environment(
        loader=FileSystemLoader(root / "templates"), autoescape=True, undefined=StrictUndefined
    )
    jinja.globals.update(languages.IN_TEMPLATES)
    page = jinja.get_template("site/alone.html")
    return (
        page.render(version=version, policy=policy, inline=inline, rulebook=rulebook.as_json).strip().encode()
    )
