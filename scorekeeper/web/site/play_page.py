"""/play: the play page with no club's data in it, which a phone keeps for when there is no server.

Plain HTTP has only the ordinary cache, which may evict any response, so the page is just one.
"""

import hashlib
import re
from base64 import b64encode
from typing import NamedTuple

from flask import Response, current_app, render_template
from flask.blueprints import BlueprintSetupState

from scorekeeper.web import access
from scorekeeper.web.middleware import assets, security
from scorekeeper.web.site.base import blueprint

_LINKED = re.compile(
    r'(?<!<noscript>)<link rel="stylesheet" href="/static/\w+/(?P<style>[^"]+)">'
    r'|<script type="module" src="/static/\w+/(?P<script>[^"]+)"></script>'
)


class Page(NamedTuple):
    html: str
    policy: str
    fingerprint: str


@blueprint.record_once
def _install(state: BlueprintSetupState) -> None:
    # On the app itself: a blueprint's pages open the session, and so vary by cookie.
    state.app.add_url_rule("/play", "play", _serve)


@access.anyone
def _serve() -> Response:
    html, policy, fingerprint = page()
    headers = {"Cache-Control": "private, max-age=31536000", "Content-Security-Policy": policy}
    return Response(
        html, headers=headers | {"X-Frame-Options": "SAMEORIGIN", "Page-Fingerprint": fingerprint}
    )


def page() -> Page:
    if "kept_page" not in current_app.extensions:
        current_app.extensions["kept_page"] = _whole(render_template("games/play.html", scored=None))
    return current_app.extensions["kept_page"]


def _whole(html: str) -> Page:
    allowed = {"script": "'self'", "style": "'self'"}

    def inline(link: re.Match[str]) -> str:
        tag = str(link.lastgroup)
        text = assets.collection()[link[tag]].body.decode().replace(f"</{tag}", rf"<\/{tag}")
        allowed[tag] += f" 'sha256-{b64encode(hashlib.sha256(text.encode()).digest()).decode()}'"
        return f"<style>{text}</style>" if tag == "style" else f'<script type="module">{text}</script>'

    html = _LINKED.sub(inline, html)
    # static/js/sync/keeping.js loads it in a frame, for WebKit to keep.
    framed = security.POLICY.replace("frame-ancestors 'none'", "frame-ancestors 'self'")
    policy = "; ".join([framed, *(f"{tag}-src {sources}" for tag, sources in allowed.items())])
    return Page(html, policy, hashlib.sha256(html.encode()).hexdigest()[:10])
