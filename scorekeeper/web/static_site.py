"""The play page as files for any static host. Every address in them is relative.

The page is the same in every language. It fetches one language's words while the rest of it arrives.
"""

import hashlib
import json
from pathlib import Path

from jinja2 import Environment, FileSystemLoader, StrictUndefined
from markupsafe import Markup

from scorekeeper import languages
from scorekeeper.golf import rulebook
from scorekeeper.golf.language import Language, speaking
from scorekeeper.web import play_page, scripts
from scorekeeper.web.middleware.assets import Assets
from scorekeeper.web.site.manifest import ICON_SIZES, manifest_of

_WAIT_FOR_WORDS = "const WORDS=await WORDS_ON_THEIR_WAY,{LANGUAGE,MESSAGES}=WORDS;"  # js/alone-first.ts


def files(root: Path) -> dict[str, bytes]:
    """By name. `root` holds templates/ and static/."""
    assets = Assets(root / "static")
    script, messages = scripts.numbered(assets.files["js/alone.js"].read_text(encoding="utf-8"))
    words = {code: _words(language, script, messages) for code, language in languages.every().items()}
    others = {f"{size}.png": assets[f"icons/{size}.png"].body for size in ICON_SIZES}
    others["manifest.json"] = json.dumps(manifest_of("./", "./#home", lambda size: f"{size}.png")).encode()
    whole = [_page(root, assets, script, ""), json.dumps(words).encode(), *others.values()]
    version = hashlib.sha256(b"".join(whole)).hexdigest()[:12]
    for code, each in words.items():
        others[f"{code}.json"] = scripts.as_json({"version": version, **each}).encode()
    worker = f'const VERSION = "{version}";\n'.encode() + assets["js/alone-worker.js"].body
    return {"index.html": _page(root, assets, script, version), "worker.js": worker, **others}


def _words(language: Language, script: str, messages: list[str]) -> dict[str, object]:
    """For static/js/alone/words.ts."""
    with speaking(language):
        look_ups = scripts.look_ups(script)
        return {
            "code": language.code,
            "planning": rulebook.planning(),
            "wording": rulebook.wording(),
            "MESSAGES": [language.messages.gettext(message) for message in messages],
            **({"LANGUAGE": look_ups} if look_ups else {}),
        }


def _page(root: Path, assets: Assets, script: str, version: str) -> bytes:
    def sources(*bodies: bytes) -> str:
        return " ".join(map(play_page.source_of, bodies))

    first, main = assets["js/alone-first.js"].body, (_WAIT_FOR_WORDS + script).encode()
    styles = sources(assets["css/play.css"].body, assets["css/screens.css"].body)
    allowed = f"style-src {styles}; script-src 'self' {sources(first, main)}"
    jinja = Environment(
        loader=FileSystemLoader(root / "templates"), autoescape=True, undefined=StrictUndefined
    )
    page = jinja.get_template("site/alone.html").render(
        version=version,
        policy=f"default-src 'self'; img-src 'self' data:; {allowed}",
        inline=lambda name: play_page.as_element(name, assets[name].body),
        first=Markup(f"<script>{first.decode()}</script>"),  # a module would wait for the whole page
        main=play_page.as_element("js/alone.js", main),
    )
    return page.strip().encode()
