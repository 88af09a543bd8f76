"""What makes the site an app."""

from collections.abc import Callable

from flask import Response, jsonify

from scorekeeper.golf.language import spoken
from scorekeeper.golf.words import t
from scorekeeper.web import access
from scorekeeper.web.middleware import assets
from scorekeeper.web.site.base import blueprint

ICON_SIZES = (192, 512)


def manifest_of(scope: str, start: str, icon_url: Callable[[int], str]) -> dict[str, object]:
    return {
        "name": "Scorekeeper",
        "description": t("Keeps score for Six-card Golf played with real cards."),
        "lang": spoken().code,
        "start_url": start,
        "scope": scope,
        "display": "standalone",
        "background_color": "#14503c",
        "theme_color": "#14503c",
        "icons": [
            {"src": icon_url(size), "sizes": f"{size}x{size}", "type": "image/png", "purpose": use}
            for size in ICON_SIZES
            for use in ("any", "maskable")
        ],
    }


@blueprint.get("/manifest.webmanifest")
@access.anyone
def manifest() -> Response:
    usual = manifest_of("/", "/play#home", lambda size: assets.url(f"icons/{size}.png"))
    # With an id, an app that was installed with another start page is still this one.
    response = jsonify(usual | {"id": "/"})
    response.mimetype = "application/manifest+json"
    return response


@blueprint.get("/worker.js")
@access.anyone
def worker() -> Response:
    """Served from the root, to cover every page."""
    return Response(assets.collection()["js/worker.js"].body, mimetype="text/javascript")
