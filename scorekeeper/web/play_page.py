"""The play page: at /play with no club's data in it, for a phone to keep, and over the server's plain pages.

Plain HTTP has only the ordinary cache, which may evict any response, so its scripts and styles are inside it.
"""

import hashlib
from base64 import b64encode
from functools import lru_cache
from typing import Any, NamedTuple

from flask import Flask, Response, current_app, g, render_template, request, session
from markupsafe import Markup

from scorekeeper.golf.language import spoken
from scorekeeper.web import access
from scorekeeper.web.middleware import assets, security

_FOR_A_YEAR = {"Cache-Control": "private, max-age=31536000"}
_WAYS_IN = {"/": "/play#home", "/games/new": "/play#new"}
_KEPT = "kept"  # a cookie, set by static/js/sync/keeping.ts


class Page(NamedTuple):
    html: str
    headers: dict[str, str]
    fingerprint: str


def install(app: Flask) -> None:
    """Before anything that opens the session, which would make these answers vary by cookie."""
    app.add_url_rule("/play", "play", _serve)
    app.add_template_global(_inline, "inline")
    app.before_request(_lead_to_kept_page)
    app.after_request(_lead_to_notices)


def over(template: str, served: dict[str, Any], **context: object) -> Response:
    """`template` is what a browser with no scripts shows, and `served` saves the script a request."""
    html = render_template(template, served=served, **context)
    return Response(html, headers={"Content-Security-Policy": _policy(security.POLICY)})


def cached_page() -> Page:
    pages = current_app.extensions.setdefault("kept_pages", {})
    if spoken() not in pages:
        html = render_template("site/play.html", served={})
        fingerprint = hashlib.sha256(html.encode()).hexdigest()[:10]
        # It is loaded in a frame, for WebKit to keep.
        policy = _policy(security.POLICY.replace("frame-ancestors 'none'", "frame-ancestors 'self'"))
        headers = {"Content-Security-Policy": policy, "X-Frame-Options": "SAMEORIGIN"}
        pages[spoken()] = Page(html, headers | {"Page-Fingerprint": fingerprint}, fingerprint)
    return pages[spoken()]


@access.anyone
def _serve() -> Response:
    return Response(cached_page().html, headers=_FOR_A_YEAR | cached_page().headers)


def _lead_to_kept_page() -> Response | None:
    """The cache keeps the redirect too, and so the bare address opens with no server."""
    plain = request.method == "GET" and not request.query_string
    if plain and request.path in _WAYS_IN and _KEPT in request.cookies:
        return Response(status=302, headers=_FOR_A_YEAR | {"Location": _WAYS_IN[request.path]})
    return None


def _lead_to_notices(response: Response) -> Response:
    """The kept page has none, so a query keeps the phone from going there."""
    if response.location == "/" and _KEPT in request.cookies and session.get("_flashes"):
        response.location = "/?notices"
    return response


def _inline(name: str) -> Markup:
    body, tag = assets.collection()[name].body, "style" if name.endswith(".css") else "script"
    g.setdefault("inlined", {"script": [], "style": []})[tag].append(source_of(body))
    return as_element(name, body)


def as_element(name: str, body: bytes) -> Markup:
    """esbuild writes nothing that could end it."""
    text = body.decode()
    return Markup(
        f"<style>{text}</style>" if name.endswith(".css") else f'<script type="module">{text}</script>'
    )


@lru_cache(maxsize=32)
def source_of(body: bytes) -> str:
    """What allows it in a security policy. A browser reads CRLF, as a checkout on Windows has, as LF."""
    digest = hashlib.sha256(body.replace(b"\r\n", b"\n")).digest()
    return f"'sha256-{b64encode(digest).decode()}'"


def _policy(usual: str) -> str:
    inlined = g.pop("inlined", {})
    return "; ".join([usual, *(f"{tag}-src 'self' {' '.join(sources)}" for tag, sources in inlined.items())])
